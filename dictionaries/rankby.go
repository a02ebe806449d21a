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

func readRankedBy(ctx context.Context, options Options, sources []Source) (*List, error) {
	name := options.RankBy.name
	frequencies, err := Read(ctx, Options{
		Spelling: options.Spelling, CountColumn: options.CountColumn, Decimal: options.Decimal,
		Ranked: options.Ranked, Repeats: options.Repeats, Jobs: options.Jobs,
	}, *options.RankBy)
	if err != nil {
		return nil, fmt.Errorf("%w (of the flags that find words, none applies to the --rank-by list)", err)
	}
	if !slices.ContainsFunc(frequencies.lengths[:], func(words sortedWords) bool { return words.ranks != nil }) {
		return nil, &Error{Name: name, Err: errors.New("it has no counts to rank by; name them with --count-column, or add --ranked if it is in order of commonness")}
	}
	options.RankBy, options.CountColumn, options.Ranked = nil, NoColumn, false
	list, err := Read(ctx, options, sources...)
	if err != nil {
		return nil, err
	}
	list.ranking = &Ranking{List: frequencies.reports[0]}
	lengths := make([]merged, len(list.lengths))
	for length := range lengths {
		words := &list.lengths[length]
		words.ranks = make([]uint32, len(words.ends))
		lengths[length] = merged{sortedWords: *words, counts: words.countsFrom(frequencies.lengths[length], &list.ranking.Ranked)}
	}
	if list.ranking.Ranked == 0 {
		return nil, &Error{Name: name, Err: errors.New("it has none of the words, so it cannot rank them")}
	}
	assignRanks(lengths, 1)
	return list, nil
}

// countsFrom returns a count for each word that is higher the better its rank among others, or NaN. It adds up those found.
func (s *sortedWords) countsFrom(others sortedWords, found *int) []float64 {
	counts, next := make([]float64, len(s.ends)), 0
	for i := range counts {
		for next < len(others.ends) && others.word(next) < s.word(i) {
			next++
		}
		if counts[i] = math.NaN(); next < len(others.ends) && others.word(next) == s.word(i) {
			counts[i] = -float64(others.ranks[next])
			*found++
		}
	}
	return counts
}
