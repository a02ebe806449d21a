package answer

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"github.com/wordladder/wordladder/cmd/internal/dictionary"
	"github.com/wordladder/wordladder/cmd/internal/param"
	"github.com/wordladder/wordladder/search"
)

// A SolveRequest asks for the ladder between two words, or for all of them.
type SolveRequest struct {
	From, To string
	Search
	All, Dot, Trace bool
	Limit           int
}

// Params implements [Request].
func (r *SolveRequest) Params() []param.Param {
	params := append(newParams(),
		param.Switch(&r.All, "all", "give every shortest ladder, in order"),
		param.Count(&r.Limit, "limit", "stop after `N` of all the ladders", "none"),
		param.Switch(&r.Dot, "dot", "draw all shortest ladders for Graphviz").AsFlagOnly(),
		param.Switch(&r.Trace, "trace", "show each level of the search"),
	)
	return appendEnds(r.appendParams(params), &r.From, &r.To)
}

// Validate refuses two kinds of answer at once.
func (r *SolveRequest) Validate(name param.Naming) error {
	if r.Limit > 0 && !r.All {
		return param.InvalidError(name("limit", "") + " goes with " + name("all", ""))
	}
	if err := r.Search.Validate(name); err != nil {
		return err
	}
	return name.AtMostOne([]param.Given{
		param.If(r.All, "all"),
		param.If(r.Count, "count"),
		param.If(r.Dot, "dot"),
		param.If(r.Trace, "trace"),
		// These two may go together.
		cmp.Or(param.If(r.Steps, "steps"), param.If(r.Familiar, "familiar")),
	})
}

// A SolveReply has Ladders for All, Count and Dot, and Levels for Trace.
type SolveReply struct {
	Result     search.Result
	Ladders    *search.Ladders
	Levels     []search.Level
	request    *SolveRequest
	dictionary *dictionary.Dictionary
}

// Answer implements [Question].
func (r *SolveRequest) Answer(ctx context.Context, d *dictionary.Dictionary) (*SolveReply, error) {
	solver, err := r.solver(d, r.Algorithm)
	if err != nil {
		return nil, err
	}
	reply := &SolveReply{request: r, dictionary: d}
	switch {
	case r.All || r.Count || r.Dot:
		reply.Ladders, err = solver.Shortest(ctx, r.From, r.To)
		if err == nil {
			reply.Result = reply.Ladders.Result
		}
	case r.Trace:
		reply.Result, reply.Levels, err = solver.Trace(ctx, r.From, r.To)
	default:
		reply.Result, err = r.findOne(ctx, solver, r.From, r.To)
	}
	return reply, err
}

// FamiliarAvoids reports whether the familiar ladder between the same words does without a word.
func (r *SolveRequest) FamiliarAvoids(ctx context.Context, d *dictionary.Dictionary, word string) (bool, error) {
	solver, err := r.solver(d, search.Bidirectional)
	if err != nil {
		return false, err
	}
	familiar, err := solver.Familiar(ctx, r.From, r.To)
	return err == nil && !slices.Contains(familiar.Ladder, word), err
}

// Each yields the result for each ladder that was asked for, or the one for none.
func (r *SolveReply) Each() iter.Seq[search.Result] {
	return func(yield func(search.Result) bool) {
		result := r.Result
		if !r.request.All || !result.Found() {
			yield(result)
			return
		}
		given := 0
		for ladder := range r.Ladders.All() {
			result.Ladder = ladder
			given++
			if !yield(result) || given == r.request.Limit {
				return
			}
		}
	}
}

// CountJSON is how many shortest ladders there are, as a string since that outgrows 64 bits.
type CountJSON struct {
	From    string        `json:"from"`
	To      string        `json:"to"`
	Steps   *int          `json:"steps"`
	Ladders string        `json:"ladders"`
	Reason  search.Reason `json:"reason,omitempty"`
}

// WriteJSON writes one object, or a stream of them for All.
func (r *SolveReply) WriteJSON(out JSON) error {
	if r.request.All {
		return r.writeAll(out)
	}
	object := ladderJSON(r.dictionary, r.Result)
	if r.request.Count {
		return WriteValue(out.Writer, CountJSON{
			From:    object.From,
			To:      object.To,
			Steps:   object.Steps,
			Ladders: r.Ladders.Count().String(),
			Reason:  object.Reason,
		})
	}
	if r.request.Trace {
		object.Levels = orEmpty(r.Levels)
	}
	return WriteValue(out.Writer, object)
}

func (r *SolveReply) writeAll(out JSON) error {
	ladders := stream[LadderJSON]{JSON: out}
	for result := range r.Each() {
		if err := ladders.write(ladderJSON(r.dictionary, result)); err != nil {
			return err
		}
	}
	return ladders.close()
}
