package dictionaries

import (
	"fmt"
	"math"

	"github.com/wordladder/wordladder/dictionaries/internal/shape"
	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// A batch is some neighbouring entries of one list, spelt and filed by length.
type batch struct {
	entries  int
	byLength []unsortedWords
	skipped  map[Reason]Tally
	numbers  numberFacts
	// texts are kept instead of byLength, if the collector asks.
	texts []string
}

// unsortedWords are entries of one length, packed end to end.
type unsortedWords struct {
	text        []byte
	ends, lines []uint32
	// values has a count or a rank for each, or NaN. It is nil if none has one.
	values []float64
}

// A spelt is an entry's word, or has no letters if the entry is skipped.
type spelt struct {
	word    string
	letters int
}

func (c *collector) spell(entries []shape.Entry) (*batch, error) {
	b := &batch{entries: len(entries), skipped: map[Reason]Tally{}}
	words, measured := make([]spelt, len(entries)), false
	var counts, sizes [spelling.MaxLetters + 1]int
	for i, entry := range entries {
		w, reason, err := c.judge(entry)
		if err != nil {
			return nil, err
		}
		if c.keepsTexts && entry.Skip == "" && reason != Excluded {
			b.texts = append(b.texts, entry.Text)
			continue
		}
		if reason != "" {
			b.skip(reason, entry)
			continue
		}
		words[i], measured = w, measured || entry.Number.Text != ""
		counts[w.letters]++
		sizes[w.letters] += len(w.word)
	}
	b.reserve(counts[:], sizes[:], measured)
	for i, w := range words {
		if w.letters == 0 {
			continue
		}
		entry, file := &entries[i], &b.byLength[w.letters]
		file.text = append(file.text, w.word...)
		file.ends, file.lines = append(file.ends, uint32(len(file.text))), append(file.lines, uint32(entry.Line))
		if value := b.numbers.add(entry); measured {
			file.values = append(file.values, value)
		}
	}
	return b, nil
}

// judge returns an entry's word, or the reason to skip it.
func (c *collector) judge(entry shape.Entry) (spelt, Reason, error) {
	word, letters, err := c.speller.Word(entry.Text)
	switch skip := Reason(entry.Skip); {
	case (skip == NoMatch || skip == OutsideList) && c.options.Strict:
		return spelt{}, "", &shape.LineError{Line: entry.Line, Err: fmt.Errorf("%s would be skipped as %s, and --strict forbids that", shape.Quote(entry.Text), skip)}
	case skip != "":
		return spelt{}, skip, nil
	case err != nil && c.options.Strict:
		return spelt{}, "", &shape.LineError{Line: entry.Line, Err: fmt.Errorf("%s is not a word (%w), and --strict forbids skipping it", shape.Quote(entry.Text), err)}
	case err != nil:
		return spelt{}, reasonFor(err), nil
	case c.options.Spelling.SkipCapitalized && spelling.IsCapitalized(entry.Text):
		return spelt{}, Capitalized, nil
	case c.excluded[word]:
		return spelt{}, Excluded, nil
	}
	return spelt{word, letters}, "", nil
}

func (b *batch) skip(reason Reason, entry shape.Entry) {
	tally := b.skipped[reason]
	tally.add(entry.Line, entry.Text)
	b.skipped[reason] = tally
}

// reserve sizes each array exactly, since growing them took a third of the time of reading.
func (b *batch) reserve(counts, sizes []int, measured bool) {
	for length, count := range counts {
		if count == 0 {
			continue
		}
		file := unsortedWords{text: make([]byte, 0, sizes[length]), ends: make([]uint32, 0, count), lines: make([]uint32, 0, count)}
		if measured {
			file.values = make([]float64, 0, count)
		}
		b.byLength = append(append(b.byLength, make([]unsortedWords, length-len(b.byLength))...), file)
	}
}

func (u *unsortedWords) value(i int) float64 {
	if u.values == nil {
		return math.NaN()
	}
	return u.values[i]
}
