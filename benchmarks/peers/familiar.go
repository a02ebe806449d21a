package main

import (
	"context"
	"fmt"
	"math/rand/v2"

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
	solver, err := search.New(ix, search.Options{})
	if err != nil {
		return err
	}
	tiers, err := ix.Tiers()
	if err != nil {
		return err
	}
	printHeader("Letters", "Connected pairs", "Mean extra steps", "At most two extra",
		"Shortest has a rare word", "Familiar has one")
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

// printDetours prints the row for one length. Words up to the first rank are
// everyday ones, and those from the second on are rare.
func printDetours(ctx context.Context, solver *search.Solver, words *index.Lexicon, everyday, rare int) error {
	var ends []string
	for id := range index.ID(words.Len()) {
		if words.Rank(id) <= everyday {
			ends = append(ends, words.Word(id))
		}
	}
	random := rand.New(rand.NewPCG(seed, 0))
	var connected, extraSteps, shortDetours, rareInShortest, rareInFamiliar int
	for range pairCount {
		from := ends[random.IntN(len(ends))]
		to := ends[random.IntN(len(ends))]
		shortest, err := solver.Solve(ctx, from, to)
		if err != nil {
			return err
		}
		familiar, err := solver.Familiar(ctx, from, to)
		if err != nil {
			return err
		}
		if shortest.Steps <= 0 {
			continue
		}
		connected++
		detour := familiar.Steps - shortest.Steps
		extraSteps += detour
		if detour <= 2 {
			shortDetours++
		}
		if worstRank(words, shortest.Ladder) >= rare {
			rareInShortest++
		}
		if worstRank(words, familiar.Ladder) >= rare {
			rareInFamiliar++
		}
	}
	percent := func(count int) string {
		return fmt.Sprintf("%.0f%%", 100*float64(count)/float64(connected))
	}
	printRow(
		showCount(len(ends[0])),
		showCount(connected),
		fmt.Sprintf("%.1f", float64(extraSteps)/float64(connected)),
		percent(shortDetours),
		percent(rareInShortest),
		percent(rareInFamiliar),
	)
	return nil
}

// worstRank returns the rank of the rarest word in a ladder.
func worstRank(words *index.Lexicon, ladder []string) int {
	worst := 0
	for _, word := range ladder {
		id, _ := words.Find(word)
		worst = max(worst, words.Rank(id))
	}
	return worst
}
