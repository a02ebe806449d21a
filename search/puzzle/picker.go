package puzzle

import (
	"cmp"
	"context"
	"iter"
	"math"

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

	taken map[[2]index.ID]bool
	// uses counts the puzzles that each end is in.
	uses []int
	// inflected has the ends that are known to be inflections.
	inflected, inflectionKnown bitset.Set

	// candidates is scratch space.
	candidates []index.ID

	startsByTop map[int][]index.ID
	shuffler    shuffler
}

func newPicker(ix *index.Index, b *board, plan resolvedPlan, windowSize int) *picker {
	p := &picker{
		index:           ix,
		board:           b,
		plan:            plan,
		scout:           newScout(b, plan.Unique),
		random:          newRandom(plan.Seed),
		tops:            rankLimits(plan.Plan, ix.Info().WorstRank),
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

func rankLimits(plan Plan, worst int) []int {
	switch {
	case plan.Top > 0:
		return []int{plan.Top}
	case worst == 1:
		return []int{1}
	case plan.Spread: // the worst rank is that of all the words that a text or a list lacks
		return []int{max(worst/16, 1), max(worst/4, 1), worst - 1, worst}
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
	tops := p.tops
	if p.plan.Spread { // it would rather use an end again than an unranked word
		tops = tops[:max(len(tops)-1, 1)]
	}
	for _, top := range tops[:max(len(tops)-1, 1)] {
		stages = append(stages, round{Par: par, top: top, uninflected: true})
	}
	for _, top := range tops {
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
		for len(targets) > 0 && p.allows(r, start, targets[0].end) {
			target := targets.pop().end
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
	if p.scout.work > cmp.Or(p.plan.workLimit, defaultWorkLimit) {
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
	return p.taken[unordered(a, b)] || len(p.plan.used) > 0 && p.plan.used.has(p.wordID(a), p.wordID(b))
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
