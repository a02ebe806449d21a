package survey

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/wordladder/wordladder/dictionaries/cells"
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search"
	"github.com/wordladder/wordladder/search/internal/dot"
	"github.com/wordladder/wordladder/search/internal/moves"
)

// A Format is a way to write a graph.
type Format string

// The formats. DOT and GraphML keep the words that have no neighbour.
const (
	TSV     Format = "tsv" // two words and a tab on each line
	DOT     Format = "dot"
	GraphML Format = "graphml"
	// Components has a word and the number of its component on each line. The largest is 1.
	Components Format = "components"
)

func syntaxOf(options ExportOptions, ranked bool) (syntax, error) {
	switch options.Format {
	case TSV:
		s := syntax{edge: writeEdgeRow}
		if options.Header {
			s.header = "source\ttarget\n"
		}
		return s, nil
	case DOT:
		return syntax{
			header: "graph words {\n",
			footer: "}\n",
			node:   func(word index.Term) string { return "\t" + dot.Declare(word.Word) + ";\n" },
			edge:   edgeByTemplate("\t%s -- %s;\n", dot.Quote),
		}, nil
	case GraphML:
		return graphML(ranked), nil
	default:
		return syntax{}, fmt.Errorf("unknown graph format %q; choose tsv, dot, graphml or components", options.Format)
	}
}

func writeEdgeRow(out *bufio.Writer, from, to string) error {
	return cells.WriteRow(out, '\t', cells.Text(from), cells.Text(to))
}

// ExportOptions say what [ExportWith] writes.
type ExportOptions struct {
	Format Format
	// Header names the two columns of TSV or of Components.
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
	rules := search.Options{Moves: options.Moves, Top: options.Top, Avoid: options.Avoid}
	scope, err := newScope(ix, options.Length, rules)
	if err != nil {
		return err
	}
	if options.Format == Components {
		return scope.writeComponents(ctx, w, options.Header)
	}
	s, err := syntaxOf(options, ix.Info().WorstRank > 1)
	if err != nil {
		return err
	}
	// A bufio.Writer keeps its first error, for the next write and for Flush.
	out := bufio.NewWriter(w)
	fmt.Fprint(out, s.header)
	for _, part := range scope.parts {
		graph, err := scope.graph(ctx, part)
		if err != nil {
			return err
		}
		if err := writeGraph(ctx, out, s, graph); err != nil {
			return err
		}
	}
	fmt.Fprint(out, s.footer)
	return out.Flush()
}

// writeGraph writes the words of a graph, if the syntax lists them, and then its edges.
func writeGraph(ctx context.Context, out *bufio.Writer, s syntax, graph moves.Snapshot) error {
	if s.node != nil {
		for word := range index.ID(graph.Len()) {
			fmt.Fprint(out, s.node(graph.Term(word)))
		}
	}
	var neighbors []index.ID
	for word := range index.ID(graph.Len()) {
		if err := ctx.Err(); err != nil {
			return err
		}
		from := graph.Term(word)
		neighbors = appendLaterNeighbors(neighbors[:0], graph, word)
		slices.Sort(neighbors)
		for _, other := range neighbors {
			if err := s.writeEdge(out, from, graph.Term(other)); err != nil {
				return err
			}
		}
	}
	return nil
}

// writeEdge puts two words of one length in code-point order, which for forms is not that of their IDs.
func (s syntax) writeEdge(out *bufio.Writer, first, second index.Term) error {
	if first.Length == second.Length && first.Word > second.Word {
		first, second = second, first
	}
	return s.edge(out, first.Word, second.Word)
}

// appendLaterNeighbors appends the neighbours of a word that are numbered after it.
func appendLaterNeighbors(ids []index.ID, graph moves.Snapshot, word index.ID) []index.ID {
	links := graph.Links(word)
	for i, link := range links {
		others := links[i : i+1]
		if int(link) >= graph.Len() {
			others = graph.Links(link)
		}
		for _, other := range others {
			if other > word {
				ids = append(ids, other)
			}
		}
	}
	return ids
}
