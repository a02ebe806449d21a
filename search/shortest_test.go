package search

import (
	"math"
	"slices"
	"testing"
)

func TestShortestLaddersAgreeWithBruteForce(t *testing.T) {
	outcomes := map[Reason]int{}
	forTrials(t, func(tr trial) {
		for _, algorithm := range algorithms() {
			tr.options.Algorithm = algorithm
			solver := tr.solver()
			for range 6 {
				reason := tr.checkShortest(solver, tr.pick())
				outcomes[reason]++
			}
		}
	})
	for _, reason := range []Reason{"", UnknownWord, DifferentLengths, NotConnected, Filtered} {
		if outcomes[reason] < 50 {
			t.Errorf("the trials neglect the outcome %q: %v", reason, outcomes)
		}
	}
}

// checkShortest checks Shortest, Solve and Steps for one target, and returns why it has no ladder.
func (tr trial) checkShortest(solver *Solver, to string) Reason {
	want, reason := tr.shortestLadders(to)
	var commonest []string
	if reason == "" {
		commonest = slices.MinFunc(want, func(a, b []string) int { return tr.rankSum(a) - tr.rankSum(b) })
	}

	all, err := solver.Shortest(tr.Context(), tr.from, to)
	must(tr, err)
	if got := slices.Collect(all.All()); !slices.EqualFunc(got, want, slices.Equal) {
		tr.fail("Shortest", to, got, want)
	}
	if all.Count().Int64() != int64(len(want)) {
		tr.fail("Count", to, all.Count(), len(want))
	}

	solved, err := solver.Solve(tr.Context(), tr.from, to)
	must(tr, err)
	if solved.Reason != reason || solved.Steps != stepsOf(commonest) || !slices.Equal(solved.Ladder, commonest) {
		tr.fail("Solve", to, solved, commonest)
	}
	if unlisted := tr.words[tr.from] == 0; solved.Unlisted != unlisted {
		tr.fail("Unlisted", to, solved.Unlisted, unlisted)
	}

	counted, err := solver.Steps(tr.Context(), tr.from, to)
	must(tr, err)
	if counted.Reason != reason || counted.Steps != stepsOf(commonest) {
		tr.fail("Steps", to, counted, commonest)
	}
	return reason
}

func TestOutlineAgreesWithBruteForce(t *testing.T) {
	const widest = 2
	forTrials(t, func(tr trial) {
		to := tr.pick()
		ladders, _ := tr.shortestLadders(to)
		all, err := tr.solver().Shortest(t.Context(), tr.from, to)
		must(t, err)
		for step, rung := range all.Outline(widest) {
			laddersThrough := map[string]int{}
			for _, ladder := range ladders {
				laddersThrough[ladder[step]]++
			}
			words := len(laddersThrough)
			if len(rung.Words) != min(words, widest) || len(rung.Words)+rung.Others != words {
				tr.fail("Outline", to, rung, laddersThrough)
			}
			chosen := all.Ladder[step]
			if !slices.ContainsFunc(rung.Words, func(word RungWord) bool { return word.Word == chosen }) {
				tr.fail("Outline's chosen word", to, rung, chosen)
			}
			for _, word := range rung.Words {
				tr.checkRungWord(to, word, laddersThrough[word.Word], len(ladders))
			}
		}
	})
}

// checkRungWord checks a word of an outline, which so many of all the ladders pass through.
func (tr trial) checkRungWord(to string, word RungWord, through, all int) {
	if math.Abs(word.Share*float64(all)-float64(through)) > 1e-6 {
		tr.fail("Outline's share", to, word, float64(through)/float64(all))
	}
	for _, next := range word.Next {
		if !tr.graph.IsLadder([]string{word.Word, next}) {
			tr.fail("Outline's next words", to, word, tr.graph[word.Word])
		}
	}
}
