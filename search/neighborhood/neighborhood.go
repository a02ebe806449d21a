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

	"github.com/wordladder/wordladder/dictionaries"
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
	// Distinct counts each form once, where several spellings share one.
	Distinct bool
	// Frequencies, if set, gives the measures that weigh words by how common they are.
	Frequencies *dictionaries.Frequencies
}

// A Measurer is safe for concurrent use. It keeps tables for each length that
// it has looked at, so use one for many words.
type Measurer struct {
	index    *index.Index
	hasForms bool
	options  Options
	finders  *sync.Pool
}

// New returns a Measurer, having read no words yet.
func New(ix *index.Index, options Options) (*Measurer, error) {
	if ix == nil {
		return nil, errNoIndex
	}
	tables := nearest.New(ix)
	finders := &sync.Pool{New: func() any { return tables.NewFinder() }}
	first := Measurer{index: ix, hasForms: ix.Info().Spelling.HasForms(), finders: finders}
	return first.With(options)
}

var errNoIndex = errors.New("there is no index to measure in")

// With returns a Measurer with other options, which shares this one's tables.
func (m *Measurer) With(options Options) (*Measurer, error) {
	if options.Nearest < 0 {
		return nil, fmt.Errorf("there is no mean of %d nearest words", options.Nearest)
	}
	options.Nearest = cmp.Or(options.Nearest, 20)
	other := *m
	other.options = options
	return &other, nil
}

// Measure returns the measures of one word. It returns an [*index.WordError] for
// text that is no word, and in an index of sounds for a spelling that is not listed.
func (m *Measurer) Measure(ctx context.Context, text string) (Measures, error) {
	if m.index == nil {
		return Measures{}, errNoIndex
	}
	word, err := m.index.Lookup(text)
	if err != nil {
		return Measures{}, err
	}
	if word.Form == "" {
		return Measures{}, &index.WordError{Text: text, Err: spelling.ErrNoSound}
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
	finder.Distinct = m.options.Distinct
	found, err := finder.Find(ctx, spelling.Split(word.Form), m.options.Nearest)
	if err != nil {
		return Measures{}, err
	}
	neighbors, wordsOf, err := m.neighborsAmong(found.Adjacent)
	if err != nil {
		return Measures{}, err
	}

	measures := Measures{Word: word.Word, Rank: word.Rank, Clustering: clustering(wordsOf), OLD20: math.NaN()}
	if found.Enough {
		measures.OLD20 = float64(found.Total) / float64(m.options.Nearest)
	}
	transposed, err := m.index.Transpositions(word.Form)
	if err != nil {
		return Measures{}, err
	}
	for _, other := range transposed {
		measures.Transposed += len(m.countsAs(words, other))
	}
	if m.hasForms {
		measures.Letters = m.index.Letters(word)
		if word.Listed {
			measures.countSpellings(slices.Collect(words.Spellings(word.ID)), m.options.Distinct)
		}
		measures.countPhonographic(neighbors)
	}
	measures.countNeighbors(neighbors, word.Length)
	if m.options.Frequencies != nil {
		measures.weigh(neighbors, m.options.Frequencies)
	}
	return measures, nil
}

// neighborsAmong returns what some forms count as, in all and by form.
func (m *Measurer) neighborsAmong(forms []index.Term) (all []neighbor, wordsOf map[string]int64, err error) {
	all = make([]neighbor, 0, len(forms))
	wordsOf = make(map[string]int64, len(forms))
	for _, form := range forms {
		words, err := m.index.Lexicon(form.Length)
		if err != nil {
			return nil, nil, err
		}
		neighbors := m.countsAs(words, form)
		all = append(all, neighbors...)
		wordsOf[form.Form] = int64(len(neighbors))
	}
	return all, wordsOf, nil
}

func (m *Measurer) countsAs(words *index.Lexicon, form index.Term) []neighbor {
	return neighborsOf(form.Length, slices.Collect(words.Spellings(form.ID)), m.options.Distinct)
}
