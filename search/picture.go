package search

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"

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
	changeStyle     = ` [label=%s, fontname="Helvetica", fontsize=10]`
)

// WriteDOT draws all the ladders for Graphviz, with a column for each step and
// the ladder of the Result marked. It writes nothing if there is no ladder.
// Where the index's rules make forms, each step is labelled with the letter that it changes.
func (l *Ladders) WriteDOT(w io.Writer) error {
	if l.isEmpty() {
		return nil
	}
	if w == nil {
		return errors.New("the writer is nil")
	}
	letters, err := l.lettersByWord()
	if err != nil {
		return err
	}
	// A bufio.Writer keeps its first error for Flush.
	out := bufio.NewWriter(w)
	fmt.Fprint(out, pictureHeader)
	for step, column := range l.dag.WordsByStep() {
		l.drawColumn(out, step, column)
		for _, from := range column {
			l.drawSteps(out, step, from, letters)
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

func (l *Ladders) drawSteps(out *bufio.Writer, step int, from engine.Place, letters map[engine.Place][]string) {
	for _, to := range l.dag.Successors(from) {
		style := ""
		if l.isChosen(from, step) && l.isChosen(to, step+1) {
			style = chosenStepStyle
		}
		if letters != nil {
			style += fmt.Sprintf(changeStyle, dot.Quote(describeChange(letters[from], letters[to])))
		}
		fmt.Fprintf(out, "\t%s -> %s%s;\n", dot.Quote(l.dag.Word(from)), dot.Quote(l.dag.Word(to)), style)
	}
}

// lettersByWord returns the letters of each word's form, or nil if those are plain from its spelling.
func (l *Ladders) lettersByWord() (map[engine.Place][]string, error) {
	if !l.index.Info().Spelling.HasForms() {
		return nil, nil
	}
	letters := map[engine.Place][]string{}
	for _, word := range slices.Concat(l.dag.WordsByStep()...) {
		term, err := l.index.Lookup(l.dag.Word(word))
		if err != nil {
			return nil, err
		}
		letters[word] = l.index.Letters(term)
	}
	return letters, nil
}

// describeChange returns "a→o", "+s", "−s" or "anagram" for the letters of two words that are one step apart.
func describeChange(from, to []string) string {
	at := 0
	for at < min(len(from), len(to)) && from[at] == to[at] {
		at++
	}
	switch {
	case len(to) > len(from):
		return "+" + to[at]
	case len(to) < len(from):
		return "−" + from[at]
	case !slices.Equal(from[at+1:], to[at+1:]):
		return "anagram"
	default:
		return from[at] + "→" + to[at]
	}
}
