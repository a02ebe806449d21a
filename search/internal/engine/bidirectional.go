package engine

import (
	"context"

	"github.com/wordladder/wordladder/search/internal/bfs"
)

// bidirectional spreads from both ends until the two sides touch, always expanding
// the one with the smaller frontier. Each goes about half of the d steps, so
// with b neighbours a word it visits about 2·b^(d/2) words instead of b^d.
//
// Whole levels advance in turn, so the first touch is on a shortest ladder. The
// forward side moves first, because nothing links back to an unlisted start.
func bidirectional(ctx context.Context, forward, backward *bfs.Search, expand expander) (found bool, err error) {
	near, far := forward, backward
	for len(near.Frontier()) > 0 && ctx.Err() == nil {
		if expand(near) {
			return true, nil
		}
		if len(far.Frontier()) < len(near.Frontier()) {
			near, far = far, near
		}
	}
	return false, ctx.Err()
}
