package spelling

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// ErrNoSound is for a word that needs a pronunciation, and has none.
var ErrNoSound = errors.New("no pronunciation is known for it")

// IsPronunciation reports whether text is between slashes, as a query by sound is.
func IsPronunciation(text string) bool {
	return len(text) >= 2 && text[0] == '/' && text[len(text)-1] == '/'
}

// SplitPhonemes returns the phonemes of a pronunciation in IPA, SAMPA or ARPAbet. They keep
// their case. Slashes, brackets, syllable breaks and stress are dropped.
//
// If the phonemes are spaced, each is taken as it stands. Otherwise one is a
// base letter with the marks and modifier letters after it, as in kʰ and iː, and
// a tie bar or a zero-width joiner binds the next letter to it, as in t͡ʃ.
func SplitPhonemes(pronunciation string, spaced bool) []string {
	return AppendPhonemes(nil, pronunciation, spaced)
}

// AppendPhonemes appends what [SplitPhonemes] would return.
func AppendPhonemes(phonemes []string, pronunciation string, spaced bool) []string {
	for field := range strings.FieldsSeq(norm.NFC.String(strings.Map(dropUnspoken, pronunciation))) {
		if spaced {
			phonemes = append(phonemes, withoutStressDigit(field))
			continue
		}
		for field != "" {
			size := phonemeSize(field)
			phonemes = append(phonemes, field[:size])
			field = field[size:]
		}
	}
	return phonemes
}

// dropUnspoken is for [strings.Map].
func dropUnspoken(r rune) rune {
	if isASCIILetter(r) || r == ' ' { // most of any pronunciation
		return r
	}
	switch r {
	case '/', '[', ']', '(', ')', '⟨', '⟩':
		return -1
	case '.', '-', '‿': // between syllables
		return -1
	case 'ˈ', 'ˌ', '"', '%', '\'': // stress, in IPA and in ASCII
		return -1
	case '\u00ad', '\u200b', '\u200e', '\u200f', '\u2060', '\ufeff':
		return -1
	}
	if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
		return ' '
	}
	return r
}

// withoutStressDigit turns ARPAbet's AH0 into AH. Other digits are phonemes in SAMPA, or tones.
func withoutStressDigit(phoneme string) string {
	if len(phoneme) != 3 {
		return phoneme
	}
	isCapital := func(b byte) bool { return b >= 'A' && b <= 'Z' }
	if isCapital(phoneme[0]) && isCapital(phoneme[1]) && phoneme[2] >= '0' && phoneme[2] <= '2' {
		return phoneme[:2]
	}
	return phoneme
}

// phonemeSize returns the size of the first phoneme of unspaced text.
func phonemeSize(text string) int {
	// A modifier with no letter before it, as in ⁿd, belongs to the letter after it.
	needsLetter := true
	for at, r := range text {
		switch {
		case bindsNext(r):
			needsLetter = true
		case isModifier(r):
			continue
		case needsLetter:
			needsLetter = false
		default:
			return at
		}
	}
	return len(text)
}

// bindsNext is true of the tie bars, the zero-width joiner, and the sign that stands for them in SAMPA.
func bindsNext(r rune) bool { return r == '\u0361' || r == '\u035c' || r == '\u200d' || r == '_' }

// isModifier reports whether a character changes the sound before it, and is none itself.
func isModifier(r rune) bool {
	if r < utf8.RuneSelf {
		return strings.ContainsRune(":~=`\\", r) // SAMPA's
	}
	return unicode.In(r, unicode.Mark, unicode.Lm, unicode.Sk, unicode.No)
}
