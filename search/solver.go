package search

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"

	"github.com/wordladder/wordladder/index"
)

// A Solver answers questions from one index under one set of Options. It is
// safe for concurrent use, and keeps its working memory between queries.
type Solver struct {
	index     *index.Index
	algorithm Algorithm
	worstRank int
	numbering *numbering // nil unless a step may change the length
	filter    filter
	// unfiltered is nil if nothing is filtered.
	unfiltered *Solver
	queries    sync.Pool
	searched   atomic.Bool
}

var errNoIndex = errors.New("there is no index to search; a Solver comes from New, given an open one")

// New returns a Solver for the index. It fails only for a nil one, or invalid options.
func New(ix *index.Index, options Options) (*Solver, error) {
	if ix == nil {
		return nil, errNoIndex
	}
	options, err := options.resolved()
	if err != nil {
		return nil, err
	}
	info := ix.Info()
	s := &Solver{index: ix, algorithm: options.Algorithm, worstRank: info.WorstRank, filter: newFilter(ix, options)}
	if options.Moves == Edit {
		s.numbering = newNumbering(info.Lengths)
	}
	if options.Top > 0 || len(options.Avoid) > 0 {
		s.unfiltered, err = New(ix, Options{Algorithm: options.Algorithm, Moves: options.Moves})
	}
	return s, err
}

// Steps returns the length of a shortest ladder, and not the ladder. Once the
// length is loaded it allocates nothing, for words that are in lower case.
func (s *Solver) Steps(ctx context.Context, from, to string) (Result, error) {
	q := s.acquire()
	defer s.queries.Put(q)
	return q.answer(ctx, from, to, (*query).findSteps)
}

// Solve returns a shortest ladder: of several, the one with the lowest sum of
// ranks, and then the first in code-point order.
func (s *Solver) Solve(ctx context.Context, from, to string) (Result, error) {
	q := s.acquire()
	defer s.queries.Put(q)
	return q.answer(ctx, from, to, (*query).findCommonest)
}

// Familiar returns the ladder of commonest words, even if it is not a shortest
// one. Each step costs 1 to land on a word of rank 1, rising evenly with rank
// to 4 for the rarest. Ties go to fewer steps, and then to code-point order. In
// an index with no ranks it is the same as Solve.
//
// It has an algorithm of its own, and is an error if the Options chose another.
func (s *Solver) Familiar(ctx context.Context, from, to string) (Result, error) {
	if s.algorithm != Bidirectional {
		return Result{}, fmt.Errorf("the %s algorithm cannot weigh words by commonness", s.algorithm)
	}
	if s.worstRank == 1 {
		return s.Solve(ctx, from, to)
	}
	q := s.acquire()
	defer s.queries.Put(q)
	return q.answer(ctx, from, to, (*query).findFamiliar)
}

// Shortest returns all the shortest ladders, in a form that does not grow with
// their number.
func (s *Solver) Shortest(ctx context.Context, from, to string) (*Ladders, error) {
	q := s.acquire()
	defer s.queries.Put(q)
	result, err := q.answer(ctx, from, to, (*query).findCommonest)
	if err != nil {
		return nil, err
	}
	return q.ladders(result), nil
}

// nextForm spares a Solver that is asked only once the work of preparing for many questions.
func (s *Solver) nextForm() form {
	switch {
	case s.algorithm == Naive:
		return wordsOnly
	case s.searched.Load() || s.searched.Swap(true):
		return quickToSearch
	default:
		return quickToLoad
	}
}

func (s *Solver) acquire() *query {
	if q, ok := s.queries.Get().(*query); ok {
		return q
	}
	return &query{space: space{Solver: s}}
}

// A filter says which words a step may land on.
type filter struct {
	top     int
	avoided map[string]bool
}

func newFilter(ix *index.Index, options Options) filter {
	f := filter{top: options.Top, avoided: make(map[string]bool, len(options.Avoid))}
	for _, text := range options.Avoid {
		word, _, _ := ix.Spell(text) // what is no word cannot be landed on anyway
		f.avoided[word] = true
	}
	return f
}

func (f filter) admits(word string, rank int) bool {
	return (f.top == 0 || rank <= f.top) && !f.avoided[word]
}
