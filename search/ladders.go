package search

import (
	"context"
	"iter"
	"math/big"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/engine"
)

// Ladders holds all the shortest ladders between two words. Its Result is the
// one that [Solver.Solve] gives. It is safe for concurrent use.
type Ladders struct {
	Result
	dag   *engine.DAG // nil if there is no ladder
	index *index.Index
}

// Shortest returns all the shortest ladders, in a size that does not grow with
// their number.
func (s *Solver) Shortest(ctx context.Context, from, to string) (*Ladders, error) {
	query, err := s.newQuery(ctx, from, to)
	if err != nil {
		return nil, err
	}
	answer, dag, err := s.engine.AllShortest(ctx, query)
	if err != nil {
		return nil, err
	}
	return &Ladders{Result: resultOf(query, answer), dag: dag, index: s.index}, nil
}

func (l *Ladders) isEmpty() bool { return l == nil || l.dag == nil }

// Count returns the number of ladders, without listing them.
func (l *Ladders) Count() *big.Int {
	if l.isEmpty() {
		return new(big.Int)
	}
	return l.dag.Count()
}

// All yields every ladder in code-point order, each in a slice of its own.
// Its memory does not grow with their number.
func (l *Ladders) All() iter.Seq[[]string] {
	if l.isEmpty() {
		return func(func([]string) bool) {}
	}
	return l.dag.Ladders()
}

// isChosen reports whether a word is the one that the Result's ladder has at a step.
func (l *Ladders) isChosen(word engine.Place, step int) bool {
	return l.dag.Word(word) == l.Ladder[step]
}
