package answer

import (
	"context"

	"github.com/wordladder/wordladder/cmd/internal/loaded"
	"github.com/wordladder/wordladder/cmd/internal/param"
	"github.com/wordladder/wordladder/search/neighborhood"
)

// A MinimalPairsRequest asks for the words that differ only by two letters, or with no letters for every contrast.
type MinimalPairsRequest struct {
	A, B        string
	Length, Top int
	Clean       bool
}

// Params implements [Request].
func (r *MinimalPairsRequest) Params() []param.Param {
	return []param.Param{
		lengthParam(&r.Length),
		topParam(&r.Top),
		cleanParam(&r.Clean),
		param.Word(&r.A, "a", "the `LETTER` or phoneme of each pair's first word").AsOptionalArgument(),
		param.Word(&r.B, "b", "the `LETTER` or phoneme of its second").AsOptionalArgument(),
	}
}

// Validate refuses one letter alone.
func (r *MinimalPairsRequest) Validate(param.Naming) error {
	if (r.A == "") != (r.B == "") {
		return param.InvalidError("minimal-pairs takes two letters, or none")
	}
	return nil
}

// A MinimalPairsReply has Pairs if letters were named, and otherwise Contrasts.
type MinimalPairsReply struct {
	Pairs     []neighborhood.MinimalPair
	Contrasts []neighborhood.Contrast
}

// Answer answers the request.
func (r *MinimalPairsRequest) Answer(ctx context.Context, d *loaded.Dictionary) (*MinimalPairsReply, error) {
	options := neighborhood.PairOptions{Length: r.Length, Top: r.Top, Avoid: unfitIf(r.Clean, d)}
	if r.A == "" {
		contrasts, err := neighborhood.Contrasts(ctx, d.Index, options)
		return &MinimalPairsReply{Contrasts: contrasts}, err
	}
	pairs, err := neighborhood.MinimalPairs(ctx, d.Index, r.A, r.B, options)
	return &MinimalPairsReply{Pairs: pairs}, err
}

// WriteJSON writes a stream.
func (r *MinimalPairsReply) WriteJSON(out JSON) error {
	if len(r.Contrasts) > 0 {
		return writeEach(out, r.Contrasts, asItIs)
	}
	return writeEach(out, r.Pairs, asItIs)
}
