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
				components, largest = append(components, words), max(largest, len(words))
			}
		}
	}
	if largest == 0 {
		return nil, errors.New("no two such words are connected, so there is nothing to time")
	}
	var owners [][]string // each component, once for each of its words
	for _, words := range components {
		if len(words) >= min(largest, largeComponent) {
			owners = append(owners, slices.Repeat([][]string{words}, len(words))...)
		}
	}
	random := rand.New(rand.NewPCG(seed, 0))
	drawn := make([]Pair, count)
	for i := range drawn {
		words := owners[random.IntN(len(owners))]
		from := random.IntN(len(words))
		drawn[i] = Pair{words[from], words[(from+1+random.IntN(len(words)-1))%len(words)]}
	}
	return drawn, nil
}

func componentsOf(graph *index.Graph) [][]string {
	components := make([][]string, graph.Len())
	for word := range index.ID(graph.Len()) {
		if first := graph.Component(word); len(graph.Links(word)) > 0 {
			components[first] = append(components[first], graph.Word(word))
		}
	}
	return components
}
