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

// drawLadder prints a word a line, with the letter that each step brings in marked.
func (s *session) drawLadder(ladder []string) {
	before, after := "\x1b[1;4;33m", "\x1b[0m"
	if os.Getenv("NO_COLOR") != "" || os.Getenv("TERM") == "dumb" || !s.enableColor() {
		before, after = "[", "]"
	}
	width := len(strconv.Itoa(len(ladder) - 1))
	fmt.Fprintf(s.out, " %*s  %s\n", width, "", ladder[0])
	for step := 1; step < len(ladder); step++ {
		old, letters := spelling.Split(ladder[step-1]), spelling.Split(ladder[step])
		at := 0
		for at < len(old) && at < len(letters) && old[at] == letters[at] {
			at++
		}
		if len(letters) < len(old) {
			letters = append(letters, "  (drops ", before+old[at]+after, ")")
		} else {
			letters[at] = before + letters[at] + after
		}
		fmt.Fprintf(s.out, " %*d  %s\n", width, step, strings.Join(letters, ""))
	}
	fmt.Fprintln(s.out, text.Plural(len(ladder)-1, "step"))
}

// drawTable aligns the rows to the right, except for the last cell of each,
// whose width in another script could not be known.
func (s *session) drawTable(rows [][]string) error {
	table := tabwriter.NewWriter(s.out, 0, 0, 2, ' ', tabwriter.AlignRight)
	for _, row := range rows {
		last := len(row) - 1
		fmt.Fprintln(table, strings.TrimRight(strings.Join(row[:last], "\t")+"\t  "+row[last], " "))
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
	const width = 30
	share := float64(done) / float64(max(total, done, 1))
	filled := int(share * width)
	if s.errIsTerminal {
		s.progressWidth, _ = fmt.Fprintf(s.stderr, "\r%s [%s%s] %3.0f%%", label, strings.Repeat("#", filled), strings.Repeat("-", width-filled), 100*share)
	}
}

func (s *session) clearProgress() {
	if s.progressWidth > 0 {
		fmt.Fprint(s.stderr, "\r"+strings.Repeat(" ", s.progressWidth)+"\r")
		s.progressWidth = 0
	}
}
