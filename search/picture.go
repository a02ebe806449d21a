package search

import (
	"bufio"
	"errors"
	"fmt"
	"io"

	"github.com/wordladder/wordladder/search/internal/dot"
)

const pictureHeader = `digraph ladders {
	rankdir=LR; nodesep=0.18; ranksep=0.35;
	node [shape=box, style="rounded,filled", fillcolor=white, color=gray60, fontname="Helvetica", height=0.3];
	edge [color=gray60, arrowsize=0.6];
`

// WriteDOT draws all the ladders for Graphviz, with a column for each step and
// the ladder of the Result marked. It writes nothing if there is no ladder.
func (l *Ladders) WriteDOT(w io.Writer) error {
	if l.isEmpty() {
		return nil
	}
	if w == nil {
		return errors.New("the writer is nil")
	}
	// A bufio.Writer keeps its first error for Flush.
	out := bufio.NewWriter(w)
	fmt.Fprint(out, pictureHeader)
	drawn := make([]bool, len(l.words))
	for step, column := 0, []place{0}; len(column) > 0; step++ {
		l.drawColumn(out, step, column)
		var next []place
		for _, from := range column {
			for _, to := range l.successors(from) {
				style := ""
				if l.words[from] == l.Ladder[step] && l.words[to] == l.Ladder[step+1] {
					style = ` [color="#b45309", penwidth=2.2, weight=10]`
				}
				fmt.Fprintf(out, "\t%s -> %s%s;\n", dot.Quote(l.words[from]), dot.Quote(l.words[to]), style)
				if !drawn[to] {
					drawn[to], next = true, append(next, to)
				}
			}
		}
		l.sort(next)
		column = next
	}
	fmt.Fprintln(out, "}")
	return out.Flush()
}

func (l *Ladders) drawColumn(out *bufio.Writer, step int, column []place) {
	fmt.Fprint(out, "\t{ rank=same;")
	for _, at := range column {
		style := ""
		if l.words[at] == l.Ladder[step] {
			style = ` [fillcolor="#fde68a", color="#b45309", penwidth=1.6]`
		}
		fmt.Fprintf(out, " %s%s;", dot.Declare(l.words[at]), style)
	}
	fmt.Fprintln(out, " }")
}
