package index

import (
	"hash/maphash"
	"iter"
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
	var scratch [64]byte
	switch {
	case l.Len() == 0 || letters == 0 || letters < l.length-1 || letters > l.length+1:
	case letters > l.length:
		for shorter := range shortened(scratch[:0], word) {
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
		for _, id := range l.shorteningsTable().candidates(append(scratch[:0], word...)) {
			consider(id)
		}
	default:
		for shorter := range shortened(scratch[:0], word) {
			for _, id := range l.shorteningsTable().candidates(shorter) {
				consider(id)
			}
		}
	}
	slices.Sort(ids[start:])
	return ids[:start+len(slices.Compact(ids[start:]))]
}

// shortened yields word without each of its letters in turn, reusing scratch.
func shortened(scratch []byte, word string) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		for at := 0; at < len(word); {
			next := at + len(spelling.First(word[at:]))
			if !yield(append(append(scratch[:0], word[:at]...), word[next:]...)) {
				return
			}
			at = next
		}
	}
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
	scratch := make([]byte, 0, 256)
	each := func(visit func(bucket int, id ID)) {
		for id := range ID(l.Len()) {
			for shorter := range shortened(scratch, l.Word(id)) {
				visit(s.bucket(shorter), id)
			}
		}
	}
	each(func(bucket int, _ ID) { s.buckets.starts[bucket]++ })
	s.buckets.items = make([]ID, sizesToEnds(s.buckets.starts))
	each(s.buckets.prepend)
	return s
}
