package spelling

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"github.com/wordladder/wordladder/dictionaries/internal/phonetic"
)

// ErrNoSound is for a word that needs a pronunciation, and has none.
var ErrNoSound = errors.New("no pronunciation is known for it")

// IsPronunciation reports whether text is between slashes, as a query by sound is.
func IsPronunciation(text string) bool {
	return len(text) >= 2 && text[0] == '/' && text[len(text)-1] == '/'
}

// Phonemes are those of one dictionary. Each is under its own name, and under what people may type for it.
type Phonemes map[string]string

// Phonemes returns those that have some names. It adds any that the rules replace, unless that is how one is typed.
func (s *Speller) Phonemes(names []string) Phonemes {
	p := Phonemes{}
	for _, name := range names {
		p[name] = name
		if loose := loosely(name); p[loose] == "" {
			p[loose] = name
		}
	}
	for rule := range s.sameLetters.all {
		for _, name := range rule.from {
			if _, known := p.recognize(name); !known {
				p[name] = name
			}
		}
	}
	return p
}

// Split returns the phonemes of a typed pronunciation. Where it has no
// spaces, those of the dictionary are recognised, the longest first.
func (p Phonemes) Split(typed string) []string {
	var phonemes []string
	fields := phonetic.Split(typed, true)
	if len(fields) == 1 && !strings.ContainsFunc(typed, unicode.IsSpace) {
		for rest := fields[0]; rest != ""; {
			var first []string
			first, rest = p.cut(rest)
			phonemes = append(phonemes, first...)
		}
		return phonemes
	}
	for _, field := range fields {
		phoneme, known := p.recognize(field)
		before, tone := phonetic.CutTone(field)
		last := len(phonemes) - 1
		// A tone is a letter of its own, or part of the one before it, as the dictionary has it.
		switch {
		case !known && before != "" && p.has(tone):
			phoneme, _ = p.recognize(before)
			phonemes = append(phonemes, phoneme, tone)
		case !known && before == "" && last >= 0 && p.has(phonemes[last]+tone):
			phonemes[last] += tone
		default:
			phonemes = append(phonemes, phoneme)
		}
	}
	return phonemes
}

func (p Phonemes) has(name string) bool { return name != "" && p[name] == name }

// cut cuts off the longest of the phonemes that text starts with, or else
// the one that a list would give. There is none if that is a word accent.
func (p Phonemes) cut(text string) (first []string, rest string) {
	const mostBytes = 32
	for end := min(len(text), mostBytes); end > 0; end-- {
		if end < len(text) && !phonetic.EndsPhoneme(text[:end], text[end:]) {
			continue
		}
		if phoneme, known := p.recognize(text[:end]); known {
			return []string{phoneme}, text[end:]
		}
	}
	phonemes := phonetic.Split(text, false)
	if len(phonemes) == 0 {
		return nil, ""
	}
	phoneme, _ := p.recognize(phonemes[0])
	return []string{phoneme}, strings.Join(phonemes[1:], "")
}

// recognize returns the name of a typed phoneme, or the same text if it has none.
func (p Phonemes) recognize(typed string) (name string, known bool) {
	if p.has(typed) {
		return typed, true
	}
	if name, known := p[loosely(typed)]; known {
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
		if digit := slices.Index([]rune(phonetic.ToneDigits), r); digit >= 0 {
			return '0' + rune(digit)
		}
		return r
	}, phoneme)
}
