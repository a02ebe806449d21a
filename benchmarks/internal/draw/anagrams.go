package draw

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search"
)

// Anagrams is [Connected] for pairs that are anagrams of each other.
func Anagrams(ctx context.Context, ix *index.Index, count int, seed uint64, lengths ...int) ([]Pair, error) {
	solver, err := search.New(ix, search.Options{Moves: search.Anagram})
	if err != nil {
		return nil, err
	}
	var all []Pair
	for _, l := range ix.Info().Lengths {
		if len(lengths) > 0 && !slices.Contains(lengths, l.Length) {
			continue
		}
		words, err := ix.Lexicon(l.Length)
		if err != nil {
			return nil, err
		}
		// A sample of each length is enough to draw from.
		const mostTried = 20_000
		for id := 0; id < words.Len() && ctx.Err() == nil; id += 1 + words.Len()/mostTried {
			word := words.Word(index.ID(id))
			anagrams, err := solver.Neighbors(word)
			if err != nil {
				return nil, err
			}
			if len(anagrams) > 0 {
				all = append(all, Pair{From: word, To: anagrams[0]})
			}
		}
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if len(all) == 0 {
		return nil, errNothingToTime
	}
	random := rand.New(rand.NewPCG(seed, 0))
	drawn := make([]Pair, count)
	for i := range drawn {
		drawn[i] = all[random.IntN(len(all))]
	}
	return drawn, nil
}
