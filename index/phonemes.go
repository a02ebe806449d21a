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
	var phonemes []string
	fields := spelling.SplitPhonemes(typed, true)
	if len(fields) == 1 && !strings.ContainsFunc(typed, unicode.IsSpace) {
		for rest := fields[0]; rest != ""; {
			var first []string
			first, rest = a.cutPhoneme(rest)
			phonemes = append(phonemes, first...)
		}
		return phonemes
	}
	for _, field := range fields {
		phoneme, known := a.recognize(field)
		before, tone := spelling.CutTone(field)
		last := len(phonemes) - 1
		// A tone is a letter of its own, or part of the one before it, as the alphabet has it.
		switch {
		case !known && before != "" && a.codes[tone] != 0:
			phoneme, _ = a.recognize(before)
			phonemes = append(phonemes, phoneme, tone)
		case !known && before == "" && last >= 0 && a.codes[phonemes[last]+tone] != 0:
			phonemes[last] += tone
		default:
			phonemes = append(phonemes, phoneme)
		}
	}
	return phonemes
}

// cutPhoneme cuts off the longest of the alphabet's phonemes that text starts with, or else
// the one that a list would give. There is none if that is a word accent.
func (a *alphabet) cutPhoneme(text string) (first []string, rest string) {
	const mostBytes = 32
	for end := min(len(text), mostBytes); end > 0; end-- {
		if end < len(text) && !spelling.EndsPhoneme(text[:end], text[end:]) {
			continue
		}
		if phoneme, known := a.recognize(text[:end]); known {
			return []string{phoneme}, text[end:]
		}
	}
	phonemes := spelling.SplitPhonemes(text, false)
	if len(phonemes) == 0 {
		return nil, ""
	}
	phoneme, _ := a.recognize(phonemes[0])
	return []string{phoneme}, strings.Join(phonemes[1:], "")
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
		case 'ː':
			return ':'
		}
		if digit := slices.Index([]rune(spelling.ToneDigits), r); digit >= 0 {
			return '0' + rune(digit)
		}
		return r
	}, phoneme)
}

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
