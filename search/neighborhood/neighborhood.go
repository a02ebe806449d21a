// Package neighborhood measures the words around a word, as reading research does.
//
// Letters are those of the index, and a word is never its own neighbour.
package neighborhood

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"math"
	"runtime"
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
	// N, after Coltheart, counts the words with one letter changed. Added and Removed count those with one more or less.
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
	return (&Measurer{index: ix, finders: &sync.Pool{New: func() any { return tables.NewFinder() }}}).With(options)
}

var errNoIndex = errors.New("there is no index to measure in")

// With returns a Measurer with other options, which shares this one's tables.
func (m *Measurer) With(options Options) (*Measurer, error) {
	if options.Nearest < 0 {
		return nil, fmt.Errorf("there is no mean of %d nearest words", options.Nearest)
	}
	options.Nearest, options.Jobs = cmp.Or(options.Nearest, 20), cmp.Or(max(options.Jobs, 0), runtime.GOMAXPROCS(0))
	return &Measurer{m.index, options, m.finders}, nil
}

// Measure returns an [*index.WordError] for text that is no word.
func (m *Measurer) Measure(ctx context.Context, text string) (Measures, error) {
	if m.index == nil {
		return Measures{}, errNoIndex
	}
	word, length, err := m.index.Spell(text)
	if err != nil {
		return Measures{}, err
	}
	words, err := m.index.Lexicon(length)
	if err != nil {
		return Measures{}, err
	}
	if err := ctx.Err(); err != nil {
		return Measures{}, err
	}
	finder := m.finders.Get().(*nearest.Finder)
	defer m.finders.Put(finder)
	letters := spelling.Split(word)
	found, err := finder.Find(ctx, letters, m.options.Nearest)
	if err != nil {
		return Measures{}, err
	}
	measures := Measures{Word: word, Transposed: countTransposed(words, letters), OLD20: math.NaN()}
	if id, listed := words.Find(word); listed {
		measures.Rank = words.Rank(id)
	}
	if found.Enough {
		measures.OLD20 = float64(found.Total) / float64(m.options.Nearest)
	}
	measures.addNeighbors(found.Adjacent, length)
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

// All measures many texts in parallel, and yields their results in order. After
// an [*index.WordError] it goes on with the next text; any other error is the last.
func (m *Measurer) All(ctx context.Context, texts []string) iter.Seq2[Measures, error] {
	const block = 512
	return func(yield func(Measures, error) bool) {
		results, errs := make([]Measures, min(block, len(texts))), make([]error, min(block, len(texts)))
		for texts := range slices.Chunk(texts, block) {
			m.measureBlock(ctx, texts, results, errs)
			for i := range texts {
				if _, noWord := errors.AsType[*index.WordError](errs[i]); !yield(results[i], errs[i]) || errs[i] != nil && !noWord {
					return
				}
			}
		}
	}
}

// measureBlock takes the shortest texts first, so that a few tables stay in the processor's cache.
func (m *Measurer) measureBlock(ctx context.Context, texts []string, results []Measures, errs []error) {
	order := make(chan int, len(texts))
	places := make([]int, len(texts))
	for i := range places {
		places[i] = i
	}
	slices.SortFunc(places, func(a, b int) int { return len(texts[a]) - len(texts[b]) })
	for _, i := range places {
		order <- i
	}
	close(order)
	var workers sync.WaitGroup
	for range min(max(m.options.Jobs, 1), len(texts)) {
		workers.Go(func() {
			for i := range order {
				results[i], errs[i] = m.Measure(ctx, texts[i])
			}
		})
	}
	workers.Wait()
}
