package answer

import (
	"context"

	"github.com/wordladder/wordladder/cmd/internal/loaded"
	"github.com/wordladder/wordladder/cmd/internal/param"
	"github.com/wordladder/wordladder/search/survey"
)

// A StatsRequest asks for the measures of the whole graph.
type StatsRequest struct {
	Scope
	Distances bool
	Jobs      int
	// Progress, if set, is told how much is done.
	Progress func(done, total int)
}

// Params implements [Request].
func (r *StatsRequest) Params() []param.Param {
	return append(r.appendParams(nil),
		param.Switch(&r.Distances, "distances", "add the mean distance, its histogram and the center"),
		jobsParam(&r.Jobs),
	)
}

// A StatsReply has a row for each graph that has words.
type StatsReply struct {
	Lengths []survey.LengthStats `json:"lengths"`
}

// Answer answers the request.
func (r *StatsRequest) Answer(ctx context.Context, d *loaded.Dictionary) (*StatsReply, error) {
	lengths, err := survey.Stats(ctx, d.Index, survey.Options{
		Length:    r.Length,
		Moves:     r.Moves,
		Top:       r.Top,
		Avoid:     unfitIf(r.Clean, d),
		Distances: r.Distances,
		Jobs:      r.Jobs,
		Progress:  r.Progress,
	})
	return &StatsReply{Lengths: lengths}, err
}

// WriteJSON writes one object.
func (r *StatsReply) WriteJSON(out JSON) error { return WriteValue(out.Writer, r) }
