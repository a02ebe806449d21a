package search

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/wordladder/wordladder/dictionaries/spelling"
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
	err := s.flood(ctx, word, func(steps int, level []string) bool {
		slices.Sort(level)
		for _, reached := range level {
			distances = append(distances, Distance{reached, steps})
		}
		return true
	})
	if err != nil {
		return nil, err
	}
	return distances, nil
}

// flood passes each level around a word to visit, for as long as it returns true.
func (s *Solver) flood(ctx context.Context, word string, visit func(steps int, level []string) bool) error {
	root, err := s.lookUp(word)
	if err != nil {
		return err
	}
	q := s.acquire()
	defer s.queries.Put(q)
	if err := q.open(root, root, quickToLoad); err != nil {
		return err
	}
	var level []string
	q.forward.Start(&q.space, q.source)
	for ; len(q.forward.Frontier()) > 0 && ctx.Err() == nil; q.forward.Advance(true) {
		level = level[:0]
		for _, n := range q.forward.Frontier() {
			level = append(level, q.word(n))
		}
		if !visit(q.forward.Depth(), level) {
			break
		}
	}
	return cmp.Or(q.failure, ctx.Err())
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
	if s.isStep(result.From, result.To) {
		pending[result.To] = true // the target may be as rare as it likes
	}
	hints := Hints{Result: result}
	err = s.flood(ctx, target, func(steps int, level []string) bool {
		level = slices.DeleteFunc(level, func(reached string) bool { return !pending[reached] })
		slices.Sort(level)
		for _, reached := range level {
			hints.Neighbors = append(hints.Neighbors, Distance{reached, steps})
			delete(pending, reached)
		}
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

// isStep reports whether one move turns one word into the other.
func (s *Solver) isStep(from, to string) bool {
	edit := spelling.Compare(from, to)
	return edit == spelling.Changed || s.numbering != nil && (edit == spelling.Added || edit == spelling.Removed)
}
