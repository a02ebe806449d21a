package dictionaries

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/wordladder/wordladder/dictionaries/internal/advice"
	"github.com/wordladder/wordladder/dictionaries/internal/number"
	"github.com/wordladder/wordladder/dictionaries/internal/phonetic"
	"github.com/wordladder/wordladder/dictionaries/internal/records"
	"github.com/wordladder/wordladder/dictionaries/internal/roles"
	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// maxSoundBytes bounds an entry's pronunciations, since one phoneme can be of any size.
const maxSoundBytes = 16 << 10

func (c *collector) wantsSounds() bool { return c.options.Spelling.Sounds && !c.keepsTexts }

// notationOf returns the way in which a list writes its pronunciations, unless they could be read in two ways.
func (c *collector) notationOf(l *layout, text string) (phonetic.Notation, error) {
	if l.table.Separator == ' ' && slices.ContainsFunc(l.table.Free(), func(next roles.Column) bool {
		return next.Position == l.sound.Position+1 && !isNumeric(next) && records.Most(next.Cells, phonetic.IsPhoneme)
	}) {
		return phonetic.Notation{}, advice.Refuse(0, errors.New("spaces separate both its columns and its phonemes"),
			"put tabs between the columns, or pick them with %v", advice.Extract)
	}
	notation, err := phonetic.NotationOf(l.sound.Cells, c.options.SoundSeparator)
	if err != nil {
		return notation, err
	}
	c.lookalikes.Learn(text)
	notation.Lookalikes = &c.lookalikes
	notation.IsSpaced = notation.IsSpaced || l.isOwnListing
	if c.knowsDigraphs {
		return notation, nil
	}
	return notation, notation.CheckTies(func(yield func(string) bool) {
		for record := range l.table.All {
			l.table.Settle(record)
			cell := roles.Cell(record, l.sound.Position)
			if record.Kind == records.Row && len(cell) <= maxSoundBytes && !yield(cell) {
				return
			}
		}
	})
}

// A merit is what an entry says for its pronunciation, against those of the same word's other entries.
type merit struct {
	probability              float32
	isCapitalized, isVariant bool
}

func meritOf(word, probability string) merit {
	likelihood, err := strconv.ParseFloat(probability, 32)
	if err != nil {
		likelihood = 1
	}
	return merit{probability: float32(likelihood), isCapitalized: spelling.IsCapitalized(word)}
}

// beats reports whether one pronunciation is to be preferred to an earlier one of the same list. That is the likelier,
// then that of the lower-case entry, then the one that the list does not number, and then one that is not cut short.
func (p *packedSounds) beats(later, earlier int) bool {
	a, b := p.merits[later], p.merits[earlier]
	switch {
	case a.probability != b.probability:
		return a.probability > b.probability
	case a.isCapitalized != b.isCapitalized:
		return b.isCapitalized
	case a.isVariant || b.isVariant:
		return !a.isVariant
	}
	return isCutShort(string(p.at(earlier)), string(p.at(later)))
}

// isCutShort reports whether one pronunciation is another without its start or its end, or has lost all its vowels.
func isCutShort(short, whole string) bool {
	return strings.HasPrefix(whole, short+" ") || strings.HasSuffix(whole, " "+short) ||
		!phonetic.HasVowel(short) && phonetic.HasVowel(whole)
}

// A pronouncer reads the pronunciations of one list. It is not safe for concurrent use.
type pronouncer struct {
	speller  *spelling.Speller
	notation *phonetic.Notation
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
		notation: &c.current().notation,
		phonemes: make([]string, 0, spelling.MaxLetters),
	}
}

// pronounce returns the first pronunciation of an entry, with spaces between its phonemes, and how many
// others it has. The text is good until the next call.
func (p *pronouncer) pronounce(sound string) (first []byte, others int, err error) {
	switch {
	case len(sound) > maxSoundBytes:
		return nil, 0, spelling.ErrTooLong
	case strings.ContainsRune(sound, utf8.RuneError):
		return nil, 0, spelling.ErrEncoding
	case number.IsMissing(sound) && sound != "nan": // which in IPA is a word
		return nil, 0, spelling.ErrNoSound
	}
	var later []string
	p.alternatives = p.notation.AppendAlternatives(p.alternatives[:0], sound)
	for _, alternative := range p.alternatives {
		p.phonemes = p.notation.AppendPhonemes(p.phonemes[:0], alternative)
		if !slices.ContainsFunc(p.phonemes, func(phoneme string) bool { return !phonetic.IsTone(phoneme) }) {
			continue
		}
		if first == nil {
			p.text = appendSpaced(p.text[:0], p.phonemes)
			letters := len(p.speller.Form(p.phonemes))
			if letters > spelling.MaxLetters {
				return nil, 0, spelling.ErrTooLong
			}
			if letters > 0 { // the rules may leave none
				first = p.text
			}
			continue
		}
		other := strings.Join(p.phonemes, " ")
		if other != string(first) && !slices.Contains(later, other) {
			later = append(later, other)
		}
	}
	if first == nil {
		return nil, 0, spelling.ErrNoSound
	}
	return first, len(later), nil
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
