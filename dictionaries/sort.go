package dictionaries

import (
	"math"
	"math/bits"
)

// An extent is where an entry lies in the text of its length.
type extent struct {
	start, end uint32
	// entry is its number, in the order in which the entries came.
	entry uint32
}

// from returns the entry's text after its first depth bytes.
func (s extent) from(text string, depth uint32) string { return text[s.start+depth : s.end] }

// byteAt returns one byte of the entry, or 0 at its end. No word holds a zero byte.
func (s extent) byteAt(text string, depth uint32) byte {
	if s.start+depth == s.end {
		return 0
	}
	return text[s.start+depth]
}

// sortExtents sorts extents that agree in their first depth bytes, keeping equal
// ones in order. It is a radix sort, which on words is three times as fast as
// a sort that compares their long common prefixes again and again.
func sortExtents(text string, extents, scratch []extent, depth uint32) {
	const maxForInsertionSort = 24
	if len(extents) <= maxForInsertionSort {
		insertionSort(text, extents, depth)
		return
	}
	if isSorted(text, extents, depth) {
		return
	}

	var bucketSizes [256]uint32
	var previous byte
	inOrder := true
	for _, s := range extents {
		b := s.byteAt(text, depth)
		bucketSizes[b]++
		inOrder = inOrder && b >= previous
		previous = b
	}
	if !inOrder {
		var next [256]uint32
		for b := 1; b < len(next); b++ {
			next[b] = next[b-1] + bucketSizes[b-1]
		}
		for _, s := range extents {
			b := s.byteAt(text, depth)
			scratch[next[b]] = s
			next[b]++
		}
		copy(extents, scratch)
	}

	// The words that have ended are all equal, so their bucket is sorted.
	rest := extents[bucketSizes[0]:]
	for len(rest) > 0 {
		size := bucketSizes[rest[0].byteAt(text, depth)]
		sortExtents(text, rest[:size], scratch, depth+1)
		rest = rest[size:]
	}
}

// isSorted reports whether the extents are in order. That spares a list that is
// nearly sorted most of the passes, and on any other it fails at once.
func isSorted(text string, extents []extent, depth uint32) bool {
	for i := 1; i < len(extents); i++ {
		if extents[i-1].from(text, depth) > extents[i].from(text, depth) {
			return false
		}
	}
	return true
}

// insertionSort sorts a few extents. It takes one comparison for each that is in order already, as most are.
func insertionSort(text string, extents []extent, depth uint32) {
	for i, s := range extents {
		for i > 0 && extents[i-1].from(text, depth) > s.from(text, depth) {
			extents[i] = extents[i-1]
			i--
		}
		extents[i] = s
	}
}

// descendingKey returns an integer that is lower for a higher count.
func descendingKey(count float64) uint64 {
	const signBit = 1 << 63
	key := math.Float64bits(count)
	if key&signBit != 0 {
		return key // the bits of a negative number already grow as it falls
	}
	return key ^ (signBit - 1)
}

// commonestFirst returns the positions of the counts that are not NaN, from the
// highest count to the lowest. It is a radix sort too, on the bits that vary.
func commonestFirst(counts []float64) []uint32 {
	const (
		digitBits = 11
		radix     = 1 << digitBits
	)
	order := make([]uint32, 0, len(counts))
	var varyingBits uint64
	for i, count := range counts {
		if !math.IsNaN(count) {
			order = append(order, uint32(i))
			varyingBits |= descendingKey(count) ^ descendingKey(counts[order[0]])
		}
	}

	scratch := make([]uint32, len(order))
	for shift := bits.TrailingZeros64(varyingBits); varyingBits>>shift != 0; shift += digitBits {
		digitOf := func(i uint32) uint64 { return (descendingKey(counts[i]) >> shift) % radix }
		var next [radix + 1]uint32
		for _, i := range order {
			next[digitOf(i)+1]++
		}
		for digit := range radix {
			next[digit+1] += next[digit]
		}
		for _, i := range order {
			digit := digitOf(i)
			scratch[next[digit]] = i
			next[digit]++
		}
		order, scratch = scratch, order
	}
	return order
}
