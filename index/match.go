package index

import (
	"slices"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// Match returns the words that fit a pattern, in code-point order. Each of
// *, ?, _ and . stands for one letter.
func (ix *Index) Match(pattern string) ([]Entry, error) {
	letters, err := ix.speller.Pattern(pattern)
	if err != nil {
		return nil, &WordError{pattern, err}
	}
	words, err := ix.Lexicon(len(letters))
	if err != nil {
		return nil, err
	}
	fixed := slices.Index(append(letters, ""), "")
	prefix := strings.Join(letters[:fixed], "")
	var matches []Entry
	for id := words.seek(prefix); int(id) < words.Len() && strings.HasPrefix(words.Word(id), prefix); id++ {
		if word := words.Word(id); fits(word, letters) {
			matches = append(matches, Entry{word, words.Rank(id)})
		}
	}
	return matches, nil
}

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
