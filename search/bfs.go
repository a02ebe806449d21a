package search

import (
	"context"

	"github.com/wordladder/wordladder/search/internal/wave"
)

// breadthFirst spreads from the start, a step at a time, until it reaches the
// target. With b neighbours a word and d steps it visits about b^d words, and
// never takes more time than is linear in the graph.
func breadthFirst(ctx context.Context, forward, target *wave.Wave, all bool) (found bool, err error) {
	for len(forward.Frontier()) > 0 && ctx.Err() == nil {
		if forward.AdvanceTo(target, all) {
			return true, nil
		}
	}
	return false, ctx.Err()
}
