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

// Span names a few items that are in order, or else the first and the last of them.
func Span(items []string) string {
	const mostNamed = 5
	if len(items) > mostNamed {
		return items[0] + " to " + items[len(items)-1]
	}
	return strings.Join(items, ", ")
}

// A FaultsError is several faults, each to be told on a line of its own.
type FaultsError []string

func (e FaultsError) Error() string { return strings.Join(e, "; ") }

// Faults returns nil if there are none.
func Faults(faults []error) error {
	var lines FaultsError
	for _, fault := range faults {
		lines = append(lines, fault.Error())
	}
	if lines == nil {
		return nil
	}
	return lines
}
