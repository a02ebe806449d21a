package records

import (
	"iter"
	"strings"
	"unicode"
)

// A splitter appends the cells of a line, which is not blank. It may take further lines from the scanner.
type splitter func(s *scanner, cells []string, line string) []string

func wholeLine(_ *scanner, cells []string, line string) []string { return append(cells, line) }

// A scanner turns lines into records.
type scanner struct {
	*document
	// current is the text from the start of the line in hand, and rest that from the next line on.
	current, rest string
	// continued counts the further lines that the row in hand has taken.
	continued int
	// verdict is what a splitter has found a row to be, if that is no row.
	verdict Kind
	quoted  *quotedReader
}

// scan yields the records of some lines, which come after so many others.
func (d *document) scan(text string, linesBefore int, split splitter) Part {
	return func(yield func(*Record) bool) {
		s := &scanner{document: d, rest: text}
		record := Record{Line: linesBefore}
		for s.rest != "" {
			var line string
			s.current = s.rest
			line, s.rest, _ = strings.Cut(s.rest, "\n")
			record.Line++
			if s.read(&record, line, split) && !yield(&record) {
				return
			}
			if s.continued > 0 && !s.yieldContinuations(&record, yield) {
				return
			}
		}
	}
}

func (s *scanner) yieldContinuations(row *Record, yield func(*Record) bool) bool {
	_, lines := cutLines(s.current, 1)
	for ; s.continued > 0; s.continued-- {
		var line string
		line, lines, _ = strings.Cut(lines, "\n")
		row.Line++
		if strings.TrimSpace(line) != "" && !yield(&Record{Kind: Continuation, Line: row.Line}) {
			return false
		}
	}
	return true
}

// read fills in the record of a line, unless that is blank.
func (s *scanner) read(record *Record, line string, split splitter) (exists bool) {
	line = strings.TrimPrefix(line, "\ufeff") // where files were joined
	record.Text = strings.TrimSpace(line)
	record.Cells = record.Cells[:0]
	if record.Text == "" {
		return false
	}
	record.Kind = s.kindOf(record)
	if record.Kind == Row && s.isMarked {
		record.Text = withoutMarker(record.Text)
		line = record.Text
	}
	if record.Kind == Row || record.Kind == Title || record.Kind == Comment && line[0] == '#' {
		s.verdict = Row
		record.Cells = split(s, record.Cells, line)
		if record.Kind == Row {
			record.Kind = s.verdict
		}
	}
	return true
}

func (s *scanner) kindOf(record *Record) Kind {
	line := record.Text
	isPlain := line[0] >= 'A' && line[0] != '`' && line[0] != '_' && line[0] != '|' && line[0] != '~'
	switch {
	case record.Line <= s.SkipLines:
		return SkippedLine
	case record.Line == s.headerLine:
		return Header
	case !isPlain && s.isComment(line):
		return Comment
	case !isPlain && s.isOnly(line, ",;|\t \""):
		return EmptyRow
	case !isPlain && (strings.HasPrefix(line, "```") || len(line) > 2 && s.isOnly(line, "=-_*~|:+ ")):
		return Structure
	case record.Line <= s.lastTitle:
		return Title
	default:
		return Row
	}
}

func (s *scanner) isComment(line string) bool {
	for _, start := range []string{"#", "//", ";;;", "; "} {
		if strings.HasPrefix(line, start) && !s.isLetter(rune(start[0])) {
			return !s.isOnly(line, "; ") || len(line) == len(";;;")
		}
	}
	return false
}

func (s *scanner) isOnly(line, signs string) bool {
	return strings.Trim(line, signs) == "" && !strings.ContainsAny(line, s.Letters)
}

// MayBeRow reports whether a comment could be a row whose first cell is such as #00ff00 or #N/A.
func (r *Record) MayBeRow() bool {
	return r.Kind == Comment && len(r.Cells) > 0 && len(r.Text) > 1 && r.Text[1] != ' ' && r.Text[1] != '#'
}

// withoutRemark cuts off a comment at the end of a line, and the spaces around what is left.
func (d *document) withoutRemark(line string) string {
	if at := strings.IndexByte(line, '#'); at > 0 && !d.isLetter('#') {
		if before := strings.TrimRightFunc(line[:at], unicode.IsSpace); len(before) < at && before != "" {
			line = before
		}
	}
	return strings.TrimSpace(line)
}

// table returns the table whose every row is one line.
func (d *document) table(description string, split splitter) *Table {
	return &Table{Description: description, Sample: d.sample(split), parts: d.parts(split)}
}

// parts cuts the text between lines, so that each entry is found by the processor that goes on to use it.
func (d *document) parts(split splitter) iter.Seq[Part] {
	const size = 96 << 10
	return func(yield func(Part) bool) {
		linesBefore := 0
		for rest := d.text; rest != ""; {
			_, after := cutLines(rest[min(size, len(rest)):], 1)
			text := rest[:len(rest)-len(after)]
			if !yield(d.scan(text, linesBefore, split)) {
				return
			}
			linesBefore += strings.Count(text, "\n")
			rest = after
		}
	}
}
