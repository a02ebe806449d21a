package dictionaries

import (
	"fmt"
	"math"

	"github.com/wordladder/wordladder/dictionaries/internal/shape"
	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// A chunk is some neighbouring entries of one list, spelt and filed by length.
type chunk struct {
	entries  int
	byLength []unsortedWords
	skipped  map[Reason]Tally
	numbers  numberFacts
	// total is the sum of all the numbers, for [ReadFrequencies].
	total float64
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
	ends  []uint32
	lines []uint32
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
func (c *collector) spell(entries []shape.Entry) (*chunk, error) {
	result := &chunk{entries: len(entries), skipped: map[Reason]Tally{}}
	words := make([]speltWord, len(entries))
	var sizes [spelling.MaxLetters + 1]lengthSize
	hasNumbers := false
	pronouncer := c.newPronouncer()
	var sounds packedSounds // of the words, in order
	if pronouncer != nil {
		sounds = reserveSounds(len(entries), sizeOfSounds(entries))
	}
	for i := range entries {
		entry := &entries[i]
		word, reason, err := c.spellEntry(entry)
		if pronouncer != nil && word.letters > 0 {
			first, soundErr := pronouncer.pronounce(entry.Sound)
			switch {
			case soundErr != nil:
				reason, err = c.skipOrRefuse(entry, soundErr)
			case c.options.MaxLength > 0 && first.letters > c.options.MaxLength:
				reason = OverMaxLength
			default:
				sounds.add(first.text)
				sizes[word.letters].soundBytes += len(first.text)
				result.otherPronunciations += first.others
			}
		}
		switch {
		case err != nil:
			return nil, err
		case c.keepsTexts && entry.Skip == "" && reason != Excluded:
			result.texts = append(result.texts, entry.Text)
		case reason != "":
			result.skip(reason, entry)
		default:
			words[i] = word
			sizes[word.letters].words++
			sizes[word.letters].bytes += len(word.text)
			hasNumbers = hasNumbers || entry.Number.Text != ""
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
		group.lines = append(group.lines, uint32(entry.Line))
		value := result.numbers.add(entry)
		if hasNumbers {
			group.values = append(group.values, value)
		}
		if pronouncer != nil {
			group.sounds.add(sounds.at(filed))
		}
		filed++
		if startsWithHangul(word.text) {
			result.hangulWords++
		}
	}
	if c.wantsFrequencies {
		result.total = sumOfNumbers(entries)
	}
	return result, nil
}

// spellEntry returns an entry's word, or the reason to skip it.
func (c *collector) spellEntry(entry *shape.Entry) (speltWord, Reason, error) {
	if entry.Skip != "" {
		reason := Reason(entry.Skip)
		if c.options.Strict && (reason == NoMatch || reason == OutsideList) {
			err := fmt.Errorf("%s would be skipped as %s, and --strict forbids that", shape.Quote(entry.Text), reason)
			return speltWord{}, "", &shape.LineError{Line: entry.Line, Err: err}
		}
		return speltWord{}, reason, nil
	}
	word, letters, err := c.speller.Word(entry.Text)
	switch {
	case err != nil:
		reason, err := c.skipOrRefuse(entry, err)
		return speltWord{}, reason, err
	case c.options.Spelling.SkipCapitalized && spelling.IsCapitalized(entry.Text):
		return speltWord{}, Capitalized, nil
	case c.excluded[word]:
		return speltWord{}, Excluded, nil
	case !c.options.Spelling.Sounds && c.isOverMaxLength(word):
		return speltWord{}, OverMaxLength, nil
	}
	return speltWord{text: word, letters: letters}, "", nil
}

// isOverMaxLength reports whether the form of a spelling is too long.
func (c *collector) isOverMaxLength(word string) bool {
	return c.options.MaxLength > 0 && len(c.speller.Form(spelling.Split(word))) > c.options.MaxLength
}

// skipOrRefuse returns the reason to skip an entry that has a fault, or an error if [Options.Strict] forbids that.
func (c *collector) skipOrRefuse(entry *shape.Entry, fault error) (Reason, error) {
	isSoundQuery := c.keepsTexts && c.options.Spelling.Sounds && spelling.IsPronunciation(entry.Text)
	if !c.options.Strict || isSoundQuery {
		return reasonFor(fault), nil
	}
	err := fmt.Errorf("%s is not a word (%w), and --strict forbids skipping it", shape.Quote(entry.Text), fault)
	return "", &shape.LineError{Line: entry.Line, Err: err}
}

func (c *chunk) skip(reason Reason, entry *shape.Entry) {
	tally := c.skipped[reason]
	tally.add(entry.Line, entry.Text)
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
		if hasNumbers {
			group.values = make([]float64, 0, size.words)
		}
		if hasSounds {
			group.sounds = reserveSounds(size.words, size.soundBytes)
		}
	}
}
