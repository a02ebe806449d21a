package phonetic

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"github.com/wordladder/wordladder/dictionaries/internal/advice"
)

// A Notation is the way in which one list writes its pronunciations.
type Notation struct {
	// IsSpaced is set if something stands between the phonemes.
	IsSpaced bool
	// Lookalikes are for a list in IPA.
	Lookalikes *Lookalikes

	separator       string
	isIPA, isXSAMPA bool
}

// NotationOf returns the notation of a sample of cells. The separator of phonemes is empty unless the user gave one.
func NotationOf(cells []string, separator string) (Notation, error) {
	n := Notation{separator: separator, isIPA: slices.ContainsFunc(cells, hasPhoneticLetter)}
	var sounds []string
	for _, cell := range cells {
		const enoughBytes = 256
		sounds = n.AppendAlternatives(sounds, cell[:min(len(cell), enoughBytes)])
	}
	all := strings.Join(sounds, " ")
	n.isIPA = n.isIPA || share(sounds, endsInTone) > 0.8
	n.isXSAMPA = !n.isIPA && strings.ContainsAny(all, `"%`) // which are then its marks of stress
	n.IsSpaced = separator != "" || areSeparated(sounds, " ") ||
		share(strings.Fields(all), IsARPAbet) > 0.8 && hasDigit(all)
	if n.IsSpaced {
		return n, nil
	}
	for _, sign := range []string{"_", "|", "+", "-", ","} {
		if sign == "," { // which was taken to part alternatives
			sounds = cells
		}
		hasSign := func(sound string) bool { return strings.Contains(sound, sign) }
		if share(sounds, hasSign) > 0.5 && areSeparated(sounds, sign) && (sign != "-" || hasLoneConsonants(all, sign)) {
			return n, advice.Refuse(0, errors.New("it has a sign between its phonemes"),
				"add %v", advice.SoundSeparator.Set(sign))
		}
	}
	return n, nil
}

// endsInTone is true of such as ma55. In SAMPA, whose digits are sounds, few words end so.
func endsInTone(sound string) bool {
	syllable := strings.TrimRight(sound, digits)
	return syllable != sound && HasVowel(syllable) && !strings.ContainsFunc(sound, unicode.IsUpper)
}

// areSeparated reports whether a sign stands between phonemes, and not only between syllables or words.
func areSeparated(sounds []string, sign string) bool {
	var fields []string
	for _, sound := range sounds {
		fields = append(fields, strings.Split(sound, sign)...)
	}
	hasSign := func(sound string) bool { return strings.Contains(sound, sign) }
	isSyllable := func(field string) bool { return !IsPhoneme(field) || isOpenSyllable(field) }
	return share(sounds, hasSign) >= 0.2 && share(fields, isSyllable) <= 0.2
}

func isOpenSyllable(field string) bool {
	phonemes := Split(field, false)
	return len(phonemes) > 1 && !IsARPAbet(field) && !isVowel(phonemes[0]) && isVowel(phonemes[1])
}

func hasLoneConsonants(text, sign string) bool {
	return slices.ContainsFunc(strings.Split(text, sign), func(field string) bool {
		return !isVowel(field) && len(field) == 1
	})
}

func share(items []string, passes func(string) bool) float64 {
	passed := 0
	for _, item := range items {
		if passes(item) {
			passed++
		}
	}
	return float64(passed) / float64(max(len(items), 1))
}

// AppendAlternatives appends the pronunciations of a cell, with spaces in place of any other separator of phonemes.
func (n *Notation) AppendAlternatives(alternatives []string, cell string) []string {
	if n.separator != "" {
		cell = strings.ReplaceAll(cell, n.separator, " ")
	}
	if n.isIPA && strings.ContainsAny(cell, "([") || strings.Contains(cell, "] /") {
		cell = strings.TrimSpace(capitalLabel().ReplaceAllString(cell, ""))
	}
	return appendAlternatives(alternatives, cell)
}

// AppendPhonemes appends those of one pronunciation. A tone is a phoneme of its own.
func (n *Notation) AppendPhonemes(phonemes []string, sound string) []string {
	if n.isXSAMPA && sound != "" {
		sound = sound[:1] + strings.ReplaceAll(sound[1:], "'", "_j")
	}
	if !n.isIPA {
		return appendSplit(phonemes, sound, n.IsSpaced)
	}
	if !n.IsSpaced {
		return appendSplit(phonemes, strings.Map(n.Lookalikes.usual, sound), false)
	}
	start := len(phonemes)
	phonemes = appendSplit(phonemes, sound, true)
	for i := start; i < len(phonemes); i++ {
		phonemes[i] = strings.Map(n.Lookalikes.usual, phonemes[i])
		if before, tone := CutTone(phonemes[i]); before != "" && tone != "" {
			phonemes = slices.Replace(phonemes, i, i+1, before, tone)
		}
	}
	return phonemes
}

// Lookalikes say how to write each sound that has one sign in IPA and another on a keyboard.
type Lookalikes struct{ g, long rune }

// Learn takes, for each sound that no earlier list had, the sign of IPA if a list has that anywhere.
func (l *Lookalikes) Learn(list string) {
	choose := func(chosen *rune, signs ...rune) {
		for _, sign := range signs {
			if *chosen == 0 && strings.ContainsRune(list, sign) {
				*chosen = sign
			}
		}
	}
	choose(&l.g, 'ɡ', 'g')
	choose(&l.long, 'ː', ':')
}

// usual also raises a digit, which in IPA can only be a tone.
func (l *Lookalikes) usual(r rune) rune {
	switch {
	case r == 'g' || r == 'ɡ':
		return l.g
	case r == ':' || r == 'ː':
		return l.long
	case r <= '9' && unicode.IsDigit(r):
		return []rune(ToneDigits)[r-'0']
	default:
		return r
	}
}
