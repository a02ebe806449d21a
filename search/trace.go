package search

import (
	"context"
	"slices"

	"github.com/wordladder/wordladder/search/internal/engine"
)

// A Side is the end from which a search spreads.
type Side string

// The sides.
const (
	FromStart  Side = "start"
	FromTarget Side = "target"
)

// A Level is the words that a search reached at one distance from one end.
type Level struct {
	Side  Side `json:"side"`
	Depth int  `json:"depth"`
	// Reached counts them, and Met those of them that the other side had reached already.
	Reached int `json:"reached"`
	Met     int `json:"met,omitempty"`
	// Visited is [Result.Visited] so far.
	Visited int `json:"visited"`
	// Sample has the first few, in code-point order.
	Sample []string `json:"sample"`
	// Comparisons has, for the naive solver, how many words it compared each of those with.
	Comparisons []int `json:"comparisons,omitempty"`
}

// Trace is [Solver.Solve], with the levels of its search in the order in which
// it reached them. It searches even where the index knows that there is no ladder.
func (s *Solver) Trace(ctx context.Context, from, to string) (Result, []Level, error) {
	query, err := s.newQuery(ctx, from, to)
	if err != nil {
		return Result{}, nil, err
	}
	var levels []Level
	visited := 0
	answer, err := s.engine.Trace(ctx, query, func(level engine.Level) {
		side := FromStart
		if level.FromTarget {
			side = FromTarget
		}
		visited += level.Len() - level.Met
		sample, comparisons := sampleOf(level)
		levels = append(levels, Level{
			Side:        side,
			Depth:       level.Depth,
			Reached:     level.Len(),
			Visited:     visited,
			Met:         level.Met,
			Sample:      sample,
			Comparisons: comparisons,
		})
	})
	if err != nil {
		return Result{}, nil, err
	}
	return resultOf(query, answer), levels, nil
}

// sampleOf returns a level's first few words in code-point order, without sorting them all.
func sampleOf(level engine.Level) (sample []string, comparisons []int) {
	const size = 8
	sample = make([]string, 0, size+1)
	for i := range level.Len() {
		word := level.Word(i)
		at, _ := slices.BinarySearch(sample, word)
		sample = slices.Insert(sample, at, word)
		sample = sample[:min(len(sample), size)]
		if count, isNaive := level.Comparisons(i); isNaive {
			comparisons = slices.Insert(comparisons, at, count)[:len(sample)]
		}
	}
	return sample, comparisons
}
