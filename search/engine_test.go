package search

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/wordladder/wordladder/search/internal/oracle"
)

// A solveMethod is one of the Solver's methods that answer with a Result.
type solveMethod func(*Solver, context.Context, string, string) (Result, error)

// Working memory passes between solvers here, and must carry nothing over.
func TestDerivedSolversAnswerAsNewOnesDo(t *testing.T) {
	forTrials(t, func(tr trial) {
		base := solverFor(t, tr.index, Options{Top: 1})
		sequence := []Options{
			tr.options,
			{Moves: Edit},
			{Moves: Edit, Avoid: []string{tr.pick()}},
			{},
			tr.options,
		}
		for _, options := range sequence {
			derived, err := base.With(options)
			must(t, err)
			for _, solve := range []solveMethod{(*Solver).Solve, (*Solver).Familiar} {
				to := tr.pick()
				got, err := solve(derived, t.Context(), tr.from, to)
				must(t, err)
				want, err := solve(solverFor(t, tr.index, options), t.Context(), tr.from, to)
				must(t, err)
				if got.Reason != want.Reason || !slices.Equal(got.Ladder, want.Ladder) {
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
	const fewestChecks = 21
	random := rand.New(rand.NewPCG(1, 0))
	letters := []string{"a", "é", "q", "q\u0307"}
	words := oracle.Words{}
	for range 900 {
		var word strings.Builder
		for range 4 + random.IntN(3) {
			word.WriteString(letters[random.IntN(len(letters))])
		}
		words[word.String()] = 1
	}
	want := distancesOf(words.Graph("aaaa", "edit").Distances("aaaa"))
	ix := words.Index(t)

	for checks := int64(0); ; checks++ {
		solver := solverFor(t, ix, Options{Moves: Edit})
		ctx := &countdown{Context: t.Context()}
		ctx.left.Store(checks)
		_, err := solver.Distances(ctx, "aaaa")
		if err == nil && checks >= fewestChecks {
			return
		}
		if !errors.Is(err, context.Canceled) {
			t.Fatalf("cancelled after %d checks: %v", checks, err)
		}
		got, err := solver.Distances(t.Context(), "aaaa")
		if err != nil || !slices.Equal(got, want) {
			t.Fatalf("after a search cancelled at %d checks: %d of %d words, %v", checks, len(got), len(want), err)
		}
	}
}
