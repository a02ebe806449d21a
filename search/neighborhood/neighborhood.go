// Package neighborhood measures the words around a word, as reading research does.
//
// Letters are those of the index, and a word is never its own neighbour.
package neighborhood

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"sync"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/nearest"
)

// Options tune a [Measurer]. The zero value is ready to use.
type Options struct {
	// Nearest is how many words OLD20 is the mean of. Zero means 20.
	Nearest int
	// Jobs bounds the goroutines of [Measurer.All]. Zero means one for each processor.
	Jobs int
}

// Measures describes the neighbourhood of a word, which need not be listed.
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
	OLD20 float64
}

// A Measurer is safe for concurrent use. It keeps tables for each length that
// it has looked at, so use one for many words.
type Measurer struct {
	index   *index.Index
	options Options
	finders *sync.Pool
}

// New returns a Measurer, having read no words yet.
func New(ix *index.Index, options Options) (*Measurer, error) {
	if ix == nil {
		return nil, errNoIndex
	}
	tables := nearest.New(ix)
	finders := &sync.Pool{New: func() any { return tables.NewFinder() }}
	first := Measurer{index: ix, finders: finders}
	return first.With(options)
}

var errNoIndex = errors.New("there is no index to measure in")

// With returns a Measurer with other options, which shares this one's tables.
func (m *Measurer) With(options Options) (*Measurer, error) {
	if options.Nearest < 0 {
		return nil, fmt.Errorf("there is no mean of %d nearest words", options.Nearest)
	}
	options.Nearest = cmp.Or(options.Nearest, 20)
	return &Measurer{index: m.index, options: options, finders: m.finders}, nil
}

// Measure returns the measures of one word, or an [*index.WordError] for text that is no word.
func (m *Measurer) Measure(ctx context.Context, text string) (Measures, error) {
	if m.index == nil {
		return Measures{}, errNoIndex
	}
	word, err := m.index.Lookup(text)
	if err != nil {
		return Measures{}, err
	}
	words, err := m.index.Lexicon(word.Length)
	if err != nil {
		return Measures{}, err
	}
	if err := ctx.Err(); err != nil {
		return Measures{}, err
	}
	finder := m.finders.Get().(*nearest.Finder)
	defer m.finders.Put(finder)
	letters := spelling.Split(word.Word)
	found, err := finder.Find(ctx, letters, m.options.Nearest)
	if err != nil {
		return Measures{}, err
	}
	measures := Measures{
		Word:       word.Word,
		Rank:       word.Rank,
		Transposed: countTransposed(words, letters),
		OLD20:      math.NaN(),
	}
	if found.Enough {
		measures.OLD20 = float64(found.Total) / float64(m.options.Nearest)
	}
	measures.addNeighbors(found.Adjacent, word.Length)
	return measures, nil
}

func (m *Measures) addNeighbors(neighbors []nearest.Neighbor, length int) {
	m.Neighbors = make([]string, len(neighbors))
	for i, neighbor := range neighbors {
		m.Neighbors[i] = neighbor.Word
		switch neighbor.Length - length {
		case 0:
			m.N++
		case 1:
			m.Added++
		default:
			m.Removed++
		}
		if neighbor.Rank < m.Rank {
			m.Commoner++
		}
	}
	slices.Sort(m.Neighbors)
	if count := len(neighbors); count > 1 {
		m.Clustering = 2 * float64(countAdjacentPairs(m.Neighbors)) / (float64(count) * float64(count-1))
	}
}
