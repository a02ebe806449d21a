package survey

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/cells"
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

// appendComponents appends the words of each component of a graph.
func appendComponents(components [][]string, graph moves.Snapshot) [][]string {
	sizes := componentSizes(graph)
	room := make([]string, graph.Len())
	places := make([]int, graph.Len()) // of each component, by its first word
	for word := range index.ID(graph.Len()) {
		first := graph.Component(word)
		if first == word {
			places[first] = len(components)
			components = append(components, room[:0:sizes[first]])
			room = room[sizes[first]:]
		}
		components[places[first]] = append(components[places[first]], graph.Term(word).Word)
	}
	return components
}

// writeComponents numbers those of all the scope's graphs together: by size, and then by their first words.
func (s *scope) writeComponents(ctx context.Context, w io.Writer, withHeader bool) error {
	var components [][]string
	for _, part := range s.parts {
		graph, err := s.graph(ctx, part)
		if err != nil {
			return err
		}
		components = appendComponents(components, graph)
	}
	for _, words := range components {
		slices.Sort(words)
	}
	slices.SortFunc(components, func(a, b []string) int {
		if len(a) != len(b) {
			return len(b) - len(a)
		}
		return strings.Compare(a[0], b[0])
	})

	out := bufio.NewWriter(w)
	if withHeader {
		fmt.Fprint(out, "word\tcomponent\n")
	}
	for i, words := range components {
		for _, word := range words {
			if err := cells.WriteRow(out, '\t', cells.Text(word), cells.Int(i+1)); err != nil {
				return err
			}
		}
	}
	return cmp.Or(ctx.Err(), out.Flush())
}
