package answer

import (
	"context"
	"iter"

	"github.com/wordladder/wordladder/cmd/internal/loaded"
	"github.com/wordladder/wordladder/cmd/internal/param"
)

// A MatchRequest asks for the words that fit a pattern.
type MatchRequest struct {
	noConflicts
	Pattern string
	Filters
}

// Params implements [Request].
func (r *MatchRequest) Params() []param.Param {
	pattern := param.Word(&r.Pattern, "pattern", "a `PATTERN`, in which each of * ? _ and . is one letter")
	return append(r.appendParams(nil), pattern.AsArgument())
}

// A MatchReply has the words in code-point order. They are found as they are read, so none is held.
type MatchReply struct {
	Words iter.Seq[string]
}

// Answer answers the request.
func (r *MatchRequest) Answer(_ context.Context, d *loaded.Dictionary) (*MatchReply, error) {
	solver, err := Rules{Filters: r.Filters}.solver(d, "")
	if err != nil {
		return nil, err
	}
	words, err := solver.Matches(r.Pattern)
	return &MatchReply{Words: words}, err
}

// HasAny reports whether any word fits.
func (r *MatchReply) HasAny() bool {
	for range r.Words {
		return true
	}
	return false
}

// WriteJSON writes one array.
func (r *MatchReply) WriteJSON(out JSON) error { return writeArray(out.Writer, r.Words) }
