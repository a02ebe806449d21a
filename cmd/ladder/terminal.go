package main

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/wordladder/wordladder/cmd/internal/text"
	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// A highlight is what stands on each side of a letter to mark it.
type highlight struct{ before, after string }

func (h highlight) mark(letter string) string { return h.before + letter + h.after }

// chooseHighlight returns bold, underlined yellow, or brackets where colour is unwanted or will not work.
func (s *session) chooseHighlight() highlight {
	colorIsOff := os.Getenv("NO_COLOR") != "" || os.Getenv("TERM") == "dumb"
	if colorIsOff || !s.enableColor() {
		return highlight{before: "[", after: "]"}
	}
	return highlight{before: "\x1b[1;4;33m", after: "\x1b[0m"}
}

// drawLadder prints a word a line, with the letter that each step brings in marked.
// If the letters of the words' forms are given, the mark is among those, before the word.
func (s *session) drawLadder(ladder []string, forms [][]string) {
	h := s.chooseHighlight()
	steps := len(ladder) - 1
	width := len(strconv.Itoa(steps))
	var previous []string
	for step, word := range ladder {
		letters := spelling.Split(word)
		if forms != nil {
			letters = forms[step]
		}
		number := ""
		marked := letters
		remark := ""
		if step > 0 {
			number = strconv.Itoa(step)
			marked, remark = h.markStep(previous, letters)
		}
		shown := strings.Join(marked, "")
		if forms != nil {
			shown = strings.Join(marked, " ") + "   " + word
		}
		fmt.Fprintf(s.out, " %*s  %s%s\n", width, number, shown, remark)
		previous = letters
	}
	fmt.Fprintln(s.out, text.Plural(steps, "step"))
}

// markStep returns the letters that a step lands on, with the new one marked, or a remark if there is none.
func (h highlight) markStep(from, to []string) (marked []string, remark string) {
	at := 0
	for at < min(len(from), len(to)) && from[at] == to[at] {
		at++
	}
	if len(to) < len(from) {
		return to, "  (drops " + h.mark(from[at]) + ")"
	}
	if len(to) == len(from) && !slices.Equal(from[at+1:], to[at+1:]) {
		return to, "  (anagram)"
	}
	marked = slices.Clone(to)
	marked[at] = h.mark(to[at])
	return marked, ""
}

// drawTable aligns the rows to the right, except for the last cell of each,
// whose width in another script could not be known.
func (s *session) drawTable(rows [][]string) {
	table := tabwriter.NewWriter(s.out, 0, 0, 2, ' ', tabwriter.AlignRight)
	for _, row := range rows {
		last := len(row) - 1
		line := strings.Join(row[:last], "\t") + "\t  " + row[last]
		fmt.Fprintln(table, strings.TrimRight(line, " "))
	}
	_ = table.Flush() // finish reports the failure
}

// startProgress draws an empty bar, and returns the way to move it.
func (s *session) startProgress(label string) (update func(done, total int)) {
	s.drawProgress(label, 0, 1)
	return func(done, total int) { s.drawProgress(label, done, total) }
}

// drawProgress draws a bar on stderr, if that is a terminal.
func (s *session) drawProgress(label string, done, total int) {
	if !s.errIsTerminal {
		return
	}
	const width = 30
	share := float64(done) / float64(max(total, done, 1))
	filled := int(share * width)
	bar := strings.Repeat("#", filled) + strings.Repeat("-", width-filled)
	s.progressWidth, _ = fmt.Fprintf(s.stderr, "\r%s [%s] %3.0f%%", label, bar, 100*share)
}

func (s *session) clearProgress() {
	if s.progressWidth > 0 {
		fmt.Fprint(s.stderr, "\r"+strings.Repeat(" ", s.progressWidth)+"\r")
		s.progressWidth = 0
	}
}
