// Package shaped finds ladders of a given shape: through some words in order, or
// of so many steps. Such a ladder repeats no word.
//
// It is a depth-first search, pruned by true distances to the next word that it must
// reach. Where the steps are not given it tries one length after another. The problem is
// NP-hard, so the search counts its work, and gives up at the same point on any machine.
package shaped

import (
	"context"
	"errors"
	"slices"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/bfs"
)

type node = index.ID

// A Graph is numbered like a [bfs.Graph]. The start of a ladder may be one past its last node.
type Graph interface {
	bfs.Graph
	bfs.Filter
	// Links returns the nodes next to one, valid until the next call.
	Links(node) []node
	Rank(word node) int
	Word(word node) string
}

// A Shape says which ladders are wanted.
type Shape struct {
	// Stops are the start, the words to pass through, and the target.
	// A word that is there twice running counts once.
	Stops []node
	// Steps is the length of the ladders, or 0 for the shortest that there are.
	Steps int
	// OneOrder allows no two words to be neighbours unless they are adjacent.
	OneOrder bool
}

// ErrGaveUp says that a search ran out of work.
var ErrGaveUp = errors.New("the search gave up")

// Work is counted in links followed.
const (
	// A search may do baseWork, and workPerWord more for each word in reach of the target.
	baseWork    = 100_000_000
	workPerWord = 50
	// improvingWork is spent on looking for commoner words, once there is a ladder.
	improvingWork = 10_000_000
	// sortingWork is what it costs to put one word in its place among others.
	sortingWork = 30
)

// Commonest returns the ladder with the lowest sum of ranks, and then the first in code-point
// order. If there are too many to compare, it returns the best that it saw. It returns nil if there is none.
func Commonest(ctx context.Context, graph Graph, shape Shape) ([]index.ID, error) {
	w := newWalk(ctx, graph, shape)
	best := bestLadder{graph: graph}
	w.order = func(a, b node) int { return compareCommonness(graph, a, b) }
	w.isWorthwhile = best.mayBeBeatenBy
	w.found = func(ladder []node) bool {
		if best.ladder == nil {
			best.leastRank = w.distances.leastRank
			w.work.allow(improvingWork)
		}
		best.offer(ladder)
		return true
	}
	err := w.run()
	if errors.Is(err, ErrGaveUp) && best.ladder != nil {
		err = nil
	}
	return best.ladder, err
}

// Count returns the number of ladders and their steps. Beside [ErrGaveUp], it is those counted so far.
func Count(ctx context.Context, graph Graph, shape Shape) (ladders int64, steps int, err error) {
	w := newWalk(ctx, graph, shape)
	w.found = func([]node) bool { return true }
	err = w.run()
	return w.ladders, w.steps, err
}

// Each shows visit every ladder in code-point order, for as long as it returns true.
// The work is counted afresh from each ladder, so a listing may be of any length.
func Each(ctx context.Context, graph Graph, shape Shape, visit func(ladder []node) bool) error {
	w := newWalk(ctx, graph, shape)
	w.order = func(a, b node) int { return compareWords(graph, a, b) }
	w.found = func(ladder []node) bool {
		w.work.allow(w.allowance())
		return visit(slices.Clone(ladder))
	}
	return w.run()
}
