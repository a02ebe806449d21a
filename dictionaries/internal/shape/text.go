package shape

import (
	"fmt"
	"strings"
	"unicode"
)

// A line is one line of a file, trimmed.
type line struct {
	number int
	text   string
	// indent is the space or tab that it starts with, or 0.
	indent byte
}

// noteAs returns a note which says that the line has a role, such as "a title".
func (l line) noteAs(role string) string {
	return fmt.Sprintf("line %d is %s: %s", l.number, role, Quote(l.text))
}

// unifyLineEnds turns \r\n, \r\r\n and any other \r into \n. It is faster than a [strings.Replacer].
func unifyLineEnds(text string) string {
	if !strings.Contains(text, "\r") {
		return text
	}
	var unified strings.Builder
	unified.Grow(len(text))
	for {
		before, after, found := strings.Cut(text, "\r")
		unified.WriteString(before)
		if !found {
			return unified.String()
		}
		if !strings.HasPrefix(after, "\n") && !strings.HasPrefix(after, "\r\n") {
			unified.WriteByte('\n')
		}
		text = after
	}
}

const unicodeLineEnds = "\u0085\u2028\u2029"

// unifyUnicodeLineEnds turns Unicode's other line ends into \n. It is not for JSON, whose strings may hold them.
func unifyUnicodeLineEnds(text string) string {
	for end := range strings.SplitSeq(unicodeLineEnds, "") {
		// The search for one byte is much the faster, and nearly always fails.
		if strings.IndexByte(text, end[0]) >= 0 {
			text = strings.ReplaceAll(text, end, "\n")
		}
	}
	return text
}

// trim removes white space from both ends, and the invisible characters that editors and joined files leave.
func trim(text string) string {
	isPlain := func(b byte) bool { return b > ' ' && b < 0x7f }
	if text != "" && isPlain(text[0]) && isPlain(text[len(text)-1]) {
		return text
	}
	return strings.TrimFunc(text, isInvisible)
}

func isInvisible(r rune) bool {
	const (
		byteOrderMark    = '\ufeff'
		zeroWidthSpace   = '\u200b'
		dosEndOfFile     = '\x1a'
		firstBidiControl = '\u061c'
	)
	switch r {
	case byteOrderMark, zeroWidthSpace, dosEndOfFile:
		return true
	}
	return unicode.IsSpace(r) || (r >= firstBidiControl && unicode.Is(unicode.Bidi_Control, r))
}

// unquote takes the quotation marks off an entry.
func unquote(text string) string {
	if isEnclosedBy(text, '"') {
		return trim(text[1 : len(text)-1])
	}
	return text
}

func isEnclosedBy(text string, mark byte) bool {
	return len(text) >= 2 && text[0] == mark && text[len(text)-1] == mark
}

func hasSpace(text string) bool { return strings.Contains(text, " ") }

// isUpper reports whether text has capitals, and no small letters.
func isUpper(text string) bool {
	return strings.ContainsFunc(text, unicode.IsUpper) && !strings.ContainsFunc(text, unicode.IsLower)
}

// isLower reports whether text has no capitals.
func isLower(text string) bool { return text == strings.ToLower(text) }

// lineCounter returns a function from offsets, which must not decrease, to line numbers.
func lineCounter(text string) func(offset int) int {
	lineNumber := 1
	countedTo := 0
	return func(offset int) int {
		lineNumber += strings.Count(text[countedTo:offset], "\n")
		countedTo = offset
		return lineNumber
	}
}
