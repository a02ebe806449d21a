package dictionaries

import (
	"cmp"
	"context"
	"errors"
	"math"

	"github.com/wordladder/wordladder/dictionaries/internal/advice"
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
// the counts, with those of the entries that are skipped. Of the rules that make forms, only SameLetters applies.
func ReadFrequencies(ctx context.Context, options Options, source Source) (*Frequencies, Report, error) {
	if options.Ranked || options.RankBy != nil || len(options.RankByText) > 0 {
		return nil, Report{}, advice.Errorf("frequencies come from counts, so %v and %v do not apply",
			advice.Ranked, advice.RankBy)
	}
	options.Spelling = keyRules(options.Spelling)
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

	isZipf := state.numberKind == zipfValues
	c.repeats = cmp.Or(options.Repeats, sumRepeats)
	if isZipf {
		c.repeats = bestRepeat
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
	total := s.numbers.total
	switch {
	case s.numberKind == zipfValues:
		return total, nil
	case s.numberKind == noNumbers:
		return 0, errors.New("it has no counts" + wanted)
	case s.numberKind == ranks:
		return 0, errors.New("it has only ranks" + wanted)
	case s.numberKind == logarithms || s.numbers.hasNegative:
		return 0, errors.New("its numbers are logarithms" + wanted)
	case total <= 0 || math.IsInf(total, 0):
		return 0, errors.New("its counts add up to nothing, or to more than a number can hold" + wanted)
	default:
		return total, nil
	}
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
	word, _, err := f.speller.Word(word)
	if err != nil {
		return 0, false
	}
	word, letters := keyOf(f.speller, word)
	words := &f.lengths[letters]
	i, found := words.find(word)
	if !found || math.IsNaN(words.counts[i]) {
		return 0, false
	}
	return words.counts[i], true
}
