package main

import (
	"fmt"
	"os"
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
func (s *session) drawLadder(ladder []string) {
	h := s.chooseHighlight()
	steps := len(ladder) - 1
	width := len(strconv.Itoa(steps))
	fmt.Fprintf(s.out, " %*s  %s\n", width, "", ladder[0])
	for step := 1; step <= steps; step++ {
		fmt.Fprintf(s.out, " %*d  %s\n", width, step, h.markStep(ladder[step-1], ladder[step]))
	}
	fmt.Fprintln(s.out, text.Plural(steps, "step"))
}

// markStep returns the word that a step lands on, with its new letter marked or its dropped one named.
func (h highlight) markStep(from, to string) string {
	old := spelling.Split(from)
	letters := spelling.Split(to)
	at := 0
	for at < min(len(old), len(letters)) && old[at] == letters[at] {
		at++
	}
	if len(letters) < len(old) {
		return to + "  (drops " + h.mark(old[at]) + ")"
	}
	letters[at] = h.mark(letters[at])
	return strings.Join(letters, "")
}

// drawTable aligns the rows to the right, except for the last cell of each,
// whose width in another script could not be known.
func (s *session) drawTable(rows [][]string) error {
	table := tabwriter.NewWriter(s.out, 0, 0, 2, ' ', tabwriter.AlignRight)
	for _, row := range rows {
		last := len(row) - 1
		line := strings.Join(row[:last], "\t") + "\t  " + row[last]
		fmt.Fprintln(table, strings.TrimRight(line, " "))
	}
	return table.Flush()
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
