package search

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/wordladder/wordladder/dictionaries/parallel"
	"github.com/wordladder/wordladder/search/internal/engine"
	"github.com/wordladder/wordladder/search/internal/moves"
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
	// Each level is sorted while the next is sought, since sorting millions of words takes as long as finding them.
	var sorting errgroup.Group
	sorting.SetLimit(parallel.Jobs(0))
	var levels [][]Distance
	words := 0
	detail := moves.HubLinks
	if most == math.MaxInt {
		detail = moves.FloodLinks
	}
	err = s.engine.Explore(ctx, s.rules, root, detail, func(level engine.Level) bool {
		words += level.Len()
		if words > most {
			return false
		}
		distances := make([]Distance, level.Len())
		for i := range distances {
			distances[i] = Distance{Word: level.Word(i), Steps: level.Depth}
		}
		levels = append(levels, distances)
		sorting.Go(func() error {
			sortByWord(distances)
			return ctx.Err()
		})
		return true
	})
	if err := cmp.Or(sorting.Wait(), err); err != nil {
		return nil, err
	}
	if words > most {
		return nil, fmt.Errorf("%q reaches more words than the limit of %d; ask for less", root.Word, most)
	}
	return slices.Concat(levels...), nil
}

func sortByWord(level []Distance) {
	slices.SortFunc(level, func(a, b Distance) int { return strings.Compare(a.Word, b.Word) })
}
