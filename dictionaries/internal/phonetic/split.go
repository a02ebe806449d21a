package phonetic

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Split returns the phonemes of a pronunciation in IPA, SAMPA or ARPAbet. They keep
// their case. Slashes, brackets, syllable breaks and stress are dropped.
//
// If the phonemes are spaced, each is taken as it stands. Otherwise one is a tone, or a
// base letter with the marks and modifier letters after it, as in kʰ and iː, and
// a tie bar or a zero-width joiner binds the next letter to it, as in t͡ʃ.
func Split(pronunciation string, spaced bool) []string {
	return appendSplit(nil, pronunciation, spaced)
}

// appendSplit appends what [Split] would return.
func appendSplit(phonemes []string, pronunciation string, spaced bool) []string {
	if !spaced {
		pronunciation = withoutWordAccents(pronunciation)
	}
	var previous rune
	spoken := strings.Map(func(r rune) rune {
		isDiacritic := previous == '_' && (r == '"' || r == '-') // as X-SAMPA writes them
		previous = r
		if isDiacritic {
			return r
		}
		return dropUnspoken(r)
	}, pronunciation)
	for field := range strings.FieldsSeq(norm.NFC.String(spoken)) {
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

// withoutWordAccents drops the ¹ and ² of Swedish and Norwegian. They go with
// stress, and come before their syllable, where a tone comes after its own.
func withoutWordAccents(text string) string {
	if !strings.ContainsAny(text, "¹²") {
		return text
	}
	var previous rune
	return strings.Map(func(r rune) rune {
		comesFirst := previous == 0 || strings.ContainsRune("/[ ˈˌ", previous)
		previous = r
		if comesFirst && (r == '¹' || r == '²') {
			return -1
		}
		return r
	}, text)
}

// dropUnspoken is for [strings.Map].
func dropUnspoken(r rune) rune {
	if r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' || r == ' ' { // most of any pronunciation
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
	if IsTone(text) {
		return len(text) - len(strings.TrimLeftFunc(text, isInTone))
	}
	// A modifier with no letter before it belongs to the letter after it.
	needsLetter := true
	var previous rune
	for at, r := range text {
		switch {
		case previous == '_': // X-SAMPA's diacritic, or the second half of a tie
			needsLetter = false
		case bindsNext(r):
			needsLetter = true
		case !needsLetter && startsPhoneme(text[at:]):
			return at
		case !isModifier(r):
			needsLetter = false
		}
		previous = r
	}
	return len(text)
}

// EndsPhoneme reports whether unspaced text could have been cut between two phonemes. A mark
// such as the ᵐ of ᵐb may be on either side, since a stored index may have it with the letter before.
func EndsPhoneme(before, after string) bool {
	last, _ := utf8.DecodeLastRuneInString(before)
	isWithinTone := isToneMark(last) && IsTone(after)
	return utf8.RuneStart(after[0]) && !bindsNext(last) && !isWithinTone && startsPhoneme(after)
}

// startsPhoneme reports whether the start of some text is no part of the phoneme before it.
func startsPhoneme(text string) bool {
	first, size := utf8.DecodeRuneInString(text)
	if strings.ContainsRune("ᵐⁿᵑᶮᶯᶬ", first) { // as in ᵐb, and not as in the release of dⁿ
		next, _ := utf8.DecodeRuneInString(text[size:])
		return strings.ContainsRune("bcdfgkpqstvzðɓɖɗɟɡɢʃʈʒʤ", next)
	}
	return isToneMark(first) || !isModifier(first) && !bindsNext(first)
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

// ToneDigits are the digits from 0 to 9, as a tone is written.
const ToneDigits = "⁰¹²³⁴⁵⁶⁷⁸⁹"

// IsTone reports whether a phoneme is one, such as ˨˩˦ or ²¹⁴.
func IsTone(phoneme string) bool {
	first, _ := utf8.DecodeRuneInString(phoneme)
	return isToneMark(first)
}

// CutTone cuts a phoneme before the tone at its end, if it has one.
func CutTone(phoneme string) (before, tone string) {
	at := strings.IndexFunc(phoneme, isToneMark)
	if at < 0 || strings.TrimLeftFunc(phoneme[at:], isInTone) != "" {
		return phoneme, ""
	}
	return phoneme[:at], phoneme[at:]
}

func isToneMark(r rune) bool {
	return r >= '˥' && r <= '˩' || r >= '꜈' && r <= '꜖' || r >= '²' && strings.ContainsRune(ToneDigits, r)
}

// isInTone is true too of the sign for a change of tone, and of the glottal stop within a Vietnamese one.
func isInTone(r rune) bool { return isToneMark(r) || r == '⁻' || r == 'ˀ' }
