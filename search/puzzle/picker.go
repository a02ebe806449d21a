package puzzle

import (
	"cmp"
	"context"
	"iter"
	"math"
	"slices"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/bitset"
	"github.com/wordladder/wordladder/search/internal/moves"
)

// A picker chooses pairs of words. What it has set at one par counts at all the others.
type picker struct {
	index  *index.Index
	board  *board
	plan   resolvedPlan
	scout  *scout
	random random
	// tops are the worst ranks to allow, each tried when the one before runs out.
	tops []int
	// workLimit is how many links may be followed without finding a puzzle.
	workLimit int64

	taken map[[2]index.ID]bool
	// uses counts the puzzles that each end is in.
	uses []int
	// inflected has the ends that are known to be inflections.
	inflected, inflectionKnown bitset.Set

	startsByTop map[int][]index.ID
	shuffler    shuffler
}

func newPicker(ix *index.Index, b *board, plan resolvedPlan, workLimit int64, windowSize int) *picker {
	p := &picker{
		index:           ix,
		board:           b,
		plan:            plan,
		scout:           newScout(b),
		random:          newRandom(plan.Seed),
		tops:            rankLimits(plan.Top, ix.Info().WorstRank),
		workLimit:       workLimit,
		taken:           map[[2]index.ID]bool{},
		uses:            make([]int, b.ends.count),
		inflected:       bitset.New(b.ends.count),
		inflectionKnown: bitset.New(b.ends.count),
		startsByTop:     map[int][]index.ID{},
		shuffler:        shuffler{windowSize: windowSize},
	}
	if plan.fixedEnd != nil {
		p.inflectionKnown.Add(b.ends.numberOf(*plan.fixedEnd))
	}
	return p
}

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

// A round is one pass over the starts, and what it asks of a puzzle.
type round struct {
	Par
	top int
	// quota is how often a word may have been used.
	quota int
	// unalike allows no more letters in place than par forces, and uninflected no inflection.
	unalike, uninflected bool
}

// variedUses is how often a varied schedule uses a common word before it turns to rarer ones.
const variedUses = 3

// variedStages returns the first round of each stage of a varied schedule.
// It turns to inflections after the less common words, but before the rarest.
func (p *picker) variedStages(par Par) []round {
	if !p.plan.Varied {
		return nil
	}
	var stages []round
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
		for _, r := range p.variedStages(par) {
			starts := p.starts(r.top)
			for turn := range 2 * variedUses {
				r.quota = 1 + turn/2
				r.unalike = turn%2 == 0
				if !p.pass(ctx, r, starts, yield) {
					return
				}
			}
		}
		for _, top := range p.tops {
			starts := p.starts(top)
			for quota := 1; starts.unspent > 0; quota = min(2*quota, math.MaxInt32/2) {
				if !p.pass(ctx, round{Par: par, top: top, quota: quota}, starts, yield) {
					return
				}
			}
		}
	}
}

// starts returns the ends that may be shown, in a new random order.
func (p *picker) starts(top int) *shuffledStarts {
	if p.plan.fixedEnd != nil {
		return p.shuffler.shuffle([]index.ID{p.board.ends.numberOf(*p.plan.fixedEnd)}, &p.random)
	}
	starts, known := p.startsByTop[top]
	if !known {
		for end := range index.ID(p.board.ends.count) {
			if p.board.shows(p.board.firstEnd+end, top) {
				starts = append(starts, end)
			}
		}
		p.startsByTop[top] = starts
	}
	return p.shuffler.shuffle(starts, &p.random)
}

// pass yields the puzzles of one round, and reports whether more are wanted.
func (p *picker) pass(ctx context.Context, r round, starts *shuffledStarts, yield func(pick, error) bool) bool {
	for place, start := range starts.all {
		if err := p.reasonToStop(ctx); err != nil {
			yield(pick{}, err)
			return false
		}
		if p.board.reach[start] < r.Min {
			starts.spend(place)
			continue
		}
		if p.uses[start] >= r.quota || r.uninflected && p.isInflected(start) {
			continue
		}
		targets := p.targets(start, r)
		for len(targets) > 0 && p.allows(r, start, targets[0]) {
			target := targets[0]
			targets = targets[1:]
			// A puzzle of another par may have been set since the targets were found.
			if !p.isTaken(start, target) && !yield(p.take(start, target, r.top), nil) {
				return false
			}
		}
		if len(targets) == 0 {
			starts.spend(place)
		}
	}
	return true
}

// isInflected reports whether an end is a regular English inflection. The fixed end never counts as one.
func (p *picker) isInflected(end index.ID) bool {
	if !p.inflectionKnown.Has(end) {
		p.inflectionKnown.Add(end)
		if isInflection(p.index, p.board.ends.term(end).Word) {
			p.inflected.Add(end)
		}
	}
	return p.inflected.Has(end)
}

func (p *picker) reasonToStop(ctx context.Context) error {
	if p.scout.work > p.workLimit {
		return ErrGaveUp
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	return p.board.Err()
}

// allows reports whether a round accepts a pair, by their uses and their likeness.
func (p *picker) allows(r round, start, target index.ID) bool {
	if max(p.uses[start], p.uses[target]) >= r.quota {
		return false
	}
	return !r.unalike || p.lettersInPlace(start, target) <= max(0, p.board.ends.longest()-r.Min)
}

func (p *picker) isTaken(a, b index.ID) bool {
	return p.taken[unordered(a, b)] || p.plan.used.has(p.wordID(a), p.wordID(b))
}

func (p *picker) wordID(end index.ID) moves.WordID {
	length, id := p.board.ends.locate(end)
	return moves.WordID{Length: length, ID: id}
}

// take notes that a pair is used, and returns its puzzle.
func (p *picker) take(start, target index.ID, top int) pick {
	p.taken[unordered(start, target)] = true
	p.uses[target]++
	if p.plan.fixedEnd == nil {
		p.uses[start]++
	}
	p.scout.work = 0
	picked := pick{from: p.board.ends.term(start), to: p.board.ends.term(target), top: top}
	if p.plan.fixedEnd != nil {
		picked.from = *p.plan.fixedEnd // as it was named
	}
	if p.plan.To != "" {
		picked.from, picked.to = picked.to, picked.from
	}
	return picked
}

func unordered(a, b index.ID) [2]index.ID { return [2]index.ID{min(a, b), max(a, b)} }

// targets returns the words that make a new puzzle with start, best first.
func (p *picker) targets(start index.ID, r round) []index.ID {
	depth := p.scout.run(p.board.firstEnd+start, r.Max, r.top)
	var targets []index.ID
	for _, node := range p.scout.visited {
		end, isEnd := p.board.endAt(node)
		if !isEnd {
			continue
		}
		steps := p.scout.steps(node)
		if depth < r.Max { // no word is farther from another than by way of start
			p.board.reach[end] = min(p.board.reach[end], steps+depth)
		}
		if steps < r.Min || r.uninflected && p.isInflected(end) {
			continue
		}
		paths := p.scout.paths[node]
		if paths.showable && (!p.plan.Unique || paths.count == 1) && !p.isTaken(start, end) {
			targets = append(targets, end)
		}
	}
	// The order of the graph's links is no part of the promise about seeds.
	slices.Sort(targets)
	p.random.shuffle(targets)
	p.sortBestFirst(start, targets, p.favouredPar(r, depth))
	// A par holds its targets while the others take their turns, so it keeps no more than could be reached.
	if len(p.plan.Omit) == 0 && len(targets) > p.plan.Count {
		return slices.Clone(targets[:p.plan.Count+1])
	}
	return targets
}

// favouredPar draws one of a range of pars, or returns 0 if there is no choice.
// Left alone, a range would be filled by the par that most words are at.
func (p *picker) favouredPar(r round, depth int) int {
	if r.Min >= depth || p.plan.fixedEnd != nil {
		return 0
	}
	return r.Min + p.random.below(depth-r.Min+1)
}

// sortBestFirst puts first the least used targets, then those at the favoured par, and then the least like start.
func (p *picker) sortBestFirst(start index.ID, targets []index.ID, favouredPar int) {
	penalties := make(map[index.ID]int, len(targets))
	for _, target := range targets {
		penalty := p.lettersInPlace(start, target)
		if favouredPar != 0 && p.scout.steps(p.board.firstEnd+target) != favouredPar {
			penalty += p.board.ends.longest()
		}
		penalties[target] = penalty
	}
	slices.SortStableFunc(targets, func(a, b index.ID) int {
		return cmp.Or(p.uses[a]-p.uses[b], penalties[a]-penalties[b])
	})
}

// lettersInPlace counts the places at which two ends have the same letter.
func (p *picker) lettersInPlace(from, to index.ID) int {
	same := 0
	rest := p.board.ends.form(to)
	for letter := range spelling.Letters(p.board.ends.form(from)) {
		other := spelling.First(rest)
		rest = rest[len(other):]
		if letter == other {
			same++
		}
	}
	return same
}
