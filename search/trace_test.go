package search

import (
	"slices"
	"testing"
)

func TestTraceAgreesWithBruteForce(t *testing.T) {
	forTrials(t, func(tr trial) {
		to := tr.pick()
		visited := map[Algorithm]int{}
		for _, algorithm := range algorithms() {
			tr.options.Algorithm = algorithm
			visited[algorithm] = tr.checkTrace(to)
		}
		if visited[Naive] != visited[BFS] {
			tr.fail("Visited", to, visited[Naive], visited[BFS])
		}
	})
}

func (tr trial) checkTrace(to string) (wordsVisited int) {
	const sampleSize = 8
	result, levels, err := tr.solver().Trace(tr.Context(), tr.from, to)
	must(tr, err)
	graph := tr.graphToward(to)
	distances := map[Side]map[string]int{
		FromStart:  graph.Distances(tr.from),
		FromTarget: graph.Distances(to),
	}
	depths := map[Side]int{}
	visited := map[string]bool{}
	for _, level := range levels {
		depths[level.Side] = level.Depth
		want := wordsAt(distances[level.Side], level.Depth)
		sample := want[:min(len(want), sampleSize)]
		for _, word := range want {
			visited[word] = true
		}
		if level.Visited != len(visited) || level.Reached != len(want) || !slices.Equal(level.Sample, sample) {
			tr.fail("Trace", to, level, want)
		}
	}
	tr.options.Measured = true
	timed, err := tr.solver().Steps(tr.Context(), tr.from, to)
	must(tr, err)
	if result.Visited != len(visited) || timed.Visited != len(visited) {
		tr.fail("Visited", to, []int{result.Visited, timed.Visited}, len(visited))
	}
	if result.Found() && depths[FromStart]+depths[FromTarget] != result.Steps {
		tr.fail("Trace", to, levels, result)
	}
	return result.Visited
}

// wordsAt returns the words at one distance, in code-point order.
func wordsAt(distances map[string]int, depth int) []string {
	var words []string
	for word, steps := range distances {
		if steps == depth {
			words = append(words, word)
		}
	}
	slices.Sort(words)
	return words
}

func TestTheNaiveSolverCountsItsComparisons(t *testing.T) {
	solver, err := FromWords(t.Context(), []string{"hot", "dot", "dog", "lot", "log", "cog"}, Options{Algorithm: Naive})
	must(t, err)
	_, levels, err := solver.Trace(t.Context(), "hit", "cog")
	must(t, err)
	// hit meets all six and finds hot, which meets the other five.
	if !slices.Equal(levels[0].Comparisons, []int{6}) || !slices.Equal(levels[1].Comparisons, []int{5}) {
		t.Errorf("got %+v", levels)
	}
}
