package index

import (
	"slices"

	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// UnknownPhonemes returns the phonemes of a pronunciation that the index has
// never had. They are allowed, but are often a slip of case or of notation.
//
// It serves the rest of this module, and carries no promise.
func (ix *Index) UnknownPhonemes(text string) []string {
	if !ix.manifest.rules.Sounds || !spelling.IsPronunciation(text) {
		return nil
	}
	term, _ := ix.spellPronunciation(text) // what cannot be read has no letters
	var unknown []string
	for _, phoneme := range ix.Letters(term) {
		if ix.manifest.alphabet.codes[phoneme] == 0 && !slices.Contains(unknown, phoneme) {
			unknown = append(unknown, phoneme)
		}
	}
	return unknown
}

// SpellingsNear returns, for an index of sounds, the listed words whose spelling is one edit from a word's.
//
// It serves the rest of this module, and carries no promise.
func (ix *Index) SpellingsNear(word string) ([]Term, error) {
	var near []Term
	letters := spelling.Count(word)
	for written := max(letters-1, 1); written <= min(letters+1, spelling.MaxLetters); written++ {
		directory, err := ix.soundDirectory(written)
		if err != nil {
			return nil, err
		}
		for _, number := range directory.NearForm(nil, word) {
			term, err := ix.Lookup(directory.Form(number))
			if err != nil {
				return nil, err
			}
			near = append(near, term)
		}
	}
	return near, nil
}
