package search

import (
	"cmp"
	"maps"
	"slices"
	"testing"
)

func TestFamiliarAgreesWithBruteForce(t *testing.T) {
	forTrials(t, func(tr trial) {
		solver := tr.solver()
		for range 4 {
			to := tr.pick()
			var want []string
			_, reason := tr.shortestLadders(to)
			if reason == "" {
				want = tr.cheapestLadder(to)
			}
			got, err := solver.Familiar(t.Context(), tr.from, to)
			must(t, err)
			if got.Reason != reason || got.Steps != stepsOf(want) || !slices.Equal(got.Ladder, want) {
				tr.fail("Familiar", to, got, want)
			}
		}
	})
}

// cheapestLadder returns the best ladder by the cost that [Solver.Familiar] documents.
// It relaxes whole ladders until none improves.
func (tr trial) cheapestLadder(to string) []string {
	worstRank := slices.Max(slices.Collect(maps.Values(tr.words)))
	cost := func(ladder []string) int {
		return (worstRank-1)*len(ladder) + 3*(tr.rankSum(ladder)-len(ladder))
	}
	isBetter := func(a, b []string) bool {
		return cmp.Or(cost(a)-cost(b), len(a)-len(b), slices.Compare(a, b)) < 0
	}

	graph := tr.graphToward(to)
	best := map[string][]string{tr.from: {tr.from}}
	queue := []string{tr.from}
	for len(queue) > 0 {
		word := queue[0]
		queue = queue[1:]
		for _, next := range graph[word] {
			offer := append(slices.Clip(best[word]), next)
			if best[next] == nil || isBetter(offer, best[next]) {
				best[next] = offer
				queue = append(queue, next)
			}
		}
	}
	return best[to]
}
