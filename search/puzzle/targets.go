package puzzle

import (
	"container/heap"
	"slices"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/branchless"
)

// A target is an end that makes a new puzzle with some start.
type target struct {
	end index.ID
	// place is where a shuffle put it, which breaks ties.
	place uint32
	// penalty is lower for a better target.
	penalty uint64
}

// A targetHeap has the best target first. Few of a start's targets are taken, so they are never all sorted.
type targetHeap []target

func (h targetHeap) Len() int { return len(h) }

func (h targetHeap) Less(i, j int) bool {
	return h[i].penalty < h[j].penalty || h[i].penalty == h[j].penalty && h[i].place < h[j].place
}

func (h targetHeap) Swap(i, j int) { h[i], h[j] = h[j], h[i] }

func (h *targetHeap) Push(x any) { *h = append(*h, x.(target)) }

func (h *targetHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}

func (h *targetHeap) pop() target { return heap.Pop(h).(target) }

// targets returns the words that make a new puzzle with start. The best are
// the least used, then those at a favoured par, and then the least like start.
func (p *picker) targets(start index.ID, r round) targetHeap {
	depth := p.scout.run(p.board.firstEnd+start, r.Max, r.top)
	p.findCandidates(start, r, depth)
	p.random.shuffle(p.candidates)
	favouredPar := p.favouredPar(r, depth)

	targets := make(targetHeap, len(p.candidates))
	for place, end := range p.candidates {
		penalty := p.lettersInPlace(start, end)
		if favouredPar != 0 && p.scout.steps(p.board.firstEnd+end) != favouredPar {
			penalty += p.board.ends.longest()
		}
		targets[place] = target{end: end, place: uint32(place), penalty: uint64(p.uses[end])<<16 | uint64(penalty)}
	}
	heap.Init(&targets)
	if len(targets) <= p.plan.Count || p.plan.Spread { // which passes over some
		return targets
	}
	// A par holds its targets while the others take their turns, so it keeps no more than could be reached.
	best := make(targetHeap, p.plan.Count+1)
	for i := range best {
		best[i] = targets.pop()
	}
	return best
}

// findCandidates lists the ends that the scout has found fit for a round, and bounds the reach of all that it visited.
func (p *picker) findCandidates(start index.ID, r round, depth int) {
	p.candidates = p.candidates[:0]
	for _, node := range p.scout.visited() {
		end, isEnd := p.board.endAt(node)
		if !isEnd {
			continue
		}
		steps := p.scout.steps(node)
		if depth < r.Max { // no word is farther from another than by way of start
			p.board.reach[end] = min(p.board.reach[end], steps+depth)
		}
		paths := p.scout.paths[node]
		isFit := steps >= r.Min && paths.showable == 1 && (!p.plan.Unique || paths.count == 1)
		if isFit && (!r.uninflected || !p.isInflected(end)) && !p.isTaken(start, end) {
			p.candidates = append(p.candidates, end)
		}
	}
	// The order of the graph's links is no part of the promise about seeds.
	slices.Sort(p.candidates)
}

// favouredPar draws one of a range of pars, or returns 0 if there is no choice.
// Left alone, a range would be filled by the par that most words are at.
func (p *picker) favouredPar(r round, depth int) int {
	if r.Min >= depth || p.plan.fixedEnd != nil {
		return 0
	}
	return r.Min + p.random.below(depth-r.Min+1)
}

// lettersInPlace counts the places at which two ends have the same letter.
func (p *picker) lettersInPlace(from, to index.ID) int {
	form, length := p.board.ends.form(from)
	rest, otherLength := p.board.ends.form(to)
	same := 0
	if len(form) == length && len(rest) == otherLength { // each letter is a byte
		for i := range min(length, otherLength) {
			same += branchless.OneIf(form[i] == rest[i])
		}
		return same
	}
	for letter := range spelling.Letters(form) {
		other := spelling.First(rest)
		rest = rest[len(other):]
		if letter == other {
			same++
		}
	}
	return same
}
