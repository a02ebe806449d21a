package dictionaries

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
)

// A Ranking accounts for the list of [Options.RankBy].
type Ranking struct {
	List Report `json:"list"`
	// Ranked counts the words that it holds, and so gave a rank to. The others come after them all.
	Ranked int `json:"ranked"`
}

// Ranking returns nil unless the words were ranked by a list of their own.
func (l *List) Ranking() *Ranking {
	if l.ranking == nil {
		return nil
	}
	return new(*l.ranking)
}

// readRankedBy reads the words from the sources, and their commonness from [Options.RankBy].
func readRankedBy(ctx context.Context, options Options, sources []Source) (*List, error) {
	frequencies, err := readRankingList(ctx, options)
	if err != nil {
		return nil, err
	}
	wordOptions := options
	wordOptions.RankBy = nil
	wordOptions.CountColumn = NoColumn
	wordOptions.Ranked = false
	list, err := Read(ctx, wordOptions, sources...)
	if err != nil {
		return nil, err
	}

	list.ranking = &Ranking{List: frequencies.reports[0]}
	list.ranking.List.Notice = "" // no rule that makes forms applies to it
	lengths := make([]mergedLength, len(list.lengths))
	for length := range lengths {
		words := &list.lengths[length]
		words.ranks = make([]uint32, len(words.ends))
		counts, found := words.countsFrom(frequencies.lengths[length])
		lengths[length] = mergedLength{sortedWords: *words, counts: counts}
		list.ranking.Ranked += found
	}
	if list.ranking.Ranked == 0 {
		return nil, &Error{
			Name: options.RankBy.name,
			Err:  errors.New("it has none of the words, so it cannot rank them"),
		}
	}
	assignRanks(lengths, 1)
	return list, nil
}

// readRankingList reads the list of [Options.RankBy], with the options that are meant for it.
func readRankingList(ctx context.Context, options Options) (*List, error) {
	frequencyOptions := Options{
		Spelling:    options.Spelling.WithoutForms(),
		CountColumn: options.CountColumn,
		Decimal:     options.Decimal,
		Ranked:      options.Ranked,
		Repeats:     options.Repeats,
		Jobs:        options.Jobs,
	}
	frequencies, err := Read(ctx, frequencyOptions, *options.RankBy)
	if err != nil {
		return nil, fmt.Errorf("%w (of the flags that find words, none applies to the --rank-by list)", err)
	}
	hasRanks := func(words sortedWords) bool { return words.ranks != nil }
	if !slices.ContainsFunc(frequencies.lengths[:], hasRanks) {
		return nil, &Error{
			Name: options.RankBy.name,
			Err: errors.New("it has no counts to rank by; name them with --count-column, " +
				"or add --ranked if it is in order of commonness"),
		}
	}
	return frequencies, nil
}

// countsFrom returns a count for each word, and how many of the words are among the
// ranked ones. The count is the negated rank, so that higher is commoner, or else NaN.
func (s *sortedWords) countsFrom(ranked sortedWords) (counts []float64, found int) {
	counts = make([]float64, len(s.ends))
	next := 0
	for i := range counts {
		word := s.word(i)
		for next < len(ranked.ends) && ranked.word(next) < word {
			next++
		}
		if next < len(ranked.ends) && ranked.word(next) == word {
			counts[i] = -float64(ranked.ranks[next])
			found++
		} else {
			counts[i] = math.NaN()
		}
	}
	return counts, found
}
