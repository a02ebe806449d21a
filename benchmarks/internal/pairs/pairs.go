// Package pairs draws the seeded pairs of words that every engine is timed on.
package pairs

import (
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/wordladder/wordladder/index"
)

// A Pair is two different words with a ladder between them.
type Pair struct{ From, To string }

// largeComponent is the fewest words in a component that is worth timing.
const largeComponent = 1000

// Draw picks each start evenly from the components of 1,000 words or more, and
// its target from the same component. A dictionary with none so large gives
// its largest. With no lengths given, it draws from all.
func Draw(ix *index.Index, count int, seed uint64, lengths ...int) ([]Pair, error) {
	var components [][]string
	largest := 0
	for _, l := range ix.Info().Lengths {
		if len(lengths) > 0 && !slices.Contains(lengths, l.Length) {
			continue
		}
		graph, err := ix.Graph(l.Length)
		if err != nil {
			return nil, err
		}
		for _, words := range componentsOf(graph) {
			if len(words) > 1 {
				components = append(components, words)
				largest = max(largest, len(words))
			}
		}
	}
	if largest == 0 {
		return nil, errors.New("no two such words are connected, so there is nothing to time")
	}
	var weighted [][]string // each component, once for each of its words
	for _, words := range components {
		if len(words) >= min(largest, largeComponent) {
			weighted = append(weighted, slices.Repeat([][]string{words}, len(words))...)
		}
	}
	random := rand.New(rand.NewPCG(seed, 0))
	drawn := make([]Pair, count)
	for i := range drawn {
		words := weighted[random.IntN(len(weighted))]
		from := random.IntN(len(words))
		offset := 1 + random.IntN(len(words)-1) // never 0, so that the two differ
		to := (from + offset) % len(words)
		drawn[i] = Pair{From: words[from], To: words[to]}
	}
	return drawn, nil
}

// componentsOf returns the words of each component, at the ID of its first word.
// It leaves out the words that have no neighbours.
func componentsOf(graph *index.Graph) [][]string {
	components := make([][]string, graph.Len())
	for word := range index.ID(graph.Len()) {
		if len(graph.Links(word)) > 0 {
			first := graph.Component(word)
			components[first] = append(components[first], graph.Word(word))
		}
	}
	return components
}
