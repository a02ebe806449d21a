package nearest

import (
	"math/bits"

	"github.com/wordladder/wordladder/index"
)

// mostMissing is the highest count that four bits hold. It stands for that or more.
const mostMissing = 15

// A counter counts up to mostMissing for each of 256 words, with one plane for each binary digit.
type counter [4][column / 64]uint64

// countMissingInGo counts, for each word, the rows that lack it.
func countMissingInGo(counters []counter, rows [][]uint64) {
	for c := range counters {
		for lane := range column / 64 {
			var ones, twos, fours, eights, over uint64
			for _, row := range rows {
				carry := ^row[c*(column/64)+lane]
				ones, carry = ones^carry, ones&carry
				twos, carry = twos^carry, twos&carry
				fours, carry = fours^carry, fours&carry
				eights, over = eights^carry, over|eights&carry
			}
			planes := &counters[c]
			planes[0][lane], planes[1][lane], planes[2][lane], planes[3][lane] = ones|over, twos|over, fours|over, eights|over
		}
	}
}

// appendCounted appends the words whose count is the one wanted.
func appendCounted(ids []index.ID, counters []counter, wanted int) []index.ID {
	flip := func(digit int) uint64 { return uint64(wanted>>digit&1) - 1 }
	ones, twos, fours, eights := flip(0), flip(1), flip(2), flip(3)
	for c := range counters {
		planes := &counters[c]
		counted := func(lane int) uint64 {
			return (planes[0][lane] ^ ones) & (planes[1][lane] ^ twos) & (planes[2][lane] ^ fours) & (planes[3][lane] ^ eights)
		}
		lanes := [column / 64]uint64{counted(0), counted(1), counted(2), counted(3)}
		if lanes[0]|lanes[1]|lanes[2]|lanes[3] == 0 {
			continue
		}
		for lane := range lanes {
			for found := lanes[lane]; found != 0; found &= found - 1 {
				ids = append(ids, index.ID(c*column+lane*64+bits.TrailingZeros64(found)))
			}
		}
	}
	return ids
}
