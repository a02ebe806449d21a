package index

import (
	"hash/maphash"
	"math/bits"
	"slices"

	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// scansPerTable is about how many scans of a lexicon cost as much as building
// its shortenings. One query scans; a run of them builds the table.
const scansPerTable = 32

// Near appends to ids, in order, the words that are one step from word: one
// letter changed if the lengths are equal, and otherwise one added or removed.
// The word need not be listed, and no pattern is read.
func (l *Lexicon) Near(ids []ID, word string) []ID {
	start, letters := len(ids), spelling.Count(word)
	consider := func(id ID) {
		if edit := spelling.Compare(word, l.Word(id)); edit != spelling.Same && edit != spelling.Distant {
			ids = append(ids, id)
		}
	}
	shorter := make([]byte, 0, 64)
	switch {
	case l.Len() == 0 || letters == 0 || letters < l.length-1 || letters > l.length+1:
	case letters > l.length:
		for at := 0; at < len(word); {
			shorter, at = without(shorter, word, at)
			if id, ok := l.Find(string(shorter)); ok {
				consider(id)
			}
		}
	case l.scans.Load() < scansPerTable:
		l.scans.Add(1)
		for id := range ID(l.Len()) {
			// One step leaves the first letter or the last as it was, if there are two.
			if other := l.Word(id); l.length == 1 || other[0] == word[0] || other[len(other)-1] == word[len(word)-1] {
				consider(id)
			}
		}
	case letters < l.length:
		for _, id := range l.shorteningsTable().candidates(append(shorter, word...)) {
			consider(id)
		}
	default:
		for at := 0; at < len(word); {
			shorter, at = without(shorter, word, at)
			for _, id := range l.shorteningsTable().candidates(shorter) {
				consider(id)
			}
		}
	}
	slices.Sort(ids[start:])
	return ids[:start+len(slices.Compact(ids[start:]))]
}

// without puts word, less the letter at an offset, in scratch. It also returns
// the offset of the next letter.
func without(scratch []byte, word string, at int) (shorter []byte, next int) {
	next = at + len(spelling.First(word[at:]))
	return append(append(scratch[:0], word[:at]...), word[next:]...), next
}

// shortenings is a hash table from each word less one letter to that word. It
// keeps no keys, so what it returns are only candidates.
type shortenings struct {
	seed    maphash.Seed
	buckets lists
}

func (s *shortenings) bucket(shorter []byte) int {
	bucket, _ := bits.Mul64(maphash.Bytes(s.seed, shorter), uint64(s.buckets.len()))
	return int(bucket)
}

func (s *shortenings) candidates(shorter []byte) []ID { return s.buckets.at(s.bucket(shorter)) }

func (l *Lexicon) shorteningsTable() *shortenings {
	table, _ := l.shortenings.get(func() (*shortenings, error) { return newShortenings(l), nil })
	return table
}

func newShortenings(l *Lexicon) *shortenings {
	s := &shortenings{seed: maphash.MakeSeed(), buckets: lists{starts: make([]uint32, l.Len()*l.length/2+2)}}
	var shorter []byte
	each := func(visit func(bucket int, id ID)) {
		for id := range ID(l.Len()) {
			for word, at := l.Word(id), 0; at < len(word); {
				shorter, at = without(shorter, word, at)
				visit(s.bucket(shorter), id)
			}
		}
	}
	each(func(bucket int, _ ID) { s.buckets.starts[bucket]++ })
	s.buckets.items = make([]ID, sizesToEnds(s.buckets.starts))
	each(s.buckets.prepend)
	return s
}
