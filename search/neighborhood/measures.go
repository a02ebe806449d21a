package neighborhood

import (
	"math"
	"slices"

	"github.com/wordladder/wordladder/dictionaries"
	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
)

// Measures describes the neighbourhood of a word, which need not be listed.
//
// Where spellings share a form, each spelling of a neighbouring form counts,
// unless [Options.Distinct] is set. Those of the word's own form never do.
type Measures struct {
	Word string
	// Rank is 0 if the word is not listed.
	Rank int
	// N, after Coltheart, counts the words with one letter changed.
	// Added and Removed count those with one more or less.
	N, Added, Removed int
	// Neighbors has all three kinds, in code-point order. Their number is the word's density.
	Neighbors []string
	// Transposed counts the words with two adjacent letters swapped.
	Transposed int
	// Commoner counts the Neighbors of a strictly better rank. It is 0 if the word is not listed.
	Commoner int
	// Clustering is the share of the pairs of Neighbors that are one edit apart, or 0 if there is no pair.
	Clustering float64
	// OLD20 is the mean Levenshtein distance to the nearest other words, or NaN if there are too few.
	// In an index of sounds it is known as PLD20.
	OLD20 float64

	// These are zero unless the index's rules make forms.

	// Letters are those of the word's form, and Homophones counts that form's other spellings.
	Letters    []string
	Homophones int
	// Phonographic counts the Neighbors that are one edit away in spelling too.
	// It is 0 for a pronunciation that has no spelling.
	Phonographic int

	// These are zero unless [Options.Frequencies] is set.

	// Zipf is the word's own frequency, and NeighborZipf the mean of those that its Neighbors have.
	// Each is NaN if there is none. WeightedDensity is the sum of the same.
	Zipf, NeighborZipf, WeightedDensity float64
}

// A neighbor is what counts once: one spelling, or under Distinct all those of a form, commonest first.
type neighbor struct {
	length    int
	spellings []index.Entry
}

// neighborsOf returns what a form counts as.
func neighborsOf(length int, spellings []index.Entry, distinct bool) []neighbor {
	if distinct {
		return []neighbor{{length: length, spellings: spellings}}
	}
	neighbors := make([]neighbor, len(spellings))
	for i := range spellings {
		neighbors[i] = neighbor{length: length, spellings: spellings[i : i+1]}
	}
	return neighbors
}

func (m *Measures) countNeighbors(neighbors []neighbor, length int) {
	m.Neighbors = make([]string, len(neighbors))
	for i, n := range neighbors {
		commonest := n.spellings[0]
		m.Neighbors[i] = commonest.Word
		switch n.length - length {
		case 0:
			m.N++
		case 1:
			m.Added++
		default:
			m.Removed++
		}
		if commonest.Rank < m.Rank {
			m.Commoner++
		}
	}
	slices.Sort(m.Neighbors)
}

// countSpellings looks at the spellings of the word's own form, of which there are none if it is not listed.
func (m *Measures) countSpellings(own []index.Entry, distinct bool) {
	for _, entry := range own {
		if entry.Word != m.Word {
			m.Homophones++
		} else if !distinct {
			m.Rank = entry.Rank
		}
	}
}

func (m *Measures) countPhonographic(neighbors []neighbor) {
	isOneEditAway := func(other index.Entry) bool {
		_, isOne := spelling.OneEdit(m.Word, other.Word)
		return isOne
	}
	for _, n := range neighbors {
		if slices.ContainsFunc(n.spellings, isOneEditAway) {
			m.Phonographic++
		}
	}
}

func (m *Measures) weigh(neighbors []neighbor, frequencies *dictionaries.Frequencies) {
	m.Zipf, _ = highestZipf([]index.Entry{{Word: m.Word}}, frequencies)
	listed := 0
	for _, n := range neighbors {
		if zipf, isListed := highestZipf(n.spellings, frequencies); isListed {
			m.WeightedDensity += zipf
			listed++
		}
	}
	m.NeighborZipf = math.NaN()
	if listed > 0 {
		m.NeighborZipf = m.WeightedDensity / float64(listed)
	}
}

// highestZipf returns the frequency of the commonest of some spellings, or NaN if the list has none of them.
func highestZipf(spellings []index.Entry, frequencies *dictionaries.Frequencies) (highest float64, listed bool) {
	highest = math.NaN()
	for _, entry := range spellings {
		if zipf, isListed := frequencies.Zipf(entry.Word); isListed && (!listed || zipf > highest) {
			highest = zipf
			listed = true
		}
	}
	return highest, listed
}
