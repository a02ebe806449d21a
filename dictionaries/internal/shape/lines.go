package shape

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/wordladder/wordladder/dictionaries/internal/literal"
)

type line struct {
	number int
	text   string
	// indent is the space or tab that it starts with, or 0.
	indent byte
}

func (l line) is(role string) string {
	return fmt.Sprintf("line %d is %s: %s", l.number, role, Quote(l.text))
}

func unifyLineEnds(text string) string {
	if !strings.Contains(text, "\r") {
		return text
	}
	return strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(text)
}

// unifyUnicodeLineEnds is kept from JSON, whose strings may hold these.
func unifyUnicodeLineEnds(text string) string {
	for _, end := range []string{"\u0085", "\u2028", "\u2029"} {
		// The search for one byte is much the faster, and nearly always fails.
		if strings.IndexByte(text, end[0]) >= 0 {
			text = strings.ReplaceAll(text, end, "\n")
		}
	}
	return text
}

// trim also removes the invisible characters that editors and joined files leave.
func trim(text string) string {
	isPlain := func(b byte) bool { return b > ' ' && b < 0x7f }
	if text != "" && isPlain(text[0]) && isPlain(text[len(text)-1]) {
		return text
	}
	return strings.TrimFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || r == '\ufeff' || r == '\u200b' || r == '\u200e' || r == '\u200f' || r == '\x1a'
	})
}

// unquote takes the quotation marks off an entry.
func unquote(text string) string {
	if last := len(text) - 1; last > 0 && text[0] == '"' && text[last] == '"' {
		return trim(text[1:last])
	}
	return text
}

func (d *detector) sampleLines() []line { return slices.Collect(d.contentLines(d.sample, new(int))) }

// sample returns the start of text and a few stretches from further on: the
// start of a sorted list is seldom typical of it.
func sample(text string) string {
	const stretch, stretches = 16 << 10, 4
	if len(text) <= stretch*stretches {
		return text
	}
	var parts []string
	for i := range stretches {
		part := text[len(text)/stretches*i:][:stretch]
		if i > 0 {
			_, part, _ = strings.Cut(part, "\n")
		}
		if end := strings.LastIndexByte(part, '\n'); end >= 0 {
			part = part[:end]
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, "\n")
}

// share returns the fraction of items that pass the test, or 0 if there are none.
func share[T line | row | string | literal.Value](items []T, test func(T) bool) float64 {
	passed := 0
	for _, item := range items {
		if test(item) {
			passed++
		}
	}
	return float64(passed) / float64(max(len(items), 1))
}

// distinctShare returns the fraction of items that are not repeats.
func distinctShare(items []string) float64 {
	seen := make(map[string]bool, len(items))
	return share(items, func(item string) bool {
		fresh := !seen[item]
		seen[item] = true
		return fresh
	})
}

// lineCounter returns a function from offsets, which must not decrease, to line numbers.
func lineCounter(text string) func(offset int) int {
	at, counted := 1, 0
	return func(offset int) int {
		at, counted = at+strings.Count(text[counted:offset], "\n"), offset
		return at
	}
}

// nearTop returns the first lines or rows, among which titles and a header are looked for.
func nearTop[T line | row](items []T) []T { return items[:min(len(items), maxTitleLines)] }

// linesAboveGap returns how many lines are above the first gap near the top, or 0 if there is no gap.
func linesAboveGap(lines []line) int {
	lines = nearTop(lines)
	for i := 1; i < len(lines); i++ {
		if lines[i].number > lines[i-1].number+1 {
			return i
		}
	}
	return 0
}
