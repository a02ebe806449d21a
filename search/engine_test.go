package search

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/wordladder/wordladder/search/internal/oracle"
)

// Working memory passes between solvers here, and must carry nothing over.
func TestDerivedSolversAnswerAsNewOnesDo(t *testing.T) {
	forTrials(t, func(tr trial) {
		base := solverFor(t, tr.index, Options{Top: 1})
		for _, options := range []Options{tr.options, {Moves: Edit}, {Avoid: []string{tr.pick()}, Moves: Edit}, {}, tr.options} {
			derived, err := base.With(options)
			must(t, err)
			for _, find := range []func(*Solver, context.Context, string, string) (Result, error){(*Solver).Solve, (*Solver).Familiar} {
				to := tr.pick()
				got, gotErr := find(derived, t.Context(), tr.from, to)
				want, wantErr := find(solverFor(t, tr.index, options), t.Context(), tr.from, to)
				if must(t, errors.Join(gotErr, wantErr)); got.Reason != want.Reason || !slices.Equal(got.Ladder, want.Ladder) {
					tr.fail("With", to, got, want)
				}
			}
		}
	})
}

// countdown is a context that ends after it has been asked so many times.
type countdown struct {
	context.Context
	left atomic.Int64
}

func (c *countdown) Err() error {
	if c.left.Add(-1) < 0 {
		return context.Canceled
	}
	return nil
}

// The lengths are large enough to be looked up singly at first, then by their word sets, and then flattened.
func TestEditMovesSurviveCancellationAtAnyPoint(t *testing.T) {
	random, words := rand.New(rand.NewPCG(1, 0)), oracle.Words{}
	for range 900 {
		word := ""
		for range 4 + random.IntN(3) {
			word += []string{"a", "é", "q", "q\u0307"}[random.IntN(4)]
		}
		words[word] = 1
	}
	var want []Distance
	for word, steps := range words.Graph("aaaa", true).Distances("aaaa") {
		want = append(want, Distance{word, steps})
	}
	ix := words.Index(t)
	for patience := int64(0); ; patience++ {
		s, ctx := solverFor(t, ix, Options{Moves: Edit}), &countdown{Context: t.Context()}
		ctx.left.Store(patience)
		_, err := s.Distances(ctx, "aaaa")
		if err == nil && patience > 20 {
			return
		}
		got, againErr := s.Distances(t.Context(), "aaaa")
		if !errors.Is(err, context.Canceled) || againErr != nil || !slices.Equal(got, nearestFirst(want)) {
			t.Fatalf("after %d checks: %v, and then %d of %d words, %v", patience, err, len(got), len(want), againErr)
		}
	}
}
