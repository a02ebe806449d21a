package engine

import (
	"context"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/bfs"
	"github.com/wordladder/wordladder/search/internal/moves"
)

// A workspace is the working memory for one query at a time.
type workspace struct {
	index  *index.Index
	query  Query
	space  space
	answer Answer
	// watch, if set, is shown each level as a search reaches it.
	watch func(Level)

	forward, backward bfs.Search
	naive             naiveSearch
	dijkstra          dijkstraSearch
	layers            layers
}

func (w *workspace) begin(ctx context.Context, ix *index.Index, query Query, detail moves.Detail) error {
	w.index = ix
	w.query = query
	w.answer = Answer{}
	if err := w.load(query.From, query.To); err != nil {
		return err
	}
	return w.space.open(ctx, query, detail)
}

// load reads the lengths of some words for a graph of many lengths, which loads only those that it steps to.
func (w *workspace) load(words ...index.Term) error {
	if !w.query.Moves.JoinsLengths() {
		return nil
	}
	for _, word := range words {
		if _, err := w.index.Lexicon(word.Length); err != nil {
			return err
		}
	}
	return nil
}

func (w *workspace) endsAreOne() bool { return w.space.source == w.space.target }

// needsNoSearch reports whether it is known that there is no ladder, and nobody is looking at the search itself.
func (w *workspace) needsNoSearch() bool {
	return w.watch == nil && !w.query.Measured && w.space.knownApart()
}

func (w *workspace) findSteps(ctx context.Context) (bool, error) { return w.findShortest(ctx, false) }

func (w *workspace) findAnyLadder(ctx context.Context) (bool, error) {
	if connected, known := w.space.connected(); known {
		return connected, nil
	}
	return w.findSteps(ctx)
}

func (w *workspace) findCommonest(ctx context.Context) (bool, error) {
	found, err := w.findShortest(ctx, true)
	if !found {
		return false, err
	}
	if err := w.traceShortest(ctx); err != nil {
		return false, err
	}
	return w.chooseLadder()
}

// traceShortest fills the layers from the search that has just ended.
func (w *workspace) traceShortest(ctx context.Context) error {
	w.layers.reset(w.space.source)
	if w.endsAreOne() {
		return nil
	}
	if w.query.Algorithm == Naive {
		return w.naive.trace(ctx, &w.layers)
	}
	w.layers.traceFromMeeting(&w.space, &w.forward, &w.backward)
	return nil
}

func (w *workspace) findCheapest(ctx context.Context, worstRank int) (bool, error) {
	if w.endsAreOne() {
		return w.findCommonest(ctx)
	}
	if w.needsNoSearch() {
		return false, nil
	}
	found, err := w.dijkstra.search(ctx, &w.space, worstRank)
	w.answer.Visited = w.dijkstra.visited
	if !found {
		return false, err
	}
	w.layers.reset(w.space.source)
	w.dijkstra.trace(&w.layers)
	return w.chooseLadder()
}

// chooseLadder takes the best ladder of the layers, unless a length failed to load while they were traced.
func (w *workspace) chooseLadder() (found bool, err error) {
	if err := w.space.Err(); err != nil {
		return false, err
	}
	ladder := w.layers.best(&w.space)
	w.answer.Steps = len(ladder) - 1
	w.answer.Ladder = make([]string, len(ladder))
	for i, n := range ladder {
		w.answer.Ladder[i] = w.space.word(n)
		if w.query.WithTerms {
			w.answer.Terms = append(w.answer.Terms, w.space.term(n))
		}
	}
	return true, nil
}

// findShortest runs the chosen algorithm: to its first ladder, or until it has
// passed over all the shortest ones.
func (w *workspace) findShortest(ctx context.Context, all bool) (found bool, err error) {
	if w.endsAreOne() {
		w.answer.Visited = 1
		return true, nil
	}
	if w.query.Algorithm == Naive {
		w.answer.Steps, found, err = w.naive.search(ctx, &w.space, w.index, w.query.Moves)
		w.answer.Visited = w.naive.visited()
		return found, err
	}
	if w.needsNoSearch() {
		return false, nil
	}

	w.forward.Start(&w.space, w.space.source)
	w.forward.StartOpposite(&w.backward, w.space.target)
	expand := func(side *bfs.Search) bool {
		met := side.Expand(all || w.query.Measured)
		if w.watch != nil {
			level := w.frontier(side)
			level.Met = w.countMeeting(met)
			w.watch(level)
		}
		return met
	}
	if w.query.Algorithm == BreadthFirst {
		found, err = breadthFirst(ctx, &w.forward, expand)
		w.answer.Visited = w.forward.Visited()
	} else {
		found, err = bidirectional(ctx, &w.forward, &w.backward, expand)
		w.answer.Visited = w.forward.Visited() + w.backward.Visited() - w.countMeeting(found)
	}
	if found {
		w.answer.Steps = w.forward.Depth() + w.backward.Depth()
	}
	return found, err
}

// countMeeting returns how many words both sides have reached, if anybody is looking at the search itself.
func (w *workspace) countMeeting(haveMet bool) int {
	if !haveMet || w.query.Algorithm != Bidirectional || w.watch == nil && !w.query.Measured {
		return 0
	}
	w.layers.meeting = w.forward.AppendMeeting(w.layers.meeting[:0])
	return len(w.layers.meeting)
}

func (w *workspace) frontier(side *bfs.Search) Level {
	return Level{FromTarget: side == &w.backward, Depth: side.Depth(), space: &w.space, nodes: side.Frontier()}
}

// findTraced is findCommonest, and shows visit each level, the two ends included.
func (w *workspace) findTraced(ctx context.Context, visit func(Level)) (bool, error) {
	if w.query.Algorithm == Naive && !w.endsAreOne() {
		found, err := w.findCommonest(ctx)
		for depth, words := range w.naive.levels {
			visit(Level{Depth: depth, space: &w.space, nodes: w.naive.nodesAt(depth), compared: words})
		}
		return found, err
	}
	visit(Level{space: &w.space, nodes: []node{w.space.source}})
	if w.endsAreOne() {
		return w.findCommonest(ctx)
	}
	if w.query.Algorithm == Bidirectional {
		visit(Level{FromTarget: true, space: &w.space, nodes: []node{w.space.target}})
	}
	w.watch = visit
	defer func() { w.watch = nil }()
	return w.findCommonest(ctx)
}

// explore shows visit each level around the start, for as long as it returns true.
func (w *workspace) explore(ctx context.Context, visit func(Level) bool) error {
	w.forward.Start(&w.space, w.space.source)
	for len(w.forward.Frontier()) > 0 && ctx.Err() == nil {
		if !visit(w.frontier(&w.forward)) {
			break
		}
		w.forward.Expand(true)
	}
	return ctx.Err()
}
