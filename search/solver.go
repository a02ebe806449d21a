package search

import (
	"context"
	"errors"
	"fmt"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/engine"
)

// A Solver answers questions from one index under one set of Options. It is
// safe for concurrent use, and keeps its working memory between queries. That
// memory is bounded: past some tens of megabytes, callers wait their turn.
type Solver struct {
	index  *index.Index
	engine *engine.Engine
	rules  engine.Rules
}

var errNoIndex = errors.New("there is no index to search; a Solver comes from New, given an open one")

// New returns a Solver for the index. It fails only for a nil one, or invalid options.
func New(ix *index.Index, options Options) (*Solver, error) {
	if ix == nil {
		return nil, errNoIndex
	}
	first := Solver{index: ix, engine: engine.New(ix)}
	return first.With(options)
}

// With returns a Solver for the same index under other options, which replace
// all of the first one's. The two share their working memory and whatever they
// prepare, so it is cheap enough to call for each request.
func (s *Solver) With(options Options) (*Solver, error) {
	if s.index == nil {
		return nil, errNoIndex
	}
	rules, err := options.rules(s.index)
	if err != nil {
		return nil, err
	}
	return &Solver{index: s.index, engine: s.engine, rules: rules}, nil
}

// Steps returns the length of a shortest ladder, and not the ladder. Once the
// length is loaded it allocates nothing, for words that are in lower case.
func (s *Solver) Steps(ctx context.Context, from, to string) (Result, error) {
	return s.find(ctx, from, to, (*engine.Engine).Steps)
}

// Solve returns a shortest ladder: of several, the one with the lowest sum of
// ranks, and then the first in code-point order.
func (s *Solver) Solve(ctx context.Context, from, to string) (Result, error) {
	return s.find(ctx, from, to, (*engine.Engine).Commonest)
}

// Familiar returns the ladder of commonest words, even if it is not a shortest
// one. Each step costs 1 to land on a word of rank 1, rising evenly with rank
// to 4 for the rarest. Ties go to fewer steps, and then to code-point order. In
// an index with no ranks it is the same as Solve.
//
// It has an algorithm of its own, and is an error if the Options chose another.
func (s *Solver) Familiar(ctx context.Context, from, to string) (Result, error) {
	if s.rules.Algorithm != engine.Bidirectional {
		return Result{}, fmt.Errorf("the %s algorithm cannot weigh words by commonness", s.rules.Algorithm)
	}
	return s.find(ctx, from, to, (*engine.Engine).Familiar)
}

// An engineCall is one of the engine's ways to answer a query.
type engineCall func(*engine.Engine, context.Context, engine.Query) (engine.Answer, error)

func (s *Solver) find(ctx context.Context, from, to string, call engineCall) (Result, error) {
	query, err := s.newQuery(ctx, from, to)
	if err != nil {
		return Result{}, err
	}
	return s.answer(ctx, query, call)
}

func (s *Solver) answer(ctx context.Context, query engine.Query, call engineCall) (Result, error) {
	answer, err := call(s.engine, ctx, query)
	if err != nil {
		return Result{}, err
	}
	return resultOf(query, answer), nil
}

// newQuery looks up the two ends of a ladder. From here on they travel as terms, and not as text.
func (s *Solver) newQuery(ctx context.Context, from, to string) (engine.Query, error) {
	if err := ctx.Err(); err != nil {
		return engine.Query{}, err
	}
	start, err := s.lookUp(from)
	if err != nil {
		return engine.Query{}, err
	}
	target, err := s.lookUpLeniently(to)
	if err != nil {
		return engine.Query{}, err
	}
	return s.between(start, target), nil
}

func (s *Solver) between(from, to index.Term) engine.Query {
	return engine.Query{Rules: s.rules, From: from, To: to}
}

func (s *Solver) lookUp(text string) (index.Term, error) {
	if s.index == nil {
		return index.Term{}, errNoIndex
	}
	term, err := s.index.Lookup(text)
	if err != nil {
		return term, err
	}
	return term, s.rules.Filter.Prepare(term.Length)
}

// lookUpLeniently is lookUp, but takes text that is no word as one that is not listed.
func (s *Solver) lookUpLeniently(text string) (index.Term, error) {
	term, err := s.lookUp(text)
	if err != nil && !index.IsNoWord(err) {
		return index.Term{}, err
	}
	return term, nil
}

// isSameWord reports whether two terms are one word to a search, as all the spellings of a form are.
func isSameWord(a, b index.Term) bool {
	if a.Form == "" {
		return a == b
	}
	return a.Form == b.Form
}
