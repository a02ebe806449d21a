package index

import (
	"slices"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// An older index may hold a word with an invisible character that spelling now
// leaves out, such as U+FE0F. The functions here keep such a word within reach.

// listedWithInvisibles returns text spelt with its invisible characters, if the index lists it so, or else no Word.
func (ix *Index) listedWithInvisibles(text string) (Term, error) {
	if spelling.Visible(text) == text {
		return Term{}, nil
	}
	word, letters, fault := ix.speller.WordWithInvisibles(text)
	if fault != nil {
		return Term{}, nil //nolint:nilerr // what is no word is not listed
	}
	words, err := ix.Lexicon(letters)
	if err != nil {
		return Term{}, err
	}
	if _, listed := words.findForm(word); !listed {
		return Term{}, nil
	}
	return Term{Word: word, Form: word, Length: letters}, nil
}

// findByVisibleSpelling looks for a listed word that is the given one but for invisible characters.
func (ix *Index) findByVisibleSpelling(words *Lexicon, word string) (ID, bool) {
	words.byVisibleSpellingOnce.Do(func() { words.byVisibleSpelling = ix.visibleSpellings(words) })
	id, found := words.byVisibleSpelling[word]
	return id, found
}

// visibleSpellings returns the words that hold an invisible character, by their spelling without it.
func (ix *Index) visibleSpellings(words *Lexicon) map[string]ID {
	if !words.holdsInvisibles() {
		return nil
	}
	ids := map[string]ID{}
	for id := range ID(words.Len()) {
		stored := words.Form(id)
		if spelling.Visible(stored) == stored {
			continue
		}
		if word, _, err := ix.speller.Word(stored); err == nil {
			ids[word] = id
		}
	}
	return ids
}

// mayHoldInvisibles reports whether text has the first byte of an invisible mark, joiner or
// filler, which are all that a word could ever hold. That is far quicker than decoding it.
func mayHoldInvisibles(text string) bool {
	firstBytes := []byte{0xcd, 0xe1, 0xe2, 0xe3, 0xef, 0xf3}
	return slices.ContainsFunc(firstBytes, func(b byte) bool { return strings.IndexByte(text, b) >= 0 })
}

func (l *Lexicon) holdsInvisibles() bool {
	if !mayHoldInvisibles(l.text) {
		return false
	}
	for id := range ID(l.Len()) {
		if spelling.Visible(l.Form(id)) != l.Form(id) {
			return true
		}
	}
	return false
}
