package records

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// lastTitleOf returns the line on which the title ends, or 0. A title is a few lines at the top that are underlined,
// or that are set apart from the rows by a blank line or a colon, and read as a heading where those do not.
func lastTitleOf(sample []Record) int {
	const mostLines = 5
	rows := rowsOf(sample)
	last := 0
	for i := range min(len(rows)-1, mostLines) {
		row := rows[i]
		next := rows[i+1]
		if isUnderlined(row, sample) {
			last = row.Line
			continue
		}
		if i == 0 && !readsAsHeading(row.Text) {
			return 0
		}
		isSetApart := next.Line > row.Line+1 || strings.HasSuffix(row.Text, ":")
		if isSetApart && !areAlike(rows[0].Text, next.Text) {
			return row.Line
		}
	}
	return last
}

func isUnderlined(row Record, sample []Record) bool {
	for _, record := range sample {
		if record.Line == row.Line+1 {
			return record.Kind == Structure && strings.Trim(record.Text, "=-_*~") == ""
		}
	}
	return false
}

// readsAsHeading reports whether a line is several words, of which the first is capitalised.
func readsAsHeading(line string) bool {
	line = strings.Trim(line, "\",;\t")
	return isTitleCase(line) && strings.Contains(line, " ")
}

func isTitleCase(text string) bool {
	first, size := utf8.DecodeRuneInString(text)
	second, _ := utf8.DecodeRuneInString(text[size:])
	return unicode.IsUpper(first) && !unicode.IsUpper(second)
}

// areAlike reports whether two lines could be rows of one list.
func areAlike(first, second string) bool {
	first = strings.TrimRight(first, ",;\t")
	for _, separator := range []string{"\t", ",", ";", " - ", ": "} {
		if strings.Contains(first, separator) && strings.Contains(second, separator) {
			return true
		}
	}
	return readsAsHeading(second) && !strings.ContainsAny(second, "\t,;")
}
