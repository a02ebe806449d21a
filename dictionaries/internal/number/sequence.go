package number

import (
	"math"
	"strings"
)

// EnoughForAPattern is how many numbers it takes for their order to be no accident.
const EnoughForAPattern = 10

// A Sequence watches whole numbers go by, to tell row numbers and ranks from counts.
type Sequence struct {
	cells, numbers, ones, rises int
	first, last, highest        int64
	// distinct counts the different numbers, of those small enough for seen.
	distinct int
	seen     []uint64
}

// SequenceOf takes cells such as "12" and "12)".
func SequenceOf(cells []string) *Sequence {
	s := new(Sequence)
	for _, cell := range cells {
		cell = strings.TrimRight(cell, ".)")
		s.add(valueOf(cell, evidentDecimal(cell)))
	}
	return s
}

func (s *Sequence) add(value float64) {
	const largestRank = 1 << 26
	if s.cells++; value != math.Trunc(value) || math.Abs(value) >= 1<<53 {
		return
	}
	n := int64(value)
	switch {
	case s.numbers == 0:
		s.first = n
	case n == s.last+1:
		s.ones, s.rises = s.ones+1, s.rises+1
	case n > s.last:
		s.rises++
	}
	s.numbers, s.last, s.highest = s.numbers+1, n, max(s.highest, n)
	if n >= 0 && s.highest < largestRank {
		s.seen = append(s.seen, make([]uint64, max(0, int(n/64)+1-len(s.seen)))...)
		s.distinct += int(^s.seen[n/64] >> (n % 64) & 1)
		s.seen[n/64] |= 1 << (n % 64)
	}
}

// AlwaysRises reports whether each of three or more numbers is above the last.
func (s *Sequence) AlwaysRises() bool { return s.numbers > 2 && s.rises == s.numbers-1 }

// CountsRows reports whether the numbers go up in ones, but for a few gaps.
func (s *Sequence) CountsRows() bool {
	steps := s.numbers - 1
	return s.ones > 0 && 2*s.numbers >= s.cells &&
		(5*s.ones >= 4*steps || 2*s.ones > steps && s.AlwaysRises() && s.last-s.first <= 2*int64(steps))
}

// CouldBeRanks reports whether the numbers rise, or are nearly all of 1 to N in some order.
func (s *Sequence) CouldBeRanks() bool {
	return s.AlwaysRises() || s.numbers >= EnoughForAPattern && 4*s.highest <= 5*int64(s.numbers) && 10*s.distinct > 9*s.numbers
}
