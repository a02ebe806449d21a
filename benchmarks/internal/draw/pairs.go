// Package draw draws the seeded pairs of words that every engine is timed on.
package draw

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/wordladder/wordladder/index"
)

// A Pair is two different words with a ladder between them.
type Pair struct{ From, To string }

var errNothingToTime = errors.New("no two such words are connected, so there is nothing to time")

// largeComponent is the fewest words in a component that is worth timing.
const largeComponent = 1000

// A component is some connected words of one graph.
type component struct {
	graph *index.Graph
	first index.ID
	size  int
	// members is filled when a pair is first drawn from it.
	members []index.ID
}

// Connected picks each start evenly from the components of 1,000 words or more, and
// its target from the same component. A dictionary with none so large gives
// its largest. With no lengths given, it draws from all.
func Connected(ctx context.Context, ix *index.Index, count int, seed uint64, lengths ...int) ([]Pair, error) {
	components, err := largeComponents(ctx, ix, lengths)
	if err != nil {
		return nil, err
	}
	words := 0
	ends := make([]int, len(components)) // the number of words up to the end of each
	for i, c := range components {
		words += c.size
		ends[i] = words
	}
	random := rand.New(rand.NewPCG(seed, 0))
	drawn := make([]Pair, count)
	for i := range drawn {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		at, _ := slices.BinarySearch(ends, random.IntN(words)+1)
		c := &components[at]
		from := random.IntN(c.size)
		offset := 1 + random.IntN(c.size-1) // never 0, so that the two differ
		drawn[i] = Pair{From: c.word(from), To: c.word((from + offset) % c.size)}
	}
	return drawn, nil
}

// largeComponents returns the components to draw from, by length and then by their first words.
func largeComponents(ctx context.Context, ix *index.Index, lengths []int) ([]component, error) {
	var components []component
	least := 2
	for _, l := range ix.Info().Lengths {
		if len(lengths) > 0 && !slices.Contains(lengths, l.Length) {
			continue
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		graph, err := ix.PatternGraph(l.Length)
		if err != nil {
			return nil, err
		}
		sizes := make([]int32, graph.Len())
		for word := range index.ID(graph.Len()) {
			sizes[graph.Component(word)]++
		}
		least = max(least, min(int(slices.Max(sizes)), largeComponent))
		for first, size := range sizes {
			if int(size) >= least {
				components = append(components, component{graph: graph, first: index.ID(first), size: int(size)})
			}
		}
	}
	if len(components) == 0 {
		return nil, errNothingToTime
	}
	return slices.DeleteFunc(components, func(c component) bool { return c.size < least }), nil
}

// word returns the component's nth word, in code-point order.
func (c *component) word(n int) string {
	for word := c.first; len(c.members) < c.size; word++ {
		if c.graph.Component(word) == c.first {
			c.members = append(c.members, word)
		}
	}
	return c.graph.Word(c.members[n])
}
