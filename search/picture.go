package search

import (
	"bufio"
	"errors"
	"fmt"
	"io"

	"github.com/wordladder/wordladder/search/internal/dot"
	"github.com/wordladder/wordladder/search/internal/engine"
)

const pictureHeader = `digraph ladders {
	rankdir=LR; nodesep=0.18; ranksep=0.35;
	node [shape=box, style="rounded,filled", fillcolor=white, color=gray60, fontname="Helvetica", height=0.3];
	edge [color=gray60, arrowsize=0.6];
`

const (
	chosenWordStyle = ` [fillcolor="#fde68a", color="#b45309", penwidth=1.6]`
	chosenStepStyle = ` [color="#b45309", penwidth=2.2, weight=10]`
)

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
	for step, column := range l.dag.WordsByStep() {
		l.drawColumn(out, step, column)
		for _, from := range column {
			l.drawSteps(out, step, from)
		}
	}
	fmt.Fprintln(out, "}")
	return out.Flush()
}

func (l *Ladders) drawColumn(out *bufio.Writer, step int, column []engine.Place) {
	fmt.Fprint(out, "\t{ rank=same;")
	for _, word := range column {
		style := ""
		if l.isChosen(word, step) {
			style = chosenWordStyle
		}
		fmt.Fprintf(out, " %s%s;", dot.Declare(l.dag.Word(word)), style)
	}
	fmt.Fprintln(out, " }")
}

func (l *Ladders) drawSteps(out *bufio.Writer, step int, from engine.Place) {
	for _, to := range l.dag.Successors(from) {
		style := ""
		if l.isChosen(from, step) && l.isChosen(to, step+1) {
			style = chosenStepStyle
		}
		fmt.Fprintf(out, "\t%s -> %s%s;\n", dot.Quote(l.dag.Word(from)), dot.Quote(l.dag.Word(to)), style)
	}
}
