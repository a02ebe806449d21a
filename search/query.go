package search

import (
	"context"
	"slices"

	"github.com/wordladder/wordladder/search/internal/wave"
)

// A query is the working memory for one question at a time.
type query struct {
	space
	result Result

	forward, backward wave.Wave
	naive             naiveSearch
	layers            layers
	links             []node
}

// A finder searches between the query's two ends, and fills in the result if
// there is a ladder.
type finder func(*query, context.Context) (found bool, err error)

func (q *query) answer(ctx context.Context, from, to string, find finder) (Result, error) {
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	if q.index == nil {
		return Result{}, errNoIndex
	}
	reason, err := q.pose(from, to)
	if err == nil && reason == "" {
		reason, err = q.search(ctx, find)
	}
	if err != nil {
		return Result{}, err
	}
	q.result.Reason = reason
	return q.result, nil
}

// pose sets up the two ends, or says why no search is needed.
func (q *query) pose(from, to string) (Reason, error) {
	form := q.nextForm()
	if form == quickToLoad {
		q.preload(from, to)
	}
	start, err := q.lookUp(from)
	if err != nil {
		return "", err
	}
	target, err := q.lookUpLeniently(to)
	q.result = Result{From: start.word, To: target.word, Unlisted: !start.listed}
	switch {
	case err != nil:
		return "", err
	case !target.listed:
		return UnknownWord, nil
	case q.numbering == nil && start.length != target.length:
		return DifferentLengths, nil
	}
	return "", q.open(start, target, form)
}

// preload reads a length's words and patterns side by side, which the look-ups
// and the search would do in turn. They also meet any error again, and report it.
func (q *query) preload(from, to string) {
	_, length, _ := q.index.Spell(from)
	if _, other, _ := q.index.Spell(to); other == length {
		_, _ = q.index.PatternGraph(length)
	}
}

func (q *query) search(ctx context.Context, find finder) (Reason, error) {
	if !q.filter.avoided[q.result.To] {
		found, err := find(q, ctx)
		if q.failure != nil {
			return "", q.failure
		}
		if found || err != nil {
			return "", err
		}
	}
	if q.unfiltered == nil {
		return NotConnected, nil
	}
	free, err := q.unfiltered.Steps(ctx, q.result.From, q.result.To)
	if free.Found() {
		return Filtered, err
	}
	return NotConnected, err
}

func (q *query) findSteps(ctx context.Context) (bool, error) { return q.findShortest(ctx, false) }

func (q *query) findCommonest(ctx context.Context) (bool, error) {
	found, err := q.findShortest(ctx, true)
	if !found {
		return false, err
	}
	q.layers.reset(&q.space)
	switch {
	case q.source == q.target:
	case q.algorithm == Naive:
		err = q.naive.trace(ctx, &q.layers)
	default:
		q.traceWaves()
	}
	if err != nil || q.failure != nil {
		return false, err
	}
	q.result.Ladder = q.layers.commonest(&q.space, q.result.Steps)
	return true, nil
}

// findShortest runs the chosen algorithm: to its first ladder, or until it has
// passed over all the shortest ones.
func (q *query) findShortest(ctx context.Context, all bool) (found bool, err error) {
	if q.source == q.target {
		return true, nil
	}
	if q.algorithm == Naive {
		q.result.Steps, found, err = q.naive.search(ctx, &q.space)
		q.result.Visited = q.naive.visited()
		return found, err
	}
	if !q.mayConnect() {
		return false, nil
	}
	q.forward.Start(&q.space, q.source)
	q.forward.StartRival(&q.backward, q.target)
	if q.algorithm == BFS {
		found, err = breadthFirst(ctx, &q.forward, all)
	} else {
		found, err = bidirectional(ctx, &q.forward, &q.backward, all)
	}
	if q.result.Visited = q.forward.Visited() + q.backward.Visited(); found {
		q.result.Steps = q.forward.Depth() + q.backward.Depth()
	}
	return found, err
}

// mayConnect uses the component labels, so that "no" costs no search. They
// say nothing of steps between lengths, and are not worth making for one search.
func (q *query) mayConnect() bool {
	if q.numbering != nil || q.form != quickToSearch {
		return true
	}
	inComponent := func(n node) bool { return q.graph.Component(n) == q.graph.Component(q.target) }
	if q.start.listed {
		return inComponent(q.source)
	}
	q.links = q.words.Near(q.links[:0], q.start.word)
	return slices.ContainsFunc(q.links, inComponent)
}
