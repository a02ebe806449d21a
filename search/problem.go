package search

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"github.com/wordladder/wordladder/dictionaries"
	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
)

// FromWords indexes some words in memory, and returns a Solver for them. They have no ranks.
// Case is ignored. Anything else that is not a word of letters is a [*dictionaries.Error].
func FromWords(ctx context.Context, words []string, options Options) (*Solver, error) {
	return fromWords(ctx, words, spelling.Rules{}, options)
}

func fromWords(ctx context.Context, words []string, rules spelling.Rules, options Options) (*Solver, error) {
	list, err := dictionaries.Read(ctx, dictionaries.Options{Spelling: rules}, dictionaries.Slice("words", words))
	if err != nil {
		return nil, err
	}
	ix, err := index.New(ctx, list, index.Options{})
	if err != nil {
		return nil, err
	}
	return New(ix, options)
}

// Steps solves the classic problem: it returns the fewest steps from start to
// target that land only on the given words, or 0 if there is no way.
//
// Case is ignored, and digits and signs count as letters. A word with a space
// or a wildcard in it is an error. The words are indexed anew on each call; for
// many questions, keep a [Solver] from [FromWords].
func Steps(ctx context.Context, start, target string, words []string) (int, error) {
	if len(words) == 0 {
		return 0, nil
	}
	rules := spelling.Rules{Allow: signsIn(append([]string{start}, words...))}
	solver, err := fromWords(ctx, words, rules, Options{})
	if err != nil {
		return 0, err
	}
	result, err := solver.Steps(ctx, start, target)
	return result.Steps, err
}

// signsIn returns the characters of the words that need allowing, and can be allowed.
func signsIn(words []string) string {
	var signs []rune
	for _, word := range words {
		for _, r := range word {
			isSign := unicode.In(r, unicode.Number, unicode.Punct, unicode.Symbol)
			canBeAllowed := r != unicode.ReplacementChar && !strings.ContainsRune(spelling.Wildcards, r)
			if isSign && canBeAllowed && !slices.Contains(signs, r) {
				signs = append(signs, r)
			}
		}
	}
	return string(signs)
}
