package dictionaries

import (
	"bytes"
	"context"
	"fmt"
	"math"
	"slices"
	"sort"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/wordladder/wordladder/dictionaries/internal/shape"
	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// A mergedLength is the distinct words of one length. Until ranks are
// assigned, it has only those that the lists state, and 0 for the others.
type mergedLength struct {
	sortedWords
	// counts has NaN for a word with none. It is nil if no list gives any commonness.
	counts   []float64
	bySource []contribution
}

// A contribution is what one source gave to one length.
type contribution struct {
	kept int
	// summed counts the entries whose count was added to an earlier one.
	summed  int
	repeats Tally
	// otherPronunciations counts the repeats whose pronunciation is not the first.
	otherPronunciations int
}

// merge sorts the collected entries, drops their repeats, and ranks them.
func (c *collector) merge(ctx context.Context) (*List, error) {
	c.repeats = c.chooseRepeats()
	lengths, err := c.mergeLengths(ctx)
	if err != nil {
		return nil, err
	}
	assignRanks(lengths, c.jobs)
	c.reportMerged(lengths)

	list := &List{rules: c.options.Spelling}
	for length, merged := range lengths {
		list.lengths[length] = merged.sortedWords
	}
	for _, source := range c.sources {
		if source.summed > 0 && c.options.Repeats == "" {
			source.note("the counts of repeated words were summed; --repeats best would keep the highest")
		}
		list.reports = append(list.reports, source.report)
	}
	return list, nil
}

// reportMerged adds to each source what it gave to the lengths.
func (c *collector) reportMerged(lengths []mergedLength) {
	for _, merged := range lengths {
		for i, given := range merged.bySource {
			source := c.sources[i]
			source.summed += given.summed
			source.report.Kept += given.kept
			source.report.Merged.merge(given.repeats)
			source.report.OtherPronunciations += given.otherPronunciations
		}
	}
}

// mergeLengths merges all the lengths, in parallel.
func (c *collector) mergeLengths(ctx context.Context) ([]mergedLength, error) {
	lengths := make([]mergedLength, spelling.MaxLetters+1)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(c.jobs)
	for length := range lengths {
		group.Go(func() error {
			if err := ctx.Err(); err != nil {
				return err
			}
			entries, err := c.takeLength(length)
			if err != nil {
				return err
			}
			if len(entries.spans) > 0 {
				lengths[length] = c.mergeLength(entries)
			}
			return ctx.Err()
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return lengths, nil
}

// lengthEntries are all the entries of one length, numbered in the order in which they came.
type lengthEntries struct {
	text  string
	spans []span
	// lines and values are indexed by an entry's number. values is nil if no list gives any commonness.
	lines  []uint32
	values []float64
	// sounds is indexed so too. It is empty unless the rules ask for them.
	sounds packedSounds
	// sourceEnds has, for each source, the number after that of its last entry.
	sourceEnds []uint32
}

// sourceOf returns the position of the source that an entry came from.
func (e *lengthEntries) sourceOf(entry uint32) int {
	return sort.Search(len(e.sourceEnds)-1, func(i int) bool { return e.sourceEnds[i] > entry })
}

// wordsOfLength returns the words of one length in each chunk of the source.
func (s *sourceState) wordsOfLength(length int) []*unsortedWords {
	var groups []*unsortedWords
	for _, chunk := range s.chunks {
		if length < len(chunk.byLength) {
			groups = append(groups, &chunk.byLength[length])
		}
	}
	return groups
}

func (c *collector) hasCommonness() bool {
	hasNumbers := func(s *sourceState) bool { return s.numberKind != shape.NoNumber }
	return c.options.Ranked || slices.ContainsFunc(c.sources, hasNumbers)
}

// takeLength moves the entries of one length out of the chunks, which frees their memory as it goes.
func (c *collector) takeLength(length int) (*lengthEntries, error) {
	var count, soundBytes int
	var size int64
	for _, source := range c.sources {
		for _, words := range source.wordsOfLength(length) {
			count += len(words.ends)
			size += int64(len(words.text))
			soundBytes += len(words.sounds.text)
		}
	}
	if size > math.MaxInt32 {
		return nil, fmt.Errorf("the words of %d letters pass the limit of 2 GiB", length)
	}

	entries := &lengthEntries{spans: make([]span, 0, count), lines: make([]uint32, 0, count)}
	if c.hasCommonness() {
		entries.values = make([]float64, count)
	}
	if c.wantsSounds() {
		entries.sounds = reserveSounds(count, soundBytes)
	}
	var text strings.Builder
	text.Grow(int(size))
	for _, source := range c.sources {
		for _, words := range source.wordsOfLength(length) {
			entries.add(words, uint32(text.Len()))
			text.Write(words.text)
			*words = unsortedWords{}
		}
		entries.sourceEnds = append(entries.sourceEnds, uint32(len(entries.spans)))
	}
	entries.text = text.String()
	return entries, nil
}

// add appends some words, whose text will start at the given offset.
func (e *lengthEntries) add(words *unsortedWords, offset uint32) {
	spans := e.spans
	start := offset
	for i, end := range words.ends {
		entry := uint32(len(spans))
		if e.values != nil {
			e.values[entry] = words.value(i)
		}
		spans = append(spans, span{start: start, end: offset + end, entry: entry})
		start = offset + end
	}
	e.spans = spans
	e.lines = append(e.lines, words.lines...)
	for i := range words.sounds.len() {
		e.sounds.add(words.sounds.at(i))
	}
}

// mergeLength sorts the entries of one length, and keeps each word once.
func (c *collector) mergeLength(entries *lengthEntries) mergedLength {
	count := len(entries.spans)
	sortSpans(entries.text, entries.spans, make([]span, count), 0)

	merged := mergedLength{bySource: make([]contribution, len(c.sources))}
	merged.ends = make([]uint32, 0, count)
	hasValues := entries.values != nil
	if hasValues {
		merged.counts = make([]float64, 0, count)
		merged.ranks = make([]uint32, 0, count)
	}
	merged.sounds = reserveSounds(entries.sounds.len(), len(entries.sounds.text))
	var text strings.Builder
	text.Grow(len(entries.text))
	previous := ""
	for _, s := range entries.spans {
		word := entries.text[s.start:s.end]
		source := entries.sourceOf(s.entry)
		if word == previous {
			merged.bySource[source].repeats.add(int(entries.lines[s.entry]), word)
		} else {
			text.WriteString(word)
			merged.ends = append(merged.ends, uint32(text.Len()))
			merged.bySource[source].kept++
			if hasValues {
				merged.counts = append(merged.counts, math.NaN())
				merged.ranks = append(merged.ranks, 0)
			}
		}
		if hasValues {
			c.addToLastWord(&merged, source, entries.values[s.entry])
		}
		if entries.sounds.len() > 0 {
			merged.pronounceLastWord(source, entries.sounds.at(int(s.entry)))
		}
		previous = word
	}
	merged.text = text.String()
	return merged
}

// pronounceLastWord gives the last word a pronunciation from one source, unless it has one already.
func (m *mergedLength) pronounceLastWord(source int, sound []byte) {
	last := len(m.ends) - 1
	if last == m.sounds.len() {
		m.sounds.add(sound)
	} else if !bytes.Equal(sound, m.sounds.at(last)) {
		m.bySource[source].otherPronunciations++
	}
}
