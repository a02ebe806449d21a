package dictionaries

import (
	"slices"
	"strings"
)

// A span is where an entry lies in its pile's text, and its number.
type span struct{ start, end, number uint32 }

// sortSpans sorts spans that agree in their first depth bytes, keeping equal
// ones in order. It is a radix sort, which on words is three times as fast as
// a sort that compares their long common prefixes again and again.
func sortSpans(text string, spans, scratch []span, depth uint32) {
	const fewEnough = 24
	if len(spans) <= fewEnough {
		slices.SortStableFunc(spans, func(a, b span) int { return strings.Compare(text[a.start+depth:a.end], text[b.start+depth:b.end]) })
		return
	}
	// No word holds a zero byte, so that can stand for its end.
	byteOf := func(s span) byte {
		if s.start+depth == s.end {
			return 0
		}
		return text[s.start+depth]
	}
	var sizes [256]uint32
	inOrder, previous := true, byte(0)
	for _, s := range spans {
		b := byteOf(s)
		sizes[b]++
		inOrder, previous = inOrder && b >= previous, b
	}
	if !inOrder {
		var next [256]uint32
		for b := 1; b < len(next); b++ {
			next[b] = next[b-1] + sizes[b-1]
		}
		for _, s := range spans {
			b := byteOf(s)
			scratch[next[b]] = s
			next[b]++
		}
		copy(spans, scratch)
	}
	for rest := spans[sizes[0]:]; len(rest) > 0; {
		size := sizes[byteOf(rest[0])]
		sortSpans(text, rest[:size], scratch, depth+1)
		rest = rest[size:]
	}
}
