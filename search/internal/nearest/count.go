package nearest

import (
	"math/bits"

	"github.com/wordladder/wordladder/index"
)

// maxMissing is the highest count that four bits hold. It stands for that or more.
const maxMissing = 15

const (
	// wordsPerCounter is how many bits of a bitmap are read at a time: one AVX2 vector.
	wordsPerCounter = 256
	// lanesPerCounter is how many uint64s those bits fill.
	lanesPerCounter = wordsPerCounter / 64
)

// A counter holds a count of up to maxMissing for each of 256 words. It is bit
// sliced: counter[d] has binary digit d of all the counts.
type counter [4][lanesPerCounter]uint64

// countMissingInGo counts, for each word, the bitmaps that lack it. It is a
// ripple-carry adder that works on 64 words at once.
func countMissingInGo(counters []counter, bitmaps [][]uint64) {
	for c := range counters {
		for lane := range lanesPerCounter {
			var ones, twos, fours, eights, overflow uint64
			for _, bitmap := range bitmaps {
				carry := ^bitmap[c*lanesPerCounter+lane]
				ones, carry = halfAdd(ones, carry)
				twos, carry = halfAdd(twos, carry)
				fours, carry = halfAdd(fours, carry)
				eights, carry = halfAdd(eights, carry)
				overflow |= carry
			}
			// A count that has overflowed becomes maxMissing.
			digits := &counters[c]
			digits[0][lane] = ones | overflow
			digits[1][lane] = twos | overflow
			digits[2][lane] = fours | overflow
			digits[3][lane] = eights | overflow
		}
	}
}

// halfAdd adds each bit of a to the same bit of b.
func halfAdd(a, b uint64) (sum, carry uint64) { return a ^ b, a & b }

// appendCounted appends the words whose count is the one wanted.
func appendCounted(ids []index.ID, counters []counter, wanted int) []index.ID {
	// XOR with one of these leaves a bit set for each word whose digit is the wanted one.
	flipOnes := invertIfClear(wanted, 0)
	flipTwos := invertIfClear(wanted, 1)
	flipFours := invertIfClear(wanted, 2)
	flipEights := invertIfClear(wanted, 3)
	for c := range counters {
		digits := &counters[c]
		equal := func(lane int) uint64 {
			return (digits[0][lane] ^ flipOnes) &
				(digits[1][lane] ^ flipTwos) &
				(digits[2][lane] ^ flipFours) &
				(digits[3][lane] ^ flipEights)
		}
		lanes := [lanesPerCounter]uint64{equal(0), equal(1), equal(2), equal(3)}
		if lanes[0]|lanes[1]|lanes[2]|lanes[3] == 0 {
			continue
		}
		for lane := range lanes {
			first := c*wordsPerCounter + lane*64
			for found := lanes[lane]; found != 0; found &= found - 1 {
				ids = append(ids, index.ID(first+bits.TrailingZeros64(found)))
			}
		}
	}
	return ids
}

// invertIfClear returns all ones if a binary digit of count is 0, and otherwise 0.
func invertIfClear(count, digit int) uint64 { return uint64(count>>digit&1) - 1 }
