package survey

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/dot"
)

// A Format is a way to write a graph.
type Format string

// The formats. DOT and GraphML keep the words that have no neighbour.
const (
	TSV     Format = "tsv" // two words and a tab on each line
	DOT     Format = "dot"
	GraphML Format = "graphml"
)

// A syntax spells out a format.
type syntax struct {
	header, footer string
	// node returns a word's line, and is nil if the format lists only edges.
	node func(word string) string
	// edge is a template for fmt, which takes two names.
	edge string
	name func(word string) string
}

func syntaxOf(format Format) (syntax, error) {
	switch format {
	case TSV:
		return syntax{edge: "%s\t%s\n", name: func(word string) string { return word }}, nil
	case DOT:
		node := func(word string) string { return "\t" + dot.Declare(word) + ";\n" }
		return syntax{"graph words {\n", "}\n", node, "\t%s -- %s;\n", dot.Quote}, nil
	case GraphML:
		return graphML(), nil
	default:
		return syntax{}, fmt.Errorf("unknown graph format %q; choose tsv, dot or graphml", format)
	}
}

// Export streams the graph of one length, or of all if length is 0. Each edge
// appears once, with its words in code-point order.
func Export(ctx context.Context, w io.Writer, ix *index.Index, format Format, length int) error {
	if w == nil {
		return errors.New("the writer is nil")
	}
	s, err := syntaxOf(format)
	if err != nil {
		return err
	}
	lengths, err := chooseLengths(ix, length)
	if err != nil {
		return err
	}
	// A bufio.Writer keeps its first error, for the next write and for Flush.
	out := bufio.NewWriter(w)
	fmt.Fprint(out, s.header)
	for _, l := range lengths {
		graph, err := ix.Graph(l.Length)
		if err != nil {
			return err
		}
		if err := s.write(ctx, out, graph); err != nil {
			return err
		}
	}
	fmt.Fprint(out, s.footer)
	return out.Flush()
}

func (s syntax) write(ctx context.Context, out *bufio.Writer, graph *index.Graph) error {
	for word := index.ID(0); s.node != nil && int(word) < graph.Len(); word++ {
		fmt.Fprint(out, s.node(graph.Word(word)))
	}
	var neighbors []index.ID
	for word := range index.ID(graph.Len()) {
		if err := ctx.Err(); err != nil {
			return err
		}
		neighbors = slices.DeleteFunc(graph.Neighbors(neighbors[:0], word), func(other index.ID) bool { return other < word })
		slices.Sort(neighbors)
		for _, other := range neighbors {
			if _, err := fmt.Fprintf(out, s.edge, s.name(graph.Word(word)), s.name(graph.Word(other))); err != nil {
				return err
			}
		}
	}
	return nil
}
