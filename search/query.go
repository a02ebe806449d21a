package search

import (
	"context"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/wave"
)

// A query is the working memory for one question at a time.
type query struct {
	space
	index     *index.Index
	algorithm Algorithm
	moves     Moves
	result    Result
	// watch, if set, is shown each wave that has gained a level.
	watch func(*wave.Wave)

	forward, backward wave.Wave
	naive             naiveSearch
	cheapest          cheapestSearch
	layers            layers
}

func (q *query) findSteps(ctx context.Context) (bool, error) { return q.findShortest(ctx, false) }

func (q *query) findAnyLadder(ctx context.Context) (bool, error) {
	if connected, known := q.connected(); known {
		return connected, nil
	}
	return q.findSteps(ctx)
}

func (q *query) findCommonest(ctx context.Context) (bool, error) {
	found, err := q.findShortest(ctx, true)
	if !found {
		return false, err
	}
	q.layers.reset(q.source)
	switch {
	case q.source == q.target:
	case q.algorithm == Naive:
		err = q.naive.trace(ctx, &q.layers)
	default:
		q.layers.traceWaves(&q.space, &q.forward, &q.backward)
	}
	return q.chooseLadder(err)
}

func (q *query) findFamiliar(ctx context.Context, worstRank int) (found bool, err error) {
	if q.source == q.target {
		return q.findCommonest(ctx)
	}
	if connected, known := q.connected(); known && !connected {
		return false, nil
	}
	found, err = q.cheapest.search(ctx, &q.space, worstRank)
	if q.result.Visited = q.cheapest.visited; !found {
		return false, err
	}
	q.layers.reset(q.source)
	q.cheapest.trace(&q.layers)
	return q.chooseLadder(nil)
}

// chooseLadder takes the best ladder of the layers, unless tracing them failed.
func (q *query) chooseLadder(traceErr error) (found bool, err error) {
	if traceErr != nil || q.Err() != nil {
		return false, traceErr
	}
	q.result.Ladder = q.layers.best(&q.space)
	q.result.Steps = len(q.result.Ladder) - 1
	return true, nil
}

// findShortest runs the chosen algorithm: to its first ladder, or until it has
// passed over all the shortest ones.
func (q *query) findShortest(ctx context.Context, all bool) (found bool, err error) {
	if q.source == q.target {
		return true, nil
	}
	if q.algorithm == Naive {
		q.result.Steps, found, err = q.naive.search(ctx, &q.space, q.index, q.moves)
		q.result.Visited = q.naive.visited()
		return found, err
	}
	if connected, known := q.connected(); known && !connected && q.watch == nil {
		return false, nil
	}
	q.forward.Start(&q.space, q.source)
	q.forward.StartOpposite(&q.backward, q.target)
	advance := func(w *wave.Wave) bool {
		met := w.Advance(all)
		if q.watch != nil {
			q.watch(w)
		}
		return met
	}
	if q.algorithm == BFS {
		found, err = breadthFirst(ctx, &q.forward, advance)
	} else {
		found, err = bidirectional(ctx, &q.forward, &q.backward, advance)
	}
	if q.result.Visited = q.forward.Visited() + q.backward.Visited(); found {
		q.result.Steps = q.forward.Depth() + q.backward.Depth()
	}
	return found, err
}
