package search

import (
	"slices"
	"testing"
)

func TestTraceAgreesWithBruteForce(t *testing.T) {
	forTrials(t, func(tr trial) {
		for _, algorithm := range algorithms() {
			tr.options.Algorithm = algorithm
			tr.checkTrace(tr.pick())
		}
	})
}

func (tr trial) checkTrace(to string) {
	const sampleSize = 8
	result, levels, err := tr.solver().Trace(tr.Context(), tr.from, to)
	must(tr, err)
	graph := tr.graphToward(to)
	distances := map[Side]map[string]int{
		FromStart:  graph.Distances(tr.from),
		FromTarget: graph.Distances(to),
	}
	depths := map[Side]int{}
	for i, level := range levels {
		depths[level.Side] = level.Depth
		// The naive solver stops in mid-level, as soon as it sees the target.
		if tr.options.Algorithm == Naive && i == len(levels)-1 {
			continue
		}
		want := wordsAt(distances[level.Side], level.Depth)
		sample := want[:min(len(want), sampleSize)]
		if level.Reached != len(want) || !slices.Equal(level.Sample, sample) {
			tr.fail("Trace", to, level, want)
		}
	}
	if result.Found() && depths[FromStart]+depths[FromTarget] != result.Steps {
		tr.fail("Trace", to, levels, result)
	}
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
