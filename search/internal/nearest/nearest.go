// Package nearest finds the words that are fewest edits from a query.
//
// Each letter of the query that a word lacks costs an edit, and so does each
// letter by which the word is longer. Bitmaps give that lower bound for hundreds
// of words at a time. Words are then measured in order of their bounds, until no
// other could be among the nearest.
package nearest

import (
	"context"
	"slices"
	"sync"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
)

// Tables holds an index's words in the layout that a [Finder] needs. Each length
// is prepared when it is first needed. It is safe for concurrent use.
type Tables struct {
	lengths  []int
	byLength [spelling.MaxLetters + 1]func() (*table, error)
}

// New returns the tables of an index. It reads no words yet.
func New(ix *index.Index) *Tables {
	t := new(Tables)
	for _, l := range ix.Info().Lengths {
		t.lengths = append(t.lengths, l.Length)
		t.byLength[l.Length] = sync.OnceValues(func() (*table, error) {
			words, err := ix.Lexicon(l.Length)
			if err != nil {
				return nil, err
			}
			return newTable(words, l), nil
		})
	}
	return t
}

// A Result is what was found near a query. It is valid until its Finder is used again.
type Result struct {
	// Adjacent has every form that is one edit away, in no set order.
	Adjacent []index.Term
	// Total is the sum of the distances to the k nearest words.
	Total int
	// Enough reports whether there are k other words. Without it, ignore Total.
	Enough bool
}

// A Finder answers one query at a time. It is the working memory of one goroutine.
type Finder struct {
	// Distinct counts each form once among the nearest, and not each of its spellings.
	Distinct bool

	tables *Tables
	scans  [spelling.MaxLetters + 1]*scan

	letters []string
	// found counts the words measured so far, by their distance.
	found     [spelling.MaxLetters + 1]int
	adjacent  []index.Term
	ids       []index.ID
	distances [64]uint8
}

// NewFinder returns a Finder for one goroutine.
func (t *Tables) NewFinder() *Finder { return &Finder{tables: t} }

// Find looks for the k nearest words other than the query itself.
func (f *Finder) Find(ctx context.Context, letters []string, k int) (Result, error) {
	f.letters = letters
	f.adjacent = f.adjacent[:0]
	clear(f.found[:])
	for bound := 0; bound <= spelling.MaxLetters && !f.hasEnough(bound, k); bound++ {
		for _, length := range f.tables.lengths {
			if err := f.measure(ctx, length, bound, k); err != nil {
				return Result{}, err
			}
		}
	}
	kth, total := f.nearest(k)
	return Result{Adjacent: f.adjacent, Total: total, Enough: kth < len(f.found)}, nil
}

// nearest returns the distance of the kth nearest word so far, and the sum up to it.
// If there are too few, the first is more than any distance.
func (f *Finder) nearest(k int) (kth, total int) {
	for kth = 1; kth < len(f.found); kth++ {
		taken := min(k, f.found[kth])
		total += taken * kth
		k -= taken
		if k == 0 {
			break
		}
	}
	return kth, total
}

// hasEnough reports whether words with this lower bound can no longer change the
// result. That is never so up to 1, since all the adjacent words are wanted.
func (f *Finder) hasEnough(bound, k int) bool {
	for _, count := range f.found[1 : bound+1] {
		k -= count
	}
	return k <= 0 && bound > 1
}

// measure finds the distances to the words of one length that have the given lower bound.
func (f *Finder) measure(ctx context.Context, length, bound, k int) error {
	lengthDifference := max(length-len(f.letters), len(f.letters)-length)
	if bound < lengthDifference || f.hasEnough(bound, k) {
		return nil
	}
	if bound == lengthDifference { // the lowest bound that this length can have
		if err := f.begin(length); err != nil {
			return err
		}
	}
	s := f.scans[length]
	f.ids = s.appendCandidates(f.ids[:0], bound)
	for ids := range slices.Chunk(f.ids, len(f.distances)) {
		if f.hasEnough(bound, k) {
			break
		}
		distances := f.distances[:len(ids)]
		measureAll(distances, &s.query, s.table, ids)
		if !s.hasDistinctCodes() {
			f.correct(distances, s, ids, k)
		}
		for i, distance := range distances {
			f.found[distance]++
			if s.extraSpellings != nil && !f.Distinct {
				f.found[distance] += int(s.extraSpellings[ids[i]])
			}
			if distance == 1 {
				f.adjacent = append(f.adjacent, s.Term(ids[i]))
			}
		}
	}
	return ctx.Err()
}

// correct replaces by exact distances those that could affect the result. Where
// letters share a code, the distance between codes may be too low.
func (f *Finder) correct(distances []uint8, s *scan, ids []index.ID, k int) {
	kth, _ := f.nearest(k)
	for i, id := range ids {
		if distances[i] <= 1 || int(distances[i]) < kth {
			distances[i] = uint8(exactDistance(f.letters, s.Form(id)))
		}
	}
}

// begin starts the query's scan of one length, and loads its table if need be.
func (f *Finder) begin(length int) error {
	if f.scans[length] == nil {
		t, err := f.tables.byLength[length]()
		if err != nil {
			return err
		}
		f.scans[length] = &scan{table: t, counters: make([]counter, t.bitmapSize/lanesPerCounter)}
	}
	f.scans[length].begin(f.letters)
	return nil
}
