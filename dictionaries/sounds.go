package dictionaries

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/wordladder/wordladder/dictionaries/internal/shape"
	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// maxSoundBytes bounds an entry's pronunciations, since one phoneme can be of any size.
const maxSoundBytes = 16 << 10

// sizeOfSounds returns the bytes that the entries' pronunciations take as they were written.
func sizeOfSounds(entries []shape.Entry) (size int) {
	for i := range entries {
		size += len(entries[i].Sound)
	}
	return size
}

// A pronunciation is the first of an entry.
type pronunciation struct {
	// text is its phonemes, with spaces between them.
	text []byte
	// letters is the length of its form.
	letters int
	// others counts the entry's other pronunciations.
	others int
}

// A pronouncer reads the pronunciations of one list. It is not safe for concurrent use.
type pronouncer struct {
	speller  *spelling.Speller
	isSpaced bool
	// These are reused from one entry to the next.
	alternatives, phonemes []string
	text                   []byte
}

// newPronouncer returns the pronouncer for the current source, or nil if no sounds are wanted.
func (c *collector) newPronouncer() *pronouncer {
	if !c.wantsSounds() {
		return nil
	}
	return &pronouncer{
		speller:  c.speller,
		isSpaced: c.current().notation == shape.Spaced,
		phonemes: make([]string, 0, spelling.MaxLetters),
	}
}

func (c *collector) wantsSounds() bool { return c.options.Spelling.Sounds && !c.keepsTexts }

// pronounce returns the first pronunciation of an entry. Its text is good until the next call.
func (p *pronouncer) pronounce(sound string) (pronunciation, error) {
	if len(sound) > maxSoundBytes {
		return pronunciation{}, spelling.ErrTooLong
	}
	if strings.ContainsRune(sound, utf8.RuneError) {
		return pronunciation{}, spelling.ErrEncoding
	}
	var first pronunciation
	var later []string
	p.alternatives = shape.AppendAlternatives(p.alternatives[:0], sound)
	for _, alternative := range p.alternatives {
		p.phonemes = spelling.AppendPhonemes(p.phonemes[:0], alternative, p.isSpaced)
		if len(p.phonemes) == 0 {
			continue
		}
		if first.text == nil {
			p.text = appendSpaced(p.text[:0], p.phonemes)
			first = pronunciation{text: p.text, letters: len(p.speller.Form(p.phonemes))}
			if first.letters > spelling.MaxLetters {
				return pronunciation{}, spelling.ErrTooLong
			}
			continue
		}
		other := strings.Join(p.phonemes, " ")
		if other != string(first.text) && !slices.Contains(later, other) {
			later = append(later, other)
		}
	}
	if first.text == nil {
		return pronunciation{}, spelling.ErrNoSound
	}
	first.others = len(later)
	return first, nil
}

// appendSpaced appends some phonemes, with a space between them.
func appendSpaced(text []byte, phonemes []string) []byte {
	for i, phoneme := range phonemes {
		if i > 0 {
			text = append(text, ' ')
		}
		text = append(text, phoneme...)
	}
	return text
}
