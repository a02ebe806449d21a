package answer

import (
	"cmp"
	"context"
	"strconv"

	"github.com/wordladder/wordladder/cmd/internal/game"
	"github.com/wordladder/wordladder/cmd/internal/loaded"
	"github.com/wordladder/wordladder/cmd/internal/param"
	"github.com/wordladder/wordladder/search"
)

const defaultWidest = 6

// An OutlineRequest asks for the shortest ladders, cut down to a size that can be drawn.
// It serves the page, and has no command.
type OutlineRequest struct {
	noConflicts
	From, To string
	Widest   int
	Rules
}

// Params implements [Request].
func (r *OutlineRequest) Params() []param.Param {
	widest := param.Count(&r.Widest, "widest", "at most `N` words for each step", strconv.Itoa(defaultWidest))
	params := append(newParams(), widest)
	return appendEnds(r.appendParams(params), &r.From, &r.To)
}

// An OutlineReply is one ladder, and the busiest words of them all.
type OutlineReply struct {
	LadderJSON
	Rungs []search.Rung `json:"rungs"`
}

// Answer answers the request.
func (r *OutlineRequest) Answer(ctx context.Context, d *loaded.Dictionary) (*OutlineReply, error) {
	rules := r.Rules
	if rules.Clean { // a word that the reader has typed is shown
		rules.Clean = false
		rules.AvoidAlso(game.Unshown(d, r.To))
	}
	solver, err := rules.solver(d, "")
	if err != nil {
		return nil, err
	}
	ladders, err := solver.Shortest(ctx, r.From, r.To)
	if err != nil {
		return nil, err
	}
	reply := &OutlineReply{
		LadderJSON: ladderJSON(d, ladders.Result),
		Rungs:      orEmpty(ladders.Outline(cmp.Or(r.Widest, defaultWidest))),
	}
	reply.Ladders = ladders.Count().String()
	return reply, nil
}

// WriteJSON writes one object.
func (r *OutlineReply) WriteJSON(out JSON) error { return WriteValue(out.Writer, r) }
