package search

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/wordladder/wordladder/dictionaries/parallel"
	"github.com/wordladder/wordladder/search/internal/engine"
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
//
// In an index of sounds it returns nothing for a spelling that is not listed.
func (s *Solver) Distances(ctx context.Context, word string) ([]Distance, error) {
	return s.DistancesUpTo(ctx, word, math.MaxInt)
}

// DistancesUpTo is [Solver.Distances] in bounded memory. It returns an error if there are more words than most.
func (s *Solver) DistancesUpTo(ctx context.Context, word string, most int) ([]Distance, error) {
	root, err := s.lookUp(word)
	if err != nil || root.Form == "" {
		return nil, err
	}
	var distances []Distance
	var levelEnds []int
	areTooMany := false
	err = s.engine.Explore(ctx, s.rules, root, func(level engine.Level) bool {
		areTooMany = level.Len() > most-len(distances)
		if areTooMany {
			return false
		}
		for i := range level.Len() {
			distances = append(distances, Distance{Word: level.Word(i), Steps: level.Depth})
		}
		levelEnds = append(levelEnds, len(distances))
		return true
	})
	if err != nil {
		return nil, err
	}
	if areTooMany {
		return nil, fmt.Errorf("%q reaches more words than the limit of %d; ask for less", root.Word, most)
	}
	if err := sortLevels(ctx, distances, levelEnds); err != nil {
		return nil, err
	}
	return distances, nil
}

// sortLevels sorts the levels side by side, since sorting millions of words takes longer than finding them.
func sortLevels(ctx context.Context, distances []Distance, levelEnds []int) error {
	var sorting errgroup.Group
	sorting.SetLimit(parallel.Jobs(0))
	start := 0
	for _, end := range levelEnds {
		level := distances[start:end]
		sorting.Go(func() error {
			if ctx.Err() == nil {
				sortByWord(level)
			}
			return ctx.Err()
		})
		start = end
	}
	return sorting.Wait()
}

func sortByWord(level []Distance) {
	slices.SortFunc(level, func(a, b Distance) int { return strings.Compare(a.Word, b.Word) })
}
