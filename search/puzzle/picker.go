package puzzle

import (
	"cmp"
	"context"
	"iter"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
)

// defaultPatience is how many links may be followed without finding a puzzle,
// which takes some seconds. It counts work and not time, so that a seed gives
// the same puzzles on any machine.
const defaultPatience = 1_000_000_000

// A picker chooses pairs of words. What it has set at one par counts at all the others.
type picker struct {
	*board
	plan     Plan
	tops     []int
	flood    *flood
	random   *rand.PCG
	patience int64

	// fixed is the start of every search, if the plan has a fixed end.
	fixed []index.ID
	taken map[[2]index.ID]bool
	uses  []int
	// inflected is all false unless the plan is varied.
	inflected []bool
}

// A pick is the two ends of a puzzle, and the worst rank that its answer needs.
type pick struct {
	from, to string
	top      int
}

func newPicker(ix *index.Index, b *board, plan Plan, patience int64) *picker {
	p := &picker{
		board: b, plan: plan, tops: rankLimits(plan.Top, ix.Info().WorstRank), flood: newFlood(b), random: rand.NewPCG(plan.Seed, 0),
		patience: patience, taken: map[[2]index.ID]bool{}, uses: make([]int, b.ends.Len()), inflected: make([]bool, b.ends.Len()),
	}
	for _, pair := range plan.Used {
		from, hasFrom := b.ends.Find(pair.From)
		if to, hasTo := b.ends.Find(pair.To); hasFrom && hasTo {
			p.taken[unordered(from, to)] = true
		}
	}
	if fixed, listed := b.ends.Find(plan.From + plan.To); listed {
		p.fixed = []index.ID{fixed}
	}
	for word := index.ID(0); plan.Varied && int(word) < b.ends.Len(); word++ {
		p.inflected[word] = isInflection(ix, b.ends.Word(word)) && b.ends.Word(word) != plan.From+plan.To
	}
	return p
}

// rankLimits returns the worst ranks to allow, each tried when the one before runs out.
func rankLimits(top, worst int) []int {
	switch {
	case top > 0:
		return []int{top}
	case worst == 1:
		return []int{1}
	default:
		return []int{max(worst/16, 1), max(worst/4, 1), worst}
	}
}

// A round is one pass over the starts.
type round struct {
	Par
	top int
	// quota is how often a word may have been used.
	quota int
	// strict allows no more letters in place than par forces, and uninflected no inflection.
	strict, uninflected bool
}

// variedUses is how often a varied schedule uses a common word before it turns to rarer ones.
const variedUses = 3

// variedStages turns to inflections after the less common words, but before the rarest.
func (p *picker) variedStages(par Par) (stages []round) {
	if !p.plan.Varied {
		return nil
	}
	for _, top := range p.tops[:max(len(p.tops)-1, 1)] {
		stages = append(stages, round{Par: par, top: top, uninflected: true})
	}
	for _, top := range p.tops {
		stages = append(stages, round{Par: par, top: top})
	}
	return stages
}

// picks yields every puzzle of a par, the best first, or ends with an error.
func (p *picker) picks(ctx context.Context, par Par) iter.Seq2[pick, error] {
	return func(yield func(pick, error) bool) {
		more := true
		for _, r := range p.variedStages(par) {
			starts := p.starts(r.top)
			for turn := 0; turn < 2*variedUses && more; turn++ {
				r.quota, r.strict = 1+turn/2, turn%2 == 0
				starts, more = p.pass(ctx, r, starts, yield)
			}
		}
		for i := 0; i < len(p.tops) && more; i++ {
			starts := p.starts(p.tops[i])
			for quota := 1; len(starts) > 0 && more; quota = min(2*quota, math.MaxInt32/2) {
				starts, more = p.pass(ctx, round{Par: par, top: p.tops[i], quota: quota}, starts, yield)
			}
		}
	}
}

func (p *picker) starts(top int) (starts []index.ID) {
	if p.fixed != nil {
		return slices.Clone(p.fixed)
	}
	for word := range index.ID(p.ends.Len()) {
		if p.shows(p.first+word, top) {
			starts = append(starts, word)
		}
	}
	p.shuffle(starts)
	return starts
}

// pass returns the starts that have puzzles left, and whether more are wanted.
func (p *picker) pass(ctx context.Context, r round, starts []index.ID, yield func(pick, error) bool) (unspent []index.ID, more bool) {
	unspent = starts[:0]
	for _, start := range starts {
		if err := p.stopped(ctx); err != nil {
			yield(pick{}, err)
			return nil, false
		}
		if p.reach[start] < r.Min {
			continue
		}
		if p.uses[start] >= r.quota || r.uninflected && p.inflected[start] {
			unspent = append(unspent, start)
			continue
		}
		targets := p.targets(start, r)
		for ; len(targets) > 0 && p.allows(r, start, targets[0]); targets = targets[1:] {
			// A puzzle of another par may have been set since the targets were found.
			if !p.taken[unordered(start, targets[0])] && !yield(p.take(start, targets[0], r.top), nil) {
				return nil, false
			}
		}
		if len(targets) > 0 {
			unspent = append(unspent, start)
		}
	}
	return unspent, true
}

func (p *picker) stopped(ctx context.Context) error {
	if p.flood.work > p.patience {
		return ErrGaveUp
	}
	return cmp.Or(ctx.Err(), p.err())
}

func (p *picker) allows(r round, start, target index.ID) bool {
	return max(p.uses[start], p.uses[target]) < r.quota && (!r.strict || p.lettersInPlace(start, target) <= max(0, p.plan.Length-r.Min))
}

func (p *picker) take(start, target index.ID, top int) pick {
	p.taken[unordered(start, target)] = true
	if p.uses[target]++; p.fixed == nil {
		p.uses[start]++
	}
	if p.flood.work = 0; p.plan.To != "" {
		start, target = target, start
	}
	return pick{p.ends.Word(start), p.ends.Word(target), top}
}

func unordered(a, b index.ID) [2]index.ID { return [2]index.ID{min(a, b), max(a, b)} }

// targets returns the words that make a new puzzle with start, best first.
func (p *picker) targets(start index.ID, r round) (targets []index.ID) {
	depth := p.flood.run(p.first+start, r.Max, r.top)
	for _, node := range p.flood.visited {
		word, isEnd := p.end(node)
		if isEnd && depth < r.Max { // no word is farther from another than by way of start
			p.reach[word] = min(p.reach[word], p.flood.steps(node)+depth)
		}
		if !isEnd || p.flood.steps(node) < r.Min || r.uninflected && p.inflected[word] {
			continue
		}
		if paths := p.flood.paths[node]; paths.common && (!p.plan.Unique || paths.count == 1) && !p.taken[unordered(start, word)] {
			targets = append(targets, word)
		}
	}
	// The order of the graph's links is no part of the promise about seeds.
	slices.Sort(targets)
	p.shuffle(targets)
	// Left alone, a range would be filled by the par that most words are at.
	favoured := 0
	if r.Min < depth && p.fixed == nil {
		favoured = r.Min + p.below(depth-r.Min+1)
	}
	faults := make(map[index.ID]int, len(targets))
	for _, word := range targets {
		if faults[word] = p.lettersInPlace(start, word); favoured != 0 && p.flood.steps(p.first+word) != favoured {
			faults[word] += p.plan.Length
		}
	}
	slices.SortStableFunc(targets, func(a, b index.ID) int { return cmp.Or(p.uses[a]-p.uses[b], faults[a]-faults[b]) })
	return targets
}

func (p *picker) lettersInPlace(from, to index.ID) (same int) {
	rest := p.ends.Word(to)
	for letter := range spelling.Letters(p.ends.Word(from)) {
		other := spelling.First(rest)
		if rest = rest[len(other):]; letter == other {
			same++
		}
	}
	return same
}

// below uses nothing of math/rand but PCG's raw output, which its definition fixes.
func (p *picker) below(limit int) int {
	number, _ := bits.Mul64(p.random.Uint64(), uint64(limit))
	return int(number)
}

func (p *picker) shuffle(words []index.ID) {
	for i := len(words) - 1; i > 0; i-- {
		j := p.below(i + 1)
		words[i], words[j] = words[j], words[i]
	}
}
