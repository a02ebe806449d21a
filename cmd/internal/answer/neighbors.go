package answer

import (
	"cmp"
	"context"
	"fmt"

	"github.com/wordladder/wordladder/cmd/internal/loaded"
	"github.com/wordladder/wordladder/cmd/internal/param"
	"github.com/wordladder/wordladder/search"
)

// A NeighborsRequest asks for the words one step from a word, or for counts of them.
type NeighborsRequest struct {
	// Words is one word, or for Count any number.
	Words []string
	// Toward is nil unless the steps left to a word are wanted.
	Toward           *string
	Count, ByPattern bool
	Rules
}

// Params implements [Request].
func (r *NeighborsRequest) Params() []param.Param {
	toward := param.Param{
		Name:  "toward",
		Type:  param.TextType,
		Usage: "add the steps left to `WORD`, nearest first",
		Set: func(word string) error {
			r.Toward = &word
			return nil
		},
	}
	params := append(newParams(), toward, param.Switch(&r.Count, "count", "give a table of counts"),
		param.Switch(&r.ByPattern, "by-pattern", "give each of the word's patterns, and its other words"))
	words := param.Words(&r.Words, "word", "the `WORD`, or with count several, separated by commas")
	return append(r.appendParams(params), words.AsArgument())
}

// Validate refuses what has no meaning for a table of counts, or without one.
func (r *NeighborsRequest) Validate(name param.Naming) error {
	if !r.Count && len(r.Words) != 1 {
		return param.InvalidError(fmt.Sprintf("neighbors takes one word, but was given %d", len(r.Words)))
	}
	if r.Count && r.Moves != "" && !r.Moves.JoinsLengths() && !r.Moves.Rearranges() {
		return param.InvalidError(fmt.Sprintf("%s has a column for every kind of move, so it cannot go with %s",
			name("count", ""), name("moves", string(r.Moves))))
	}
	byPattern := param.If(r.ByPattern, "by-pattern")
	if r.ByPattern && cmp.Or(r.Moves, search.Change) != search.Change {
		return param.InvalidError(fmt.Sprintf("a pattern changes one letter, so %s cannot go with %s",
			name("by-pattern", ""), name("moves", string(r.Moves))))
	}
	return name.AtMostOne([]param.Given{param.If(r.Count, "count"), param.If(r.Toward != nil, "toward"), byPattern})
}

// A NeighborsReply has Counts for Count, Hints for Toward, Patterns for ByPattern, and otherwise Words.
type NeighborsReply struct {
	Words    []string
	Hints    search.Hints
	Counts   []search.NeighborCount
	Patterns []search.Pattern
	request  *NeighborsRequest
}

// Answer answers the request.
func (r *NeighborsRequest) Answer(ctx context.Context, d *loaded.Dictionary) (*NeighborsReply, error) {
	solver, err := r.Solver(d)
	if err != nil {
		return nil, err
	}
	reply := &NeighborsReply{request: r}
	switch {
	case r.Count:
		reply.Counts, err = countNeighbors(ctx, solver, d.SplitWords(r.Words))
	case r.Toward != nil:
		reply.Hints, err = solver.Toward(ctx, r.Words[0], *r.Toward)
	case r.ByPattern:
		reply.Patterns, err = solver.Patterns(r.Words[0])
	default:
		reply.Words, err = solver.Neighbors(r.Words[0])
	}
	return reply, err
}

// Solver returns a solver under the request's rules, for a caller whose words come one at a time.
func (r *NeighborsRequest) Solver(d *loaded.Dictionary) (*search.Solver, error) {
	return r.solver(d, "")
}

func countNeighbors(ctx context.Context, solver *search.Solver, words []string) ([]search.NeighborCount, error) {
	counts := make([]search.NeighborCount, len(words))
	for i, word := range words {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		count, err := solver.CountNeighbors(word)
		if err != nil {
			return nil, err
		}
		counts[i] = count
	}
	return counts, nil
}

// WriteJSON writes a stream of counts, hints or patterns, or one array of words.
func (r *NeighborsReply) WriteJSON(out JSON) error {
	switch {
	case r.request.Count:
		return writeEach(out, r.Counts, asItIs)
	case r.request.Toward != nil:
		return writeEach(out, r.Hints.Neighbors, distanceJSON)
	case r.request.ByPattern:
		return writeEach(out, r.Patterns, asItIs)
	default:
		return WriteValue(out.Writer, orEmpty(r.Words))
	}
}
