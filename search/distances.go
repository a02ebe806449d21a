package search

import (
	"context"
	"maps"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"
)

// Unreachable is the Steps of a [Distance] for which there is no ladder.
const Unreachable = -1

// A Distance is a word and the length of a shortest ladder between it and another.
type Distance struct {
	Word  string
	Steps int
}

// Distances returns every word that can be reached from a word, which need not
// be listed: that word, and then the rest, nearest first and in code-point
// order. Top and Avoid apply to all but the first.
func (s *Solver) Distances(ctx context.Context, word string) ([]Distance, error) {
	var distances []Distance
	var ends []int
	err := s.flood(ctx, word, func(q *query) bool {
		for _, n := range q.forward.Frontier() {
			distances = append(distances, Distance{q.word(n), q.forward.Depth()})
		}
		ends = append(ends, len(distances))
		return true
	})
	if err != nil {
		return nil, err
	}
	// Sorting millions of words takes longer than finding them.
	var sorting errgroup.Group
	sorting.SetLimit(runtime.GOMAXPROCS(0))
	start := 0
	for _, end := range ends {
		level := distances[start:end]
		sorting.Go(func() error {
			if ctx.Err() == nil {
				sortByWord(level)
			}
			return ctx.Err()
		})
		start = end
	}
	if err := sorting.Wait(); err != nil {
		return nil, err
	}
	return distances, nil
}

func sortByWord(level []Distance) {
	slices.SortFunc(level, func(a, b Distance) int { return strings.Compare(a.Word, b.Word) })
}

// flood shows visit a query whose forward wave is at each level around a word, for as long as it returns true.
func (s *Solver) flood(ctx context.Context, word string, visit func(*query) bool) error {
	root, err := s.lookUp(word)
	if err != nil {
		return err
	}
	ask := question{root, root, byWaves, hubGraph, s.filter}
	_, err = s.search(ctx, &ask, new(Result), func(q *query, ctx context.Context) (bool, error) {
		q.forward.Start(&q.space, q.source)
		for len(q.forward.Frontier()) > 0 && ctx.Err() == nil && visit(q) {
			q.forward.Advance(true)
		}
		return false, ctx.Err()
	})
	return err
}

// Hints says where each step from a word leads.
type Hints struct {
	// Result is that of [Solver.Steps].
	Result
	// Neighbors has the steps left from each, nearest first and then in
	// code-point order, with the Unreachable last. It is nil if there is no ladder.
	Neighbors []Distance
}

// Toward ranks the neighbours of a word by how near they are to a target.
func (s *Solver) Toward(ctx context.Context, word, target string) (Hints, error) {
	result, err := s.Steps(ctx, word, target)
	if err != nil || !result.Found() {
		return Hints{Result: result}, err
	}
	neighbors, err := s.Neighbors(word)
	if err != nil {
		return Hints{}, err
	}
	pending := map[string]bool{}
	for _, neighbor := range neighbors {
		pending[neighbor] = true
	}
	if s.moves.allows(result.From, result.To) {
		pending[result.To] = true // the target may be as rare as it likes
	}
	hints := Hints{Result: result}
	err = s.flood(ctx, target, func(q *query) bool {
		start := len(hints.Neighbors)
		for _, n := range q.forward.Frontier() {
			if reached := q.word(n); pending[reached] {
				hints.Neighbors = append(hints.Neighbors, Distance{reached, q.forward.Depth()})
				delete(pending, reached)
			}
		}
		sortByWord(hints.Neighbors[start:])
		return len(pending) > 0
	})
	if err != nil {
		return Hints{}, err
	}
	for _, stranded := range slices.Sorted(maps.Keys(pending)) {
		hints.Neighbors = append(hints.Neighbors, Distance{stranded, Unreachable})
	}
	return hints, nil
}
