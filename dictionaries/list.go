package dictionaries

import (
	"iter"
	"slices"
	"sort"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// A List is a set of words with their ranks, filed by length. It never
// changes, and is safe for concurrent use.
type List struct {
	rules   spelling.Rules
	lengths [spelling.MaxLetters + 1]sortedWords
	reports []Report
	ranking *Ranking
}

// sortedWords are the words of one length, sorted and packed end to end.
type sortedWords struct {
	text    string
	ends    []uint32 // the offset in text at which each word ends
	ranks   []uint32 // nil if all are 1
	casings []casing
	// sounds is empty unless the rules ask for them.
	sounds packedSounds
}

func (s *sortedWords) word(i int) string {
	if i == 0 {
		return s.text[:s.ends[0]]
	}
	return s.text[s.ends[i-1]:s.ends[i]]
}

func (s *sortedWords) find(word string) (i int, found bool) {
	return sort.Find(len(s.ends), func(i int) int { return strings.Compare(word, s.word(i)) })
}

// Len returns the number of words.
func (l *List) Len() int {
	total := 0
	for i := range l.lengths {
		total += len(l.lengths[i].ends)
	}
	return total
}

// Lengths returns the lengths that have words, in ascending order.
func (l *List) Lengths() []int {
	var lengths []int
	for length := range l.lengths {
		if len(l.lengths[length].ends) > 0 {
			lengths = append(lengths, length)
		}
	}
	return lengths
}

// OfLength yields the words of one length with their ranks, in code-point order.
func (l *List) OfLength(length int) iter.Seq2[string, int] {
	return func(yield func(word string, rank int) bool) {
		if length < 0 || length >= len(l.lengths) {
			return
		}
		words := l.lengths[length]
		var start uint32
		rank := 1
		for i, end := range words.ends {
			if words.ranks != nil {
				rank = int(words.ranks[i])
			}
			if !yield(words.text[start:end], rank) {
				return
			}
			start = end
		}
	}
}

// Words returns all the words, by length and then in code-point order.
func (l *List) Words() []string {
	words := make([]string, 0, l.Len())
	for length := range l.lengths {
		for word := range l.OfLength(length) {
			words = append(words, word)
		}
	}
	return words
}

// Rules returns the rules by which the words are spelt.
func (l *List) Rules() spelling.Rules { return l.rules }

// Reports returns one report for each list that was read, in order.
func (l *List) Reports() []Report { return slices.Clone(l.reports) }

// Pronunciations returns that of each word of one length, in the order of [List.OfLength].
// Each is its phonemes, with a space between them. There are none unless the rules ask for sounds.
//
// It serves the rest of this module, and carries no promise.
func (l *List) Pronunciations(length int) []string {
	if length < 0 || length >= len(l.lengths) {
		return nil
	}
	return l.lengths[length].sounds.unpack()
}
