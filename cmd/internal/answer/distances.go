package answer

import (
	"cmp"
	"context"
	"math"

	"github.com/wordladder/wordladder/cmd/internal/loaded"
	"github.com/wordladder/wordladder/cmd/internal/param"
	"github.com/wordladder/wordladder/search"
)

// A DistancesRequest asks for every word that a word reaches.
type DistancesRequest struct {
	noConflicts
	Word string
	Rules
	// Most, unless 0, is the most words that a reply may have.
	Most int
}

// Params implements [Request].
func (r *DistancesRequest) Params() []param.Param {
	return append(r.appendParams(nil), param.Word(&r.Word, "word", "the `WORD`").AsArgument())
}

// A DistancesReply has the words nearest first.
type DistancesReply struct {
	Distances []search.Distance
}

// Answer answers the request.
func (r *DistancesRequest) Answer(ctx context.Context, d *loaded.Dictionary) (*DistancesReply, error) {
	solver, err := r.solver(d, "")
	if err != nil {
		return nil, err
	}
	distances, err := solver.DistancesUpTo(ctx, r.Word, cmp.Or(r.Most, math.MaxInt))
	return &DistancesReply{Distances: distances}, err
}

// DistanceJSON has null steps for a dead end.
type DistanceJSON struct {
	Word  string `json:"word"`
	Steps *int   `json:"steps"`
}

func distanceJSON(d search.Distance) DistanceJSON {
	return DistanceJSON{Word: d.Word, Steps: orNull(d.Steps, d.Steps != search.Unreachable)}
}

// WriteJSON writes a stream.
func (r *DistancesReply) WriteJSON(out JSON) error { return writeEach(out, r.Distances, distanceJSON) }
