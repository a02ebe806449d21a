package survey

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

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

// A syntax spells out a format. Its node and edge are templates for fmt.
type syntax struct {
	header, node, edge, footer string
	quote                      func(word string) string
}

func syntaxOf(format Format) (syntax, error) {
	switch format {
	case TSV:
		return syntax{edge: "%s\t%s\n", quote: func(word string) string { return word }}, nil
	case DOT:
		return syntax{"graph words {\n", "\t%s;\n", "\t%s -- %s;\n", "}\n", dot.Quote}, nil
	case GraphML:
		return syntax{
			header: `<?xml version="1.0" encoding="UTF-8"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
<key id="name" for="node" attr.name="name" attr.type="string"/>
<graph id="words" edgedefault="undirected">
`,
			node:   `<node id="%s"><data key="name">%[1]s</data></node>` + "\n",
			edge:   `<edge source="%s" target="%s"/>` + "\n",
			footer: "</graph>\n</graphml>\n",
			quote:  strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;").Replace,
		}, nil
	default:
		return syntax{}, fmt.Errorf("unknown graph format %q; choose tsv, dot or graphml", format)
	}
}

// Export streams the graph of one length, or of all if length is 0. Each edge
// appears once, with its words in code-point order.
func Export(ctx context.Context, w io.Writer, ix *index.Index, format Format, length int) error {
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
	for word := index.ID(0); s.node != "" && int(word) < graph.Len(); word++ {
		fmt.Fprintf(out, s.node, s.quote(graph.Word(word)))
	}
	var neighbors []index.ID
	for word := range index.ID(graph.Len()) {
		if err := ctx.Err(); err != nil {
			return err
		}
		neighbors = slices.DeleteFunc(graph.Neighbors(neighbors[:0], word), func(other index.ID) bool { return other < word })
		slices.Sort(neighbors)
		for _, other := range neighbors {
			if _, err := fmt.Fprintf(out, s.edge, s.quote(graph.Word(word)), s.quote(graph.Word(other))); err != nil {
				return err
			}
		}
	}
	return nil
}
