package search

import (
	"context"

	"github.com/wordladder/wordladder/search/internal/wave"
)

// breadthFirst spreads from the start, a step at a time, until it meets the
// target, whose own wave stays where it is. With b neighbours a word and d
// steps it visits about b^d words, in time at most linear in the graph.
func breadthFirst(ctx context.Context, forward *wave.Wave, advance func(*wave.Wave) (met bool)) (found bool, err error) {
	for len(forward.Frontier()) > 0 && ctx.Err() == nil {
		if advance(forward) {
			return true, nil
		}
	}
	return false, ctx.Err()
}
