package dictionaries

import (
	"math"
	"math/bits"
)

// A span is where an entry lies in its length's text, and its number.
type span struct{ start, end, number uint32 }

// sortSpans sorts spans that agree in their first depth bytes, keeping equal
// ones in order. It is a radix sort, which on words is three times as fast as
// a sort that compares their long common prefixes again and again.
func sortSpans(text string, spans, scratch []span, depth uint32) {
	const fewEnough = 24
	if len(spans) <= fewEnough {
		insertionSort(text, spans, depth)
		return
	}
	if isSorted(text, spans, depth) {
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

// isSorted spares a list that is nearly in order most of the passes. On any other it fails at once.
func isSorted(text string, spans []span, depth uint32) bool {
	for i, s := range spans[1:] {
		if text[spans[i].start+depth:spans[i].end] > text[s.start+depth:s.end] {
			return false
		}
	}
	return true
}

// insertionSort takes one comparison for each span that is in order already, as most are.
func insertionSort(text string, spans []span, depth uint32) {
	for i, s := range spans {
		for ; i > 0 && text[spans[i-1].start+depth:spans[i-1].end] > text[s.start+depth:s.end]; i-- {
			spans[i] = spans[i-1]
		}
		spans[i] = s
	}
}

// commonestFirst returns the places of the counts that are not NaN, from the
// highest count to the lowest. It is a radix sort too, on the bits of each.
func commonestFirst(counts []float64) []uint32 {
	const digitBits, digits = 11, 1 << 11
	keyOf := func(place uint32) uint64 {
		key := math.Float64bits(counts[place])
		return key ^ ^uint64(int64(key)>>63)>>1 // the negative stay last, and the order of the rest is reversed
	}
	order := make([]uint32, 0, len(counts))
	var varying uint64
	for place, count := range counts {
		if !math.IsNaN(count) {
			order = append(order, uint32(place))
			varying |= keyOf(uint32(place)) ^ keyOf(order[0])
		}
	}
	scratch := make([]uint32, len(order))
	for shift := bits.TrailingZeros64(varying); shift < 64 && varying>>shift != 0; shift += digitBits {
		var next [digits + 1]uint32
		for _, place := range order {
			next[keyOf(place)>>shift%digits+1]++
		}
		for digit := range digits {
			next[digit+1] += next[digit]
		}
		for _, place := range order {
			digit := keyOf(place) >> shift % digits
			scratch[next[digit]] = place
			next[digit]++
		}
		order, scratch = scratch, order
	}
	return order
}
