package dictionaries

import (
	"math"

	"github.com/wordladder/wordladder/dictionaries/internal/advice"
	"github.com/wordladder/wordladder/dictionaries/internal/records"
	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// A chunk is some neighbouring entries of one list, spelt and filed by length.
type chunk struct {
	entries  int
	byLength []unsortedWords
	skipped  map[string]Tally
	numbers  numberFacts
	lines    lineAccount
	// hangulWords counts the words that start with Hangul.
	hangulWords int
	// otherPronunciations counts those that follow the first in one entry.
	otherPronunciations int
	// texts are kept in place of byLength, for [Entries].
	texts []string
}

func (c *chunk) hasWords() bool { return len(c.byLength) > 0 }

// unsortedWords are entries of one length, packed end to end.
type unsortedWords struct {
	text []byte
	// ends has the offset in text at which each entry ends, and lines its line in the list.
	ends    []uint32
	lines   []uint32
	casings []casing
	// values has a count or a rank for each, or NaN. It is nil if none has one.
	values []float64
	// sounds is empty unless the rules ask for them.
	sounds packedSounds
}

func (u *unsortedWords) value(i int) float64 {
	if u.values == nil {
		return math.NaN()
	}
	return u.values[i]
}

// A speltWord is an entry as an index would spell it. It has no letters if the entry is skipped.
type speltWord struct {
	text    string
	letters int
}

// A lengthSize is the room that the words of one length need.
type lengthSize struct{ words, bytes, soundBytes int }

// spell turns entries into a chunk. It spells them all first, to learn how much room each length needs.
func (c *collector) spell(entries []entry) (*chunk, error) {
	result := &chunk{entries: len(entries), skipped: map[string]Tally{}}
	words := make([]speltWord, len(entries))
	var sizes [spelling.MaxLetters + 1]lengthSize
	hasNumbers := false
	pronouncer := c.newPronouncer()
	var sounds packedSounds // of the words, in order
	for i := range entries {
		entry := &entries[i]
		word, reason, err := c.spellEntry(entry)
		if pronouncer != nil && word.letters > 0 {
			sound, others, soundErr := pronouncer.pronounce(entry.sound)
			if soundErr != nil {
				reason, err = c.skipOrRefuse(entry, soundErr)
			} else {
				sounds.add(sound, entry.merit)
				sizes[word.letters].soundBytes += len(sound)
				result.otherPronunciations += others
			}
		}
		result.numbers.addToTotal(entry)
		switch {
		case err != nil:
			return nil, err
		case c.keepsTexts && entry.skip == "" && reason != skipExcluded:
			result.texts = append(result.texts, entry.text)
		case reason != "":
			result.skip(reason, entry)
		default:
			words[i] = word
			sizes[word.letters].words++
			sizes[word.letters].bytes += len(word.text)
			hasNumbers = hasNumbers || entry.number != ""
		}
	}

	result.reserve(sizes[:], hasNumbers, pronouncer != nil)
	filed := 0
	for i, word := range words {
		if word.letters == 0 {
			continue
		}
		entry := &entries[i]
		group := &result.byLength[word.letters]
		group.text = append(group.text, word.text...)
		group.ends = append(group.ends, uint32(len(group.text)))
		group.lines = append(group.lines, uint32(entry.line))
		group.casings = append(group.casings, casingOf(entry.text, word.text))
		value := result.numbers.add(entry)
		if hasNumbers {
			group.values = append(group.values, value)
		}
		if pronouncer != nil {
			group.sounds.add(sounds.at(filed), entry.merit)
		}
		filed++
		if startsWithHangul(word.text) {
			result.hangulWords++
		}
	}
	return result, nil
}

// spellEntry returns an entry's word, or the reason to skip it.
func (c *collector) spellEntry(entry *entry) (speltWord, string, error) {
	if entry.skip != "" {
		reason := entry.skip
		if c.options.Strict && (reason == string(records.NoMatch) || reason == string(records.OutsideList)) {
			err := advice.Errorf("%s would be skipped as %s, and %v forbids that",
				records.Quote(entry.text), reason, advice.Strict)
			return speltWord{}, "", &advice.RefusalError{Line: entry.line, Problem: err}
		}
		return speltWord{}, reason, nil
	}
	word, letters, err := c.speller.Word(entry.text)
	switch {
	case err != nil:
		reason, err := c.skipOrRefuse(entry, err)
		return speltWord{}, reason, err
	case c.options.Spelling.SkipCapitalized && spelling.IsCapitalized(entry.text):
		return speltWord{}, skipCapitalized, nil
	case c.filter.leavesOut(word):
		return speltWord{}, skipExcluded, nil
	case !c.options.Spelling.Sounds && c.isOverMaxLength(word, spelling.Split):
		return speltWord{}, skipMaxLength, nil
	case c.wantsFrequencies:
		word, letters = keyOf(c.speller, word)
	}
	return speltWord{text: word, letters: letters}, "", nil
}

// isOverMaxLength reports whether the form of a spelling or a pronunciation is too long.
func (c *collector) isOverMaxLength(text string, split func(string) []string) bool {
	return c.options.MaxLength > 0 && len(c.speller.Form(split(text))) > c.options.MaxLength
}

// skipOrRefuse returns the reason to skip an entry that has a fault, or an error if [Options.Strict] forbids that.
func (c *collector) skipOrRefuse(entry *entry, fault error) (string, error) {
	if !c.options.Strict || c.isSoundQuery(entry.text) {
		return reasonFor(fault), nil
	}
	err := advice.Errorf("%s is not a word (%w), and %v forbids skipping it",
		records.Quote(entry.text), fault, advice.Strict)
	return "", &advice.RefusalError{Line: entry.line, Problem: err}
}

func (c *chunk) skip(reason string, entry *entry) {
	tally := c.skipped[reason]
	tally.add(entry.line, entry.text)
	c.skipped[reason] = tally
}

// reserve sizes each array exactly, since growing them took a third of the time of reading.
func (c *chunk) reserve(sizes []lengthSize, hasNumbers, hasSounds bool) {
	for len(sizes) > 0 && sizes[len(sizes)-1].words == 0 {
		sizes = sizes[:len(sizes)-1]
	}
	c.byLength = make([]unsortedWords, len(sizes))
	for length, size := range sizes {
		group := &c.byLength[length]
		group.text = make([]byte, 0, size.bytes)
		group.ends = make([]uint32, 0, size.words)
		group.lines = make([]uint32, 0, size.words)
		group.casings = make([]casing, 0, size.words)
		if hasNumbers {
			group.values = make([]float64, 0, size.words)
		}
		if hasSounds {
			group.sounds = reserveSounds(size.words, size.soundBytes)
		}
	}
}
