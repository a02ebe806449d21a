package engine

import (
	"context"

	"github.com/wordladder/wordladder/search/internal/bfs"
)

// An expander adds a level to one side of a search, and reports whether that meets the other side.
type expander func(side *bfs.Search) (met bool)

// breadthFirst spreads from the start, a step at a time, until it meets the
// target, whose own side stays where it is. With b neighbours a word and d
// steps it visits about b^d words, in time at most linear in the graph.
func breadthFirst(ctx context.Context, forward *bfs.Search, expand expander) (found bool, err error) {
	for len(forward.Frontier()) > 0 && ctx.Err() == nil {
		if expand(forward) {
			return true, nil
		}
	}
	return false, ctx.Err()
}
