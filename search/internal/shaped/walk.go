package shaped

import (
	"cmp"
	"context"
	"errors"
	"slices"
)

// errEnough ends a search whose caller wants no more ladders.
var errEnough = errors.New("no more ladders are wanted")

// A walk is one depth-first search.
type walk struct {
	trail
	distances distances
	bounder   bounder
	// stepsAfter has the fewest steps from each stop to the target, by the distances.
	stepsAfter []int

	// order, if set, says which word to try first.
	order func(a, b node) int
	// isWorthwhile, if set, may turn down the beginning of a ladder.
	isWorthwhile func(beginning []node) bool
	// found is given each ladder, and returns whether to go on.
	found func(ladder []node) bool

	// steps is the length that is being tried, and ladders counts those found.
	steps   int
	ladders int64
	// stack has the neighbours of each word of the trail, and the choices among those.
	stack []node
}

// nearSlack is how many steps more than the distances allow are tried before all the graph is measured.
// Most ladders through a word need no more, and in a large dictionary the rest takes seconds.
const nearSlack = 2

func newWalk(ctx context.Context, graph Graph, shape Shape) *walk {
	shape.Stops = slices.Compact(slices.Clone(shape.Stops))
	w := &walk{trail: trail{
		graph:  graph,
		shape:  shape,
		work:   meter{ctx: ctx, limit: baseWork},
		words:  []node{shape.Stops[0]},
		barred: make([]int32, graph.Len()),
	}}
	if shape.Steps > 0 {
		w.measure(never)
	} else {
		w.measure(nearSlack)
	}
	return w
}

// measure prepares for ladders of so many steps more than the distances allow.
func (w *walk) measure(slack int) {
	stops := w.shape.Stops
	w.distances = w.measureDistances(slack)
	w.work.limit = w.allowance()
	w.bounder = bounder{trail: &w.trail, toStop: w.distances.toStop, cost: int64(w.distances.inReach)}
	w.stepsAfter = make([]int, len(stops))
	for i := len(stops) - 2; i >= 0; i-- {
		fewest := never
		for _, neighbor := range w.appendNeighbors(nil, stops[i]) {
			fewest = min(fewest, 1+w.distances.toStop[i+1].stepsFrom(neighbor))
		}
		w.stepsAfter[i] = min(fewest+w.stepsAfter[i+1], never)
	}
}

func (w *walk) allowance() int64 { return baseWork + workPerWord*int64(w.distances.inReach) }

// run finds all the ladders of the shape. If there are none and there is no error, that is proved.
func (w *walk) run() error {
	switch {
	case len(w.shape.Stops) == 1:
		w.steps = w.shape.Steps
		w.finish()
	case !w.canPassEachStop():
		// There is nothing to find.
	case w.shape.Steps > 0:
		w.steps = w.shape.Steps
		w.extend(1)
	default:
		w.deepen()
	}
	if errors.Is(w.work.err, errEnough) {
		return nil
	}
	return cmp.Or(w.work.err, w.work.ctx.Err()) // a search that was cut short proves nothing
}

// canPassEachStop is false if a stop comes twice, or if a ladder through one cannot have one order.
func (w *walk) canPassEachStop() bool {
	stops := w.shape.Stops
	if len(slices.Compact(slices.Sorted(slices.Values(stops)))) < len(stops) {
		return false
	}
	if !w.shape.OneOrder {
		return true
	}
	for i := 1; i < len(stops)-1; i++ {
		isAfterStart := i == 1 && slices.Contains(w.appendNeighbors(nil, stops[0]), stops[1])
		if isAfterStart { // which may be unlisted, and so no word's neighbour
			continue
		}
		mayUse := func(word node) bool {
			return word == stops[i-1] || word == stops[i+1] || w.distances.toStop[i].reaches(word)
		}
		if !w.canPassInOneOrder(stops[i], mayUse) {
			return false
		}
	}
	return true
}

// deepen tries one length after another, until one has ladders or none can.
func (w *walk) deepen() {
	w.steps = w.stepsAfter[0]
	lastNear := w.steps + nearSlack
	for w.steps < never {
		next := w.extend(1)
		if w.ladders > 0 || w.work.err != nil {
			return
		}
		if w.distances.isWhole {
			w.steps = max(next, w.bounder.bound(1).fewestSteps)
			continue
		}
		// Tables that stop short say nothing of longer ladders.
		w.steps++
		if w.steps > lastNear {
			w.measure(never)
		}
	}
}

// extend finds the ladders that begin with the trail, whose next stop is given.
// If there are none, it returns the least greater length at which there might be, or never.
func (w *walk) extend(stop int) (nextLength int) {
	base := len(w.stack)
	defer func() { w.stack = w.stack[:base] }()
	w.stack = w.appendNeighbors(w.stack, w.last())
	neighbors := w.stack[base:]
	choices, nextLength := w.choose(neighbors, stop)

	workBefore := w.work.done
	laddersBefore := w.ladders
	isBounded := false
	for _, choice := range choices {
		nextLength = min(nextLength, w.stepTo(choice, neighbors, stop))
		if w.work.err != nil {
			break
		}
		// A close look is costly, so it is taken only once as much work has been done in vain.
		if isBounded || w.ladders > laddersBefore || w.work.done-workBefore < w.bounder.cost {
			continue
		}
		isBounded = true
		taken := len(w.words) - 1
		switch rest := w.bounder.bound(stop); {
		case taken+rest.fewestSteps > w.steps:
			return min(taken+rest.fewestSteps, never)
		case taken+rest.mostSteps < w.steps:
			return never
		}
	}
	return nextLength
}

// choose returns the neighbours that are near enough to the next stop, in the order
// to try them. It also returns the least length that would allow another, or never.
func (w *walk) choose(neighbors []node, stop int) (choices []node, nextLength int) {
	start := len(w.stack)
	table := w.distances.toStop[stop]
	otherSteps := len(w.words) + w.stepsAfter[stop]
	nextLength = never
	for _, word := range neighbors {
		length := otherSteps + table.stepsFrom(word)
		switch {
		case w.isBarred(word):
		case length <= w.steps:
			w.stack = append(w.stack, word)
		default:
			nextLength = min(nextLength, length)
		}
	}
	choices = w.stack[start:]
	if w.order != nil && len(choices) > 1 {
		slices.SortFunc(choices, w.order)
		w.work.add(sortingWork * len(choices))
	}
	return choices, nextLength
}

// stepTo is extend, after a step to one of the last word's neighbours.
func (w *walk) stepTo(word node, neighbors []node, stop int) (nextLength int) {
	w.words = append(w.words, word)
	defer func() { w.words = w.words[:len(w.words)-1] }()
	if word == w.shape.Stops[stop] {
		stop++
	}
	if stop == len(w.shape.Stops) {
		w.finish()
		return never
	}
	if w.isWorthwhile != nil {
		w.work.add(len(w.words))
		if !w.isWorthwhile(w.words) {
			return never
		}
	}

	ruledOut := w.words[len(w.words)-1:]
	if w.shape.OneOrder {
		ruledOut = neighbors
	}
	w.bar(ruledOut, 1)
	defer w.bar(ruledOut, -1)
	if w.shape.OneOrder && slices.ContainsFunc(w.shape.Stops[stop:], w.isBarred) {
		return never
	}
	return w.extend(stop)
}

// finish takes a trail that has reached the target.
func (w *walk) finish() {
	if len(w.words)-1 != w.steps {
		return
	}
	w.ladders++
	if !w.found(w.words) {
		w.work.err = errEnough
	}
}
