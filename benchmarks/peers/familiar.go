package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/index/builtin"
	"github.com/wordladder/wordladder/search"
)

// measureDetours shows what --familiar costs and gains, between everyday words of the built-in English.
func measureDetours(ctx context.Context) error {
	ix, err := builtin.Open(ctx)
	if err != nil {
		return err
	}
	defer ix.Close()
	solver, solverErr := search.New(ix, search.Options{})
	tiers, tiersErr := ix.Tiers()
	if err := errors.Join(solverErr, tiersErr); err != nil {
		return err
	}
	printHeader("Letters", "Connected pairs", "Mean extra steps", "At most two extra", "Shortest has a rare word", "Familiar has one")
	for length := 4; length <= 6; length++ {
		words, err := ix.Lexicon(length)
		if err != nil {
			return err
		}
		// Everyday words are the first two tiers, and rare ones the last four.
		if err := printDetours(ctx, solver, words, tiers[1].Rank, tiers[4].Rank); err != nil {
			return err
		}
	}
	return nil
}

func printDetours(ctx context.Context, solver *search.Solver, words *index.Lexicon, everyday, rare int) error {
	var ends []string
	for id := range index.ID(words.Len()) {
		if words.Rank(id) <= everyday {
			ends = append(ends, words.Word(id))
		}
	}
	hasRare := func(r search.Result) float64 {
		return oneIf(slices.ContainsFunc(r.Ladder, func(word string) bool {
			id, _ := words.Find(word)
			return words.Rank(id) >= rare
		}))
	}
	random := rand.New(rand.NewPCG(seed, 0))
	var connected, extra, near, rareBefore, rareAfter float64
	for range pairCount {
		from, to := ends[random.IntN(len(ends))], ends[random.IntN(len(ends))]
		shortest, shortestErr := solver.Solve(ctx, from, to)
		familiar, familiarErr := solver.Familiar(ctx, from, to)
		if err := errors.Join(shortestErr, familiarErr); err != nil {
			return err
		}
		if shortest.Steps > 0 {
			detour := familiar.Steps - shortest.Steps
			connected, extra, near = connected+1, extra+float64(detour), near+oneIf(detour <= 2)
			rareBefore, rareAfter = rareBefore+hasRare(shortest), rareAfter+hasRare(familiar)
		}
	}
	percent := func(count float64) string { return fmt.Sprintf("%.0f%%", 100*count/connected) }
	printRow(showCount(len(ends[0])), showCount(int(connected)), fmt.Sprintf("%.1f", extra/connected), percent(near), percent(rareBefore), percent(rareAfter))
	return nil
}

func oneIf(condition bool) float64 {
	if condition {
		return 1
	}
	return 0
}
