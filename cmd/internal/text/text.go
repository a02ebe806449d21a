// Package text makes words and numbers fit to show to a person.
package text

import (
	"strconv"
	"strings"
	"unicode"
)

// Printable replaces whatever could steer a terminal, tabs and line ends included.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		steersLayout := r > unicode.MaxLatin1 && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
		if unicode.IsControl(r) || steersLayout {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// Grouped returns 1234567 as 1,234,567.
func Grouped[N int | int64](n N) string {
	digits := strconv.FormatInt(int64(n), 10)
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}

// Plural returns a count with its noun: "1 word" or "2,000 words".
func Plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return Grouped(n) + " " + noun + "s"
}
