package nearest

import "github.com/wordladder/wordladder/index"

// A scan is one query's way through one table.
type scan struct {
	*table
	pattern  pattern
	rows     [][]uint64
	counters []counter
	// certain is the part of the bound that is the same for every word, and
	// taken is how many values of the counters have been dealt with.
	certain, taken int
}

func (s *scan) begin(letters []string) {
	s.pattern.reset(len(letters))
	s.rows, s.certain, s.taken = s.rows[:0], max(0, s.length-len(letters)), 0
	var seen [classes]uint8
	for place, letter := range letters {
		number, known := s.numbers[letter]
		if !known {
			s.certain++
			continue
		}
		s.pattern.set(place, byte(number))
		if class := number % classes; seen[class] < repeats {
			if row := s.having[class][seen[class]]; row != nil {
				s.rows = append(s.rows, row)
			} else {
				s.certain++
			}
			seen[class]++
		}
	}
	countMissing(s.counters, s.rows)
}

// appendCandidates appends the words that could be as near as the bound, and that no earlier call gave.
func (s *scan) appendCandidates(ids []index.ID, bound int) []index.ID {
	// A shorter word lacks some letters whatever it holds, so those counts need no pass of their own.
	for ; s.taken <= min(bound-s.certain, len(s.rows), mostMissing); s.taken++ {
		if s.taken >= min(len(s.rows)-s.length, mostMissing) {
			ids = appendCounted(ids, s.counters, s.taken)
		}
		for len(ids) > 0 && int(ids[len(ids)-1]) >= s.Len() { // the last column's spare bits
			ids = ids[:len(ids)-1]
		}
	}
	return ids
}
