package survey

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search"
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
	node func(word string, rank int) string
	// edge is a template for fmt, which takes two names.
	edge string
	name func(word string) string
}

func syntaxOf(options ExportOptions, ranked bool) (syntax, error) {
	switch options.Format {
	case TSV:
		s := syntax{edge: "%s\t%s\n", name: func(word string) string { return word }}
		if options.Header {
			s.header = "source\ttarget\n"
		}
		return s, nil
	case DOT:
		node := func(word string, _ int) string { return "\t" + dot.Declare(word) + ";\n" }
		return syntax{"graph words {\n", "}\n", node, "\t%s -- %s;\n", dot.Quote}, nil
	case GraphML:
		return graphML(ranked), nil
	default:
		return syntax{}, fmt.Errorf("unknown graph format %q; choose tsv, dot or graphml", options.Format)
	}
}

// ExportOptions say what [ExportWith] writes.
type ExportOptions struct {
	Format Format
	// Header names the two columns of TSV, as source and target.
	Header bool
	// Length, Moves, Top and Avoid choose the graph, as in [Options].
	Length int
	Moves  search.Moves
	Top    int
	Avoid  []string
}

// Export streams the graph of one length, or of all if length is 0. Each edge
// appears once, with its words in code-point order.
func Export(ctx context.Context, w io.Writer, ix *index.Index, format Format, length int) error {
	return ExportWith(ctx, w, ix, ExportOptions{Format: format, Length: length})
}

// ExportWith is [Export] with more choices. Under edit moves an edge's shorter word comes first.
func ExportWith(ctx context.Context, w io.Writer, ix *index.Index, options ExportOptions) error {
	if w == nil {
		return errors.New("the writer is nil")
	}
	scope, err := newScope(ix, options.Length, search.Options{Moves: options.Moves, Top: options.Top, Avoid: options.Avoid})
	if err != nil {
		return err
	}
	s, err := syntaxOf(options, ix.Info().WorstRank > 1)
	if err != nil {
		return err
	}
	// A bufio.Writer keeps its first error, for the next write and for Flush.
	out := bufio.NewWriter(w)
	fmt.Fprint(out, s.header)
	for _, part := range scope.parts {
		graph, err := scope.graph(ctx, part.Length)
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

func (s syntax) write(ctx context.Context, out *bufio.Writer, graph graph) error {
	for word := index.ID(0); s.node != nil && int(word) < graph.Len(); word++ {
		fmt.Fprint(out, s.node(graph.Word(word), graph.Rank(word)))
	}
	var neighbors []index.ID
	for word := range index.ID(graph.Len()) {
		if err := ctx.Err(); err != nil {
			return err
		}
		neighbors = appendLater(neighbors[:0], graph, word)
		slices.Sort(neighbors)
		for _, other := range neighbors {
			if _, err := fmt.Fprintf(out, s.edge, s.name(graph.Word(word)), s.name(graph.Word(other))); err != nil {
				return err
			}
		}
	}
	return nil
}
