package search

import (
	"context"
	"errors"
	"fmt"

	"github.com/wordladder/wordladder/index"
)

// A Solver answers questions from one index under one set of Options. It is
// safe for concurrent use, and keeps its working memory between queries. That
// memory is bounded: past some tens of megabytes, callers wait their turn.
type Solver struct {
	engine    *engine
	index     *index.Index
	algorithm Algorithm
	moves     Moves
	filter    *filter
}

var errNoIndex = errors.New("there is no index to search; a Solver comes from New, given an open one")

// New returns a Solver for the index. It fails only for a nil one, or invalid options.
func New(ix *index.Index, options Options) (*Solver, error) {
	if ix == nil {
		return nil, errNoIndex
	}
	return (&Solver{engine: newEngine(ix), index: ix}).With(options)
}

// With returns a Solver for the same index under other options, which replace
// all of the first one's. The two share their working memory and whatever they
// prepare, so it is cheap enough to call for each request.
func (s *Solver) With(options Options) (*Solver, error) {
	if s.index == nil {
		return nil, errNoIndex
	}
	options, err := options.resolved()
	if err != nil {
		return nil, err
	}
	return &Solver{engine: s.engine, index: s.index, algorithm: options.Algorithm, moves: options.Moves, filter: newFilter(s.index, options)}, nil
}

// Steps returns the length of a shortest ladder, and not the ladder. Once the
// length is loaded it allocates nothing, for words that are in lower case.
func (s *Solver) Steps(ctx context.Context, from, to string) (Result, error) {
	return s.answer(ctx, from, to, s.method(), (*query).findSteps)
}

// Solve returns a shortest ladder: of several, the one with the lowest sum of
// ranks, and then the first in code-point order.
func (s *Solver) Solve(ctx context.Context, from, to string) (Result, error) {
	return s.answer(ctx, from, to, s.method(), (*query).findCommonest)
}

// Familiar returns the ladder of commonest words, even if it is not a shortest
// one. Each step costs 1 to land on a word of rank 1, rising evenly with rank
// to 4 for the rarest. Ties go to fewer steps, and then to code-point order. In
// an index with no ranks it is the same as Solve.
//
// It has an algorithm of its own, and is an error if the Options chose another.
func (s *Solver) Familiar(ctx context.Context, from, to string) (Result, error) {
	switch {
	case s.index == nil:
		return Result{}, errNoIndex
	case s.algorithm != Bidirectional:
		return Result{}, fmt.Errorf("the %s algorithm cannot weigh words by commonness", s.algorithm)
	case s.engine.worstRank == 1:
		return s.Solve(ctx, from, to)
	}
	return s.answer(ctx, from, to, byCosts, func(q *query, ctx context.Context) (bool, error) {
		return q.findFamiliar(ctx, s.engine.worstRank)
	})
}

// Shortest returns all the shortest ladders, in a form that does not grow with
// their number.
func (s *Solver) Shortest(ctx context.Context, from, to string) (*Ladders, error) {
	ladders := new(Ladders)
	result, err := s.answer(ctx, from, to, s.method(), func(q *query, ctx context.Context) (bool, error) {
		found, err := q.findCommonest(ctx)
		if found {
			ladders.copyLayers(&q.layers, &q.space)
		}
		return found, err
	})
	if err != nil {
		return nil, err
	}
	ladders.Result = result
	return ladders, nil
}

func (s *Solver) method() method {
	if s.algorithm == Naive {
		return byComparing
	}
	return byWaves
}
