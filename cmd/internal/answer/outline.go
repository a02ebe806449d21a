package answer

import (
	"cmp"
	"context"

	"github.com/wordladder/wordladder/cmd/internal/dictionary"
	"github.com/wordladder/wordladder/cmd/internal/param"
	"github.com/wordladder/wordladder/search"
)

// An OutlineRequest asks for the shortest ladders in a size to draw. It serves the page, and has no command.
type OutlineRequest struct {
	noConflicts
	From, To string
	Widest   int
	Rules
}

// Params implements [Request].
func (r *OutlineRequest) Params() []param.Param {
	params := append(newParams(), param.Count(&r.Widest, "widest", "at most `N` words for each step", "6"))
	return appendEnds(r.appendParams(params), &r.From, &r.To)
}

// An OutlineReply is one ladder, and the busiest words of them all.
type OutlineReply struct {
	LadderJSON
	Rungs []search.Rung `json:"rungs"`
}

// Answer implements [Question].
func (r *OutlineRequest) Answer(ctx context.Context, d *dictionary.Dictionary) (*OutlineReply, error) {
	solver, err := r.solver(d, "")
	if err != nil {
		return nil, err
	}
	ladders, err := solver.Shortest(ctx, r.From, r.To)
	if err != nil {
		return nil, err
	}
	reply := &OutlineReply{
		LadderJSON: ladderJSON(ladders.Result),
		Rungs:      orEmpty(ladders.Outline(cmp.Or(r.Widest, 6))),
	}
	reply.Ladders = ladders.Count().String()
	return reply, nil
}

// WriteJSON writes one object.
func (r *OutlineReply) WriteJSON(out JSON) error { return WriteValue(out.Writer, r) }
