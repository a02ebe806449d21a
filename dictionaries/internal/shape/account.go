package shape

import (
	"iter"
	"strings"
	"unicode/utf8"
)

// A Role is what a line is for, if it is not blank or a comment and no entry starts on it.
type Role string

// The roles, which package dictionaries documents.
const (
	Title        Role = "title"
	Header       Role = "header"
	EmptyRow     Role = "empty-row"
	Continuation Role = "continuation"
	Structure    Role = "structure"
)

// passOver counts some lines that have a role.
func (s *Summary) passOver(role Role, lines int) {
	if lines == 0 {
		return
	}
	if s.PassedOver == nil {
		s.PassedOver = map[Role]int{}
	}
	s.PassedOver[role] += lines
}

// note counts a line that has a role, and tells of the first few in words such as "a title".
func (s *Summary) note(l line, role Role, description string) {
	s.passOver(role, 1)
	if len(s.Notes) <= 2*maxTitleLines {
		s.Notes = append(s.Notes, l.noteAs(description))
	}
}

// filledLines yields the lines that are not blank, trimmed and with their numbers.
func filledLines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		lineNumber := 0
		for raw := range strings.Lines(text) {
			lineNumber++
			if trimmed := trim(raw); trimmed != "" && !yield(lineNumber, trimmed) {
				return
			}
		}
	}
}

func countFilledLines(text string) int {
	count := 0
	for range filledLines(text) {
		count++
	}
	return count
}

// cutLines returns the first lines of text, and the text with those left blank, so that the rest keep their numbers.
func cutLines(text string, count int) (top, rest string) {
	rest = text
	lines := 0
	for lines < count && rest != "" {
		lines++
		end := strings.IndexAny(rest, "\n"+unicodeLineEnds)
		if end < 0 {
			rest = ""
			break
		}
		_, size := utf8.DecodeRuneInString(rest[end:])
		rest = rest[end+size:]
	}
	top = unifyUnicodeLineEnds(text[:len(text)-len(rest)])
	return top, strings.Repeat("\n", lines) + rest
}

// SkippedLines yields the number and text of each line that [Options.SkipLines] left out, unless it is blank.
func (l *Layout) SkippedLines() iter.Seq2[int, string] { return filledLines(l.skipped) }

// countingStructure makes a layout count each line on which no entry starts as [Structure].
// It is for the shapes that are not read line by line.
func (d *detector) countingStructure(layout *Layout) *Layout {
	readEntries := layout.read
	layout.read = func(p *pass) {
		p.hasEntry = make([]bool, strings.Count(d.text, "\n")+2)
		readEntries(p)
		for lineNumber := range filledLines(d.text) {
			if !p.hasEntry[lineNumber] {
				p.passOver(Structure, 1)
			}
		}
	}
	return layout
}
