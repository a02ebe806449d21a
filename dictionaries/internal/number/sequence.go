package number

import (
	"math"
	"strings"
)

// EnoughForAPattern is how many numbers it takes for their order to be no accident.
const EnoughForAPattern = 10

// A Sequence watches whole numbers go by, to tell row numbers and ranks from counts.
type Sequence struct {
	// cells counts all that went by, and numbers those that were whole numbers.
	cells, numbers int
	// rises counts the numbers that were above the one before, and risesByOne those that were just 1 above.
	rises, risesByOne    int
	first, last, highest int64
	// distinct counts the different numbers, of those small enough for the bit set seen.
	distinct int
	seen     []uint64
}

// SequenceOf returns the sequence of cells such as "12" and "12)".
func SequenceOf(cells []string) *Sequence {
	s := new(Sequence)
	for _, cell := range cells {
		cell = strings.TrimRight(cell, ".)")
		s.add(valueOf(cell, evidentDecimal(cell)))
	}
	return s
}

func (s *Sequence) add(value float64) {
	const (
		largestExact = 1 << 53
		largestRank  = 1 << 26
	)
	s.cells++
	if value != math.Trunc(value) || math.Abs(value) >= largestExact {
		return
	}
	n := int64(value)
	switch {
	case s.numbers == 0:
		s.first = n
	case n == s.last+1:
		s.rises++
		s.risesByOne++
	case n > s.last:
		s.rises++
	}
	s.numbers++
	s.last = n
	s.highest = max(s.highest, n)
	if n >= 0 && s.highest < largestRank {
		s.markSeen(n)
	}
}

func (s *Sequence) markSeen(n int64) {
	index := int(n / 64)
	bit := uint64(1) << (n % 64)
	if missing := index + 1 - len(s.seen); missing > 0 {
		s.seen = append(s.seen, make([]uint64, missing)...)
	}
	if s.seen[index]&bit == 0 {
		s.seen[index] |= bit
		s.distinct++
	}
}

// AlwaysRises reports whether each of three or more numbers is above the last.
func (s *Sequence) AlwaysRises() bool { return s.numbers > 2 && s.rises == s.numbers-1 }

// CountsRows reports whether the numbers go up in ones, but for a few gaps.
func (s *Sequence) CountsRows() bool {
	if s.risesByOne == 0 || 2*s.numbers < s.cells {
		return false
	}
	steps := s.numbers - 1
	nearlyAllByOne := 5*s.risesByOne >= 4*steps
	mostByOne := 2*s.risesByOne > steps
	hasSmallGaps := s.AlwaysRises() && s.last-s.first <= 2*int64(steps)
	return nearlyAllByOne || (mostByOne && hasSmallGaps)
}

// CouldBeRanks reports whether the numbers rise, or are nearly all of 1 to N in some order.
func (s *Sequence) CouldBeRanks() bool {
	if s.AlwaysRises() {
		return true
	}
	areDense := 4*s.highest <= 5*int64(s.numbers)
	areDistinct := 10*s.distinct > 9*s.numbers
	return s.numbers >= EnoughForAPattern && areDense && areDistinct
}
