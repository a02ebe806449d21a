package shape

import (
	"slices"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/internal/literal"
)

// sampleOf returns the start of text and a few stretches from further on: the
// start of a sorted list is seldom typical of it.
func sampleOf(text string) string {
	const (
		stretches   = 4
		stretchSize = 16 << 10
	)
	if len(text) <= stretches*stretchSize {
		return text
	}
	// Lines that were skipped are blank, and must not fill the first stretch.
	if body := strings.TrimLeft(text, "\n"); len(body) < len(text) {
		return text[:len(text)-len(body)] + sampleOf(body)
	}
	var parts []string
	for i := range stretches {
		start := len(text) / stretches * i
		part := text[start : start+stretchSize]
		// Only whole lines are kept.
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

func (d *detector) sampleLines() []line { return slices.Collect(d.contentLines(d.sample, new(int))) }

// sampleBody returns the sample's lines below any title block.
func (d *detector) sampleBody() []line {
	lines := d.sampleLines()
	return lines[titleBlockSize(lines):]
}

// A sampled is anything of which a sample is judged.
type sampled interface {
	line | row | string | literal.Value
}

// fraction returns the fraction of items that pass the test, or 0 if there are none.
func fraction[T sampled](items []T, test func(T) bool) float64 {
	passed := 0
	for _, item := range items {
		if test(item) {
			passed++
		}
	}
	return float64(passed) / float64(max(len(items), 1))
}

// every reports whether there are items, and all of them pass the test.
func every[T sampled](items []T, test func(T) bool) bool {
	return fraction(items, test) == 1
}

// distinctFraction returns the fraction of items that are not repeats, or 0 if there are none.
func distinctFraction(items []string) float64 {
	distinct := make(map[string]bool, len(items))
	for _, item := range items {
		distinct[item] = true
	}
	return float64(len(distinct)) / float64(max(len(items), 1))
}
