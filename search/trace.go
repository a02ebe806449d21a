package search

import (
	"context"
	"slices"

	"github.com/wordladder/wordladder/search/internal/wave"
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
	// Reached counts them, and Visited those of all the levels so far. A word
	// at which two sides meet counts for both.
	Reached int `json:"reached"`
	Visited int `json:"visited"`
	// Sample has the first few, in code-point order.
	Sample []string `json:"sample"`
}

// Trace is [Solver.Solve], with the levels of its search in the order in which
// it reached them. It searches even where the index knows that there is no ladder.
func (s *Solver) Trace(ctx context.Context, from, to string) (Result, []Level, error) {
	var t tracer
	result, err := s.answer(ctx, from, to, s.method(), func(q *query, ctx context.Context) (bool, error) {
		t.space = &q.space
		if t.add(FromStart, 0, []node{q.source}); q.algorithm == Bidirectional && q.source != q.target {
			t.add(FromTarget, 0, []node{q.target})
		}
		q.watch = func(w *wave.Wave) {
			side := FromStart
			if w == &q.backward {
				side = FromTarget
			}
			t.add(side, w.Depth(), w.Frontier())
		}
		defer func() { q.watch = nil }()
		found, err := q.findCommonest(ctx)
		if q.algorithm == Naive && q.source != q.target {
			t.addCandidates(q.naive.levels[1:])
		}
		return found, err
	})
	if err != nil {
		return Result{}, nil, err
	}
	return result, t.levels, nil
}

type tracer struct {
	space   *space
	levels  []Level
	visited int
}

func (t *tracer) add(side Side, depth int, nodes []node) {
	const sampled = 8
	sample := make([]string, 0, sampled+1)
	for _, n := range nodes {
		word := t.space.word(n)
		at, _ := slices.BinarySearch(sample, word)
		sample = slices.Insert(sample, at, word)[:min(len(sample)+1, sampled)]
	}
	t.visited += len(nodes)
	t.levels = append(t.levels, Level{side, depth, len(nodes), t.visited, sample})
}

func (t *tracer) addCandidates(levels [][]candidate) {
	for i, level := range levels {
		nodes := make([]node, len(level))
		for j, c := range level {
			nodes[j] = c.node
		}
		t.add(FromStart, 1+i, nodes)
	}
}
