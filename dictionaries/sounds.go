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

// A pronouncer reads the pronunciations of one list. It is not safe for concurrent use.
type pronouncer struct {
	speller  *spelling.Speller
	isSpaced bool
	// These are reused from one entry to the next.
	alternatives, phonemes []string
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

// pronounce returns the first pronunciation of an entry, with spaces between
// its phonemes, and the number of other pronunciations that the entry has.
func (p *pronouncer) pronounce(sound string) (first string, others int, err error) {
	if len(sound) > maxSoundBytes {
		return "", 0, spelling.ErrTooLong
	}
	if strings.ContainsRune(sound, utf8.RuneError) {
		return "", 0, spelling.ErrEncoding
	}
	var later []string
	p.alternatives = shape.AppendAlternatives(p.alternatives[:0], sound)
	for _, alternative := range p.alternatives {
		p.phonemes = spelling.AppendPhonemes(p.phonemes[:0], alternative, p.isSpaced)
		pronunciation := strings.Join(p.phonemes, " ")
		switch {
		case pronunciation == first || pronunciation == "":
			continue
		case first == "":
			first = pronunciation
			if len(p.speller.Form(p.phonemes)) > spelling.MaxLetters {
				return "", 0, spelling.ErrTooLong
			}
		case !slices.Contains(later, pronunciation):
			later = append(later, pronunciation)
		}
	}
	if first == "" {
		return "", 0, spelling.ErrNoSound
	}
	return first, len(later), nil
}
