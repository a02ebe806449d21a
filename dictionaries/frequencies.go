package dictionaries

import (
	"cmp"
	"context"
	"errors"
	"math"
	"sort"

	"github.com/wordladder/wordladder/dictionaries/internal/shape"
	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// Frequencies say how often words are used. They never change, and are safe for concurrent use.
type Frequencies struct {
	speller *spelling.Speller
	// The counts of these are Zipf values, and NaN for a word that has none.
	lengths []mergedLength
}

// ReadFrequencies reads a list of words with their counts, or with Zipf values in a column so headed.
//
// The counts of a repeated word add up, and of its Zipf values it keeps the highest. The total is that of all
// the counts, with those of the entries that are skipped. The rules that make forms do not apply.
func ReadFrequencies(ctx context.Context, options Options, source Source) (*Frequencies, Report, error) {
	if options.Ranked || options.RankBy != nil {
		return nil, Report{}, errors.New("frequencies come from counts, so --ranked and --rank-by do not apply")
	}
	options.Spelling = options.Spelling.WithoutForms()
	options.SoundColumn = ""
	c, err := newCollector(options)
	if err != nil {
		return nil, Report{}, err
	}
	c.wantsFrequencies = true
	if err := c.readOne(ctx, source); err != nil {
		return nil, Report{}, err
	}
	if err := c.checkNotEmpty(); err != nil {
		return nil, Report{}, locate(source.name, err)
	}
	state := c.current()
	total, err := state.totalCount()
	if err != nil {
		return nil, Report{}, locate(source.name, err)
	}

	isZipf := state.numberKind == shape.Zipf
	c.repeats = cmp.Or(options.Repeats, Sum)
	if isZipf {
		c.repeats = Best
	}
	lengths, err := c.mergeLengths(ctx)
	if err != nil {
		return nil, Report{}, err
	}
	c.reportMerged(lengths)
	if !isZipf {
		for _, merged := range lengths {
			for i, count := range merged.counts {
				merged.counts[i] = zipfOf(count, total)
			}
		}
	}
	return &Frequencies{speller: c.speller, lengths: lengths}, state.report, nil
}

// totalCount returns the sum of a source's numbers, or an error if they can give no frequencies.
func (s *sourceState) totalCount() (float64, error) {
	const wanted = "; frequencies need counts, or a column headed zipf"
	var total float64
	for _, chunk := range s.chunks {
		total += chunk.total
	}
	switch {
	case s.numberKind == shape.Zipf:
		return total, nil
	case s.numberKind == shape.NoNumber:
		return 0, errors.New("it has no counts" + wanted)
	case s.numberKind == shape.Rank:
		return 0, errors.New("it has only ranks" + wanted)
	case s.numberKind == shape.Logarithm || s.numbers.hasNegative:
		return 0, errors.New("its numbers are logarithms" + wanted)
	case total <= 0 || math.IsInf(total, 0):
		return 0, errors.New("its counts add up to nothing, or to more than a number can hold" + wanted)
	default:
		return total, nil
	}
}

// sumOfNumbers returns that of the entries, whether they are words or not.
func sumOfNumbers(entries []shape.Entry) float64 {
	var sum float64
	for i := range entries {
		if value := entries[i].Number.Value; !math.IsNaN(value) {
			sum += value
		}
	}
	return sum
}

// zipfOf returns log₁₀ of a count per billion, or NaN if the count is 0 or NaN.
func zipfOf(count, total float64) float64 {
	if count == 0 {
		return math.NaN()
	}
	return math.Log10(count / total * 1e9)
}

// Zipf returns log₁₀ of a word's count per billion. A word with a count of 0
// is not listed, and nor is any if f is nil. The word is spelt as the list's were.
func (f *Frequencies) Zipf(word string) (zipf float64, listed bool) {
	if f == nil || f.speller == nil {
		return 0, false
	}
	word, letters, err := f.speller.Word(word)
	if err != nil {
		return 0, false
	}
	words := &f.lengths[letters]
	i := sort.Search(len(words.ends), func(i int) bool { return words.word(i) >= word })
	if i == len(words.ends) || words.word(i) != word || math.IsNaN(words.counts[i]) {
		return 0, false
	}
	return words.counts[i], true
}
