package index

import (
	"slices"
	"strings"
	"unicode"

	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// This file matches the phonemes that people type to those of an index.

// splitPhonemes returns the phonemes of a typed pronunciation. Where it has no
// spaces, those of the alphabet are recognised, the longest first.
func (a *alphabet) splitPhonemes(typed string) []string {
	const mostParts = 4
	phonemes := spelling.SplitPhonemes(typed, true)
	if strings.ContainsFunc(typed, unicode.IsSpace) || len(phonemes) != 1 || a.codes[phonemes[0]] != 0 {
		for i, phoneme := range phonemes {
			phonemes[i], _ = a.recognize(phoneme)
		}
		return phonemes
	}
	phonemes = nil
	for parts := spelling.SplitPhonemes(typed, false); len(parts) > 0; {
		taken := min(len(parts), mostParts)
		phoneme, known := a.recognize(strings.Join(parts[:taken], ""))
		for !known && taken > 1 {
			taken--
			phoneme, known = a.recognize(strings.Join(parts[:taken], ""))
		}
		phonemes = append(phonemes, phoneme)
		parts = parts[taken:]
	}
	return phonemes
}

// recognize returns the alphabet's name for a typed phoneme, or the same text if it has none.
func (a *alphabet) recognize(typed string) (name string, known bool) {
	if a.codes[typed] != 0 {
		return typed, true
	}
	if name, known := a.byLooseName[loosely(typed)]; known {
		return name, true
	}
	return typed, false
}

// loosely drops from a phoneme the differences that cannot be seen or easily typed.
func loosely(phoneme string) string {
	return strings.Map(func(r rune) rune {
		switch r {
		case '\u0361', '\u035c', '\u200d': // the tie bars and the zero-width joiner
			return -1
		case 'ɡ':
			return 'g'
		}
		return r
	}, phoneme)
}

// UnknownPhonemes returns the phonemes of a pronunciation that the index has
// never had. They are allowed, but are often a slip of case or of notation.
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
