package answer

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"slices"
	"strconv"

	"github.com/wordladder/wordladder/cmd/internal/loaded"
	"github.com/wordladder/wordladder/cmd/internal/param"
	"github.com/wordladder/wordladder/search"
)

// A SolveRequest asks for the ladder between two words, or for all of them.
type SolveRequest struct {
	From, To string
	Search
	All, Dot, Trace bool
	Limit           int
	// Shape's Via may have several words in a string.
	Shape search.Shape
}

// Params implements [Request].
func (r *SolveRequest) Params() []param.Param {
	params := append(newParams(),
		param.Words(&r.Shape.Via, "via", "pass through these `WORDS` in order, and repeat no word"),
		param.Count(&r.Shape.Exactly, "exactly", "take `N` steps, and repeat no word", "the fewest"),
		param.Switch(&r.Shape.OneOrder, "one-order", "with via or exactly: shuffled rungs must fit one way only"),
		param.Switch(&r.All, "all", "give every shortest ladder, in order"),
		param.Count(&r.Limit, "limit", "stop after `N` of all the ladders", "none"),
		param.Switch(&r.Dot, "dot", "draw all shortest ladders for Graphviz").AsFlagOnly(),
		param.Switch(&r.Trace, "trace", "show each level of the search"),
	)
	return appendEnds(r.appendParams(params), &r.From, &r.To)
}

// IsShaped reports whether the request is for ladders to order, and not just the shortest.
func (r *SolveRequest) IsShaped() bool { return r.Shape.Via != nil || r.Shape.Exactly > 0 }

// Validate refuses two kinds of answer at once.
func (r *SolveRequest) Validate(name param.Naming) error {
	if r.Limit > 0 && !r.All {
		return param.InvalidError(name("limit", "") + " goes with " + name("all", ""))
	}
	if err := r.Search.Validate(name); err != nil {
		return err
	}
	if err := r.validateShape(name); err != nil {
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

func (r *SolveRequest) validateShape(name param.Naming) error {
	if r.Shape.OneOrder && !r.IsShaped() {
		return param.InvalidError(fmt.Sprintf("%s goes with %s or %s; a shortest ladder always has one order",
			name("one-order", ""), name("via", ""), name("exactly", "")))
	}
	shaped := cmp.Or(param.If(r.Shape.Via != nil, "via"), param.If(r.Shape.Exactly > 0, "exactly"))
	forShortest := cmp.Or(
		param.If(r.Familiar, "familiar"),
		param.If(r.Dot, "dot"),
		param.If(r.Trace, "trace"),
		param.If(r.Algorithm != "", "algorithm"),
	)
	return name.AtMostOne([]param.Given{shaped, forShortest})
}

// A SolveReply has Count if that was asked for, Ladders for Dot, and Levels for Trace.
type SolveReply struct {
	// Result, if all the ladders were asked for, is the last that Each gave.
	Result search.Result
	// Count is only of those found so far, if the search gave up.
	Count   string
	Ladders *search.Ladders
	Levels  []search.Level
	// Via has the words to pass through, one to a string.
	Via []string

	all        iter.Seq2[search.Result, error] // nil unless they were asked for
	request    *SolveRequest
	dictionary *loaded.Dictionary
}

// Answer answers the request.
func (r *SolveRequest) Answer(ctx context.Context, d *loaded.Dictionary) (*SolveReply, error) {
	solver, err := r.solver(d, r.Algorithm, r.To)
	if err != nil {
		return nil, err
	}
	reply := &SolveReply{request: r, dictionary: d}
	switch {
	case r.IsShaped():
		err = reply.findShaped(ctx, solver)
	case r.All || r.Count || r.Dot:
		err = reply.findAllShortest(ctx, solver)
	case r.Trace:
		reply.Result, reply.Levels, err = solver.Trace(ctx, r.From, r.To)
	default:
		reply.Result, err = r.findOne(ctx, solver, r.From, r.To)
	}
	return reply, err
}

func (r *SolveReply) findAllShortest(ctx context.Context, solver *search.Solver) error {
	ladders, err := solver.Shortest(ctx, r.request.From, r.request.To)
	if err != nil {
		return err
	}
	r.Ladders = ladders
	r.Result = ladders.Result
	if r.request.Count {
		r.Count = ladders.Count().String()
	}
	if r.request.All && ladders.Found() {
		r.all = func(yield func(search.Result, error) bool) {
			result := ladders.Result
			for ladder := range ladders.All() {
				result.Ladder = ladder
				if !yield(result, nil) {
					return
				}
			}
		}
	}
	return nil
}

func (r *SolveReply) findShaped(ctx context.Context, solver *search.Solver) error {
	request := r.request
	r.Via = r.dictionary.SplitLadder(request.Shape.Via...)
	if request.Shape.Via != nil && len(r.Via) == 0 {
		return param.InvalidError(r.dictionary.Name("via", "") + " needs a word")
	}
	shape := request.Shape
	shape.Via = r.Via
	var err error
	switch {
	case request.All:
		r.all = solver.AllShaped(ctx, request.From, request.To, shape)
	case request.Count:
		var count int64
		r.Result, count, err = solver.CountShaped(ctx, request.From, request.To, shape)
		r.Count = strconv.FormatInt(count, 10)
	default:
		r.Result, err = solver.SolveShaped(ctx, request.From, request.To, shape)
	}
	return err
}

// HasCount reports whether a count was asked for, and is known.
func (r *SolveReply) HasCount() bool { return r.request.Count && r.Result.Reason != search.GaveUp }

// FamiliarAvoids reports whether the familiar ladder between the same words does without a word.
func (r *SolveRequest) FamiliarAvoids(ctx context.Context, d *loaded.Dictionary, word string) (bool, error) {
	solver, err := r.solver(d, search.Bidirectional)
	if err != nil {
		return false, err
	}
	familiar, err := solver.Familiar(ctx, r.From, r.To)
	return err == nil && !slices.Contains(familiar.Ladder, word), err
}

// Each calls visit with the result for each ladder that was asked for, and with any that says why there is no more.
func (r *SolveReply) Each(visit func(search.Result) error) error {
	if r.all == nil {
		return visit(r.Result)
	}
	given := 0
	for result, err := range r.all {
		if err != nil {
			return err
		}
		r.Result = result
		given++
		if err := visit(result); err != nil || given == r.request.Limit {
			return err
		}
	}
	return nil
}

// CountJSON is how many ladders there are, as a string since that outgrows 64 bits.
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
	if r.HasCount() {
		return WriteValue(out.Writer, CountJSON{
			From:    object.From,
			To:      object.To,
			Steps:   object.Steps,
			Ladders: r.Count,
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
	err := r.Each(func(result search.Result) error { return ladders.write(ladderJSON(r.dictionary, result)) })
	if err != nil {
		return err
	}
	return ladders.close()
}
