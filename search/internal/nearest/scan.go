package nearest

import "github.com/wordladder/wordladder/index"

// A scan is one query's progress through one table. A word's lower bound is
// baseBound plus its count of missing letters.
type scan struct {
	*table
	query query
	// bitmaps has one for each letter of the query, with the words that have that letter.
	bitmaps [][]uint64
	// counters has, for each word, the number of those bitmaps that lack it.
	counters []counter
	// baseBound is the part of the lower bound that is the same for every word.
	baseBound int
	// nextCount is the lowest count whose words have not been given out yet.
	nextCount int
}

// begin starts the scan for a new query, and works out each word's lower bound.
func (s *scan) begin(letters []string) {
	s.query.reset(len(letters))
	s.bitmaps = s.bitmaps[:0]
	s.baseBound = max(0, s.length-len(letters))
	s.nextCount = 0
	var seen [classes]uint8
	for position, letter := range letters {
		number, known := s.alphabet[letter]
		if !known {
			s.baseBound++ // every word lacks it
			continue
		}
		s.query.set(position, byte(number))
		class := number % classes
		repeat := seen[class]
		if repeat >= repeats {
			continue
		}
		seen[class]++
		if bitmap := s.wordsWith[class][repeat]; bitmap != nil {
			s.bitmaps = append(s.bitmaps, bitmap)
		} else {
			s.baseBound++ // no word has so many
		}
	}
	countMissing(s.counters, s.bitmaps)
}

// appendCandidates appends the words that could be as near as the bound, and that no earlier call gave.
func (s *scan) appendCandidates(ids []index.ID, bound int) []index.ID {
	// A shorter word lacks some letters whatever it holds, so lower counts need no pass.
	lowest := min(len(s.bitmaps)-s.length, maxMissing)
	highest := min(bound-s.baseBound, len(s.bitmaps), maxMissing)
	for ; s.nextCount <= highest; s.nextCount++ {
		if s.nextCount >= lowest {
			ids = appendCounted(ids, s.counters, s.nextCount)
		}
		for len(ids) > 0 && int(ids[len(ids)-1]) >= s.Len() { // the last counter's spare bits
			ids = ids[:len(ids)-1]
		}
	}
	return ids
}
