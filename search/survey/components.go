package survey

import (
	"slices"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/moves"
)

// componentSizes returns the size of each component at the place of its first word, and 0 elsewhere.
func componentSizes(graph moves.Snapshot) []int32 {
	sizes := make([]int32, graph.Len())
	for word := range index.ID(graph.Len()) {
		sizes[graph.Component(word)]++
	}
	return sizes
}

// largestComponent returns the first word of the largest, or of the first of those.
func largestComponent(sizes []int32) index.ID {
	return index.ID(slices.Index(sizes, slices.Max(sizes)))
}
