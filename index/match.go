package index

import (
	"iter"
	"slices"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// Match returns the words that fit a pattern, in code-point order. Each of
// *, ?, _ and . stands for one letter.
func (ix *Index) Match(pattern string) ([]Entry, error) {
	terms, err := ix.Matches(pattern)
	if err != nil {
		return nil, err
	}
	var entries []Entry
	for term := range terms {
		entries = append(entries, Entry{Word: term.Word, Rank: term.Rank})
	}
	return entries, nil
}

// Matches is like [Index.Match], but finds each word only when it is asked for.
func (ix *Index) Matches(pattern string) (iter.Seq[Term], error) {
	letters, err := ix.speller.Pattern(pattern)
	if err != nil {
		return nil, &WordError{Text: pattern, Err: err}
	}
	words, err := ix.Lexicon(len(letters))
	if err != nil {
		return nil, err
	}
	prefix := fixedPrefix(letters)
	return func(yield func(Term) bool) {
		for id := words.lowerBound(prefix); int(id) < words.Len(); id++ {
			word := words.Word(id)
			if !strings.HasPrefix(word, prefix) {
				return
			}
			if fits(word, letters) && !yield(words.Term(id)) {
				return
			}
		}
	}, nil
}

// fixedPrefix returns the letters before a pattern's first wildcard.
func fixedPrefix(pattern []string) string {
	if first := slices.Index(pattern, ""); first >= 0 {
		pattern = pattern[:first]
	}
	return strings.Join(pattern, "")
}

// fits reports whether a word matches a pattern of its own length, in which "" is a wildcard.
func fits(word string, pattern []string) bool {
	for _, wanted := range pattern {
		letter := spelling.First(word)
		if wanted != "" && wanted != letter {
			return false
		}
		word = word[len(letter):]
	}
	return true
}
