package dictionaries

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"github.com/wordladder/wordladder/dictionaries/internal/advice"
	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// A Ranking accounts for the list of [Options.RankBy], or the texts of [Options.RankByText].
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
	list, err := readUnranked(ctx, options, sources)
	if err != nil {
		return nil, err
	}

	list.ranking = &Ranking{List: frequencies.reports[0]}
	list.ranking.List.Notice = "" // no rule that makes forms applies to it
	keys, err := spelling.New(keyRules(options.Spelling))
	if err != nil {
		return nil, err
	}
	others := list.ranksOfOtherSpellings(frequencies, keys)
	err = list.rankBy(options.RankBy.name, func(length int) []float64 {
		words := &list.lengths[length]
		counts := words.countsFrom(frequencies.lengths[length])
		for i := 0; len(others) > 0 && i < len(counts); i++ {
			key, _ := keyOf(keys, words.word(i))
			if rank, isListed := others[key]; isListed && !(counts[i] > -float64(rank)) {
				counts[i] = -float64(rank)
			}
		}
		return counts
	})
	if err != nil {
		return nil, err
	}
	return list, nil
}

// readUnranked reads lists whose commonness is to come from elsewhere.
func readUnranked(ctx context.Context, options Options, sources []Source) (*List, error) {
	options.RankBy = nil
	options.RankByText = nil
	options.CountColumn = NoColumn
	options.Ranked = false
	return Read(ctx, options, sources...)
}

// rankBy ranks the words by the counts that a source gives each length. Those are NaN for the words that it lacks.
func (l *List) rankBy(source string, countsOf func(length int) []float64) error {
	lengths := make([]mergedLength, len(l.lengths))
	for length := range lengths {
		words := &l.lengths[length]
		words.ranks = make([]uint32, len(words.ends))
		lengths[length] = mergedLength{sortedWords: *words, counts: countsOf(length)}
		for _, count := range lengths[length].counts {
			if !math.IsNaN(count) {
				l.ranking.Ranked++
			}
		}
	}
	if l.ranking.Ranked == 0 {
		return &Error{Name: source, Err: errors.New("it has none of the words, so it cannot rank them")}
	}
	assignRanks(lengths, 1)
	return nil
}

// readRankingList reads the list of [Options.RankBy], with the options that are meant for it.
func readRankingList(ctx context.Context, options Options) (*List, error) {
	frequencyOptions := Options{
		Spelling:    options.Spelling.WithoutForms(),
		CountColumn: options.CountColumn,
		Decimal:     options.Decimal,
		Ranked:      options.Ranked,
		Repeats:     options.Repeats,
		Reword:      options.Reword,
		Jobs:        options.Jobs,
	}
	frequencies, err := Read(ctx, frequencyOptions, *options.RankBy)
	if err != nil {
		const remedy = "a list of ranks is read as it stands, so save it as UTF-8, with a word and a count a line"
		advice.Narrow(err, remedy, advice.CountColumn, advice.Decimal, advice.Allow)
		return nil, err
	}
	hasRanks := func(words sortedWords) bool { return words.ranks != nil }
	if !slices.ContainsFunc(frequencies.lengths[:], hasRanks) {
		return nil, &Error{
			Name: options.RankBy.name,
			Err: advice.Errorf("it has no counts to rank by; name them with %v, "+
				"or add %v if it is in order of commonness",
				advice.CountColumn, advice.Ranked),
		}
	}
	return frequencies, nil
}

// countsFrom returns a count for each word. It is the negated rank, so that higher is commoner, or else NaN.
func (s *sortedWords) countsFrom(ranked sortedWords) []float64 {
	counts := make([]float64, len(s.ends))
	next := 0
	for i := range counts {
		word := s.word(i)
		for next < len(ranked.ends) && ranked.word(next) < word {
			next++
		}
		if next < len(ranked.ends) && ranked.word(next) == word {
			counts[i] = -float64(ranked.ranks[next])
		} else {
			counts[i] = math.NaN()
		}
	}
	return counts
}

// ranksOfOtherSpellings returns, by their keys, the best ranks of the ranked words that a list lacks.
func (l *List) ranksOfOtherSpellings(ranked *List, keys *spelling.Speller) map[string]int {
	if !mergesSpellings(l.rules) {
		return nil
	}
	best := map[string]int{}
	for _, length := range ranked.Lengths() {
		for word, rank := range ranked.OfLength(length) {
			if _, isListed := l.lengths[length].find(word); !isListed {
				key, _ := keyOf(keys, word)
				best[key] = min(rank, cmp.Or(best[key], rank))
			}
		}
	}
	return best
}
