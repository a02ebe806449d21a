package spelling

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Weight returns the least that a character adds to the length of a word's form. However a word is put
// together, it has at least as many letters as its characters weigh. So a word that is still being
// made can be known to be too long. The exception is a Hangul syllable with a stray mark or jamo on it.
func (s *Speller) Weight(r rune) int {
	const viramaClass = 9
	char := string(r)
	isHangulTail := r >= 0x1160 && r <= 0x11ff
	countsJamo := s.rules.Jamo && s.sameLetters == nil && s.digraphs == nil
	isModernTail := r >= 0x1161 && r <= 0x1175 || r >= 0x11a8 && r <= 0x11c2
	switch {
	case countsJamo && isModernTail:
		return 1 // Hunspell's Korean is written in these
	case norm.NFC.PropertiesString(char).CCC() == viramaClass:
		return -1 // it may make one letter of the two around it
	case !unicode.IsLetter(r) || isInvisible(r) || isHangulTail || Count("a"+char+"a") < 3:
		return 0
	}
	letter := s.lower(char)
	if slices.ContainsFunc(append(s.Form([]string{letter}), letter), s.mayJoinAnother) {
		return 0
	}
	if countsJamo {
		return len(s.Form([]string{letter}))
	}
	return 1
}

// mayJoinAnother reports whether a rule might make one letter of this and another, whatever its accents.
func (s *Speller) mayJoinAnother(letter string) bool {
	isLike := func(other string) bool { return baseOf(other) == baseOf(letter) }
	for rule := range s.sameLetters.all {
		if len(rule.from) > 1 && slices.ContainsFunc(rule.from, isLike) {
			return true
		}
	}
	for rule := range s.digraphs.all {
		if slices.ContainsFunc(rule.from[1:], isLike) {
			return true
		}
	}
	return false
}

func baseOf(letter string) rune {
	base, _ := utf8.DecodeRuneInString(norm.NFD.String(letter))
	return base
}
