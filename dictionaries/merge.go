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

	"github.com/wordladder/wordladder/dictionaries/internal/advice"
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
	// overlong are the entries of words whose pronunciation is over [Options.MaxLength].
	overlong Tally
	// otherPronunciations counts the repeats whose pronunciation is not the one kept.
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
	if len(c.sources) > 0 {
		c.noticeIdleRules(list)
	}
	if list.Len() == 0 && len(c.sources) > 0 {
		return nil, locate(c.current().report.Name, suggestOptions(skipMaxLength, ErrNoWords))
	}
	for _, source := range c.sources {
		if source.summed > 0 && c.options.Repeats == "" {
			source.note("the counts of repeated words were summed; %v would keep the highest",
				advice.Repeats.Set("best"))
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
			if given.overlong.Count > 0 {
				source.report.addSkipped(skipMaxLength, given.overlong)
			}
			source.report.OtherPronunciations += given.otherPronunciations
		}
	}
}

// mergeLengths merges all the lengths, in parallel.
func (c *collector) mergeLengths(ctx context.Context) ([]mergedLength, error) {
	lengths := make([]mergedLength, spelling.MaxLetters+1)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(c.jobs)
	for length := range c.longest() + 1 {
		group.Go(func() error {
			if err := ctx.Err(); err != nil {
				return err
			}
			entries, err := c.takeLength(length)
			if err != nil {
				return err
			}
			if len(entries.extents) > 0 {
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

// longest returns the most letters that any entry has.
func (c *collector) longest() int {
	longest := 0
	for _, source := range c.sources {
		for _, chunk := range source.chunks {
			longest = max(longest, len(chunk.byLength)-1)
		}
	}
	return longest
}

// lengthEntries are all the entries of one length, numbered in the order in which they came.
type lengthEntries struct {
	text    string
	extents []extent
	// lines, casings and values are indexed by an entry's number. values is nil if no list gives any commonness.
	lines   []uint32
	casings []casing
	values  []float64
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
	hasNumbers := func(s *sourceState) bool { return s.numberKind != noNumbers }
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

	entries := &lengthEntries{extents: make([]extent, 0, count), lines: make([]uint32, 0, count)}
	entries.casings = make([]casing, 0, count)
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
		entries.sourceEnds = append(entries.sourceEnds, uint32(len(entries.extents)))
	}
	entries.text = text.String()
	return entries, nil
}

// add appends some words, whose text will start at the given offset.
func (e *lengthEntries) add(words *unsortedWords, offset uint32) {
	extents := e.extents
	start := offset
	for i, end := range words.ends {
		entry := uint32(len(extents))
		if e.values != nil {
			e.values[entry] = words.value(i)
		}
		extents = append(extents, extent{start: start, end: offset + end, entry: entry})
		start = offset + end
	}
	e.extents = extents
	e.lines = append(e.lines, words.lines...)
	e.casings = append(e.casings, words.casings...)
	for i := range words.sounds.len() {
		e.sounds.add(words.sounds.at(i), words.sounds.merits[i])
	}
}

// mergeLength sorts the entries of one length, and keeps each word once.
func (c *collector) mergeLength(entries *lengthEntries) mergedLength {
	count := len(entries.extents)
	sortExtents(entries.text, entries.extents, make([]extent, count), 0)

	merged := mergedLength{bySource: make([]contribution, len(c.sources))}
	merged.ends = make([]uint32, 0, count)
	merged.casings = make([]casing, 0, count)
	hasValues := entries.values != nil
	if hasValues {
		merged.counts = make([]float64, 0, count)
		merged.ranks = make([]uint32, 0, count)
	}
	merged.sounds = reserveSounds(entries.sounds.len(), len(entries.sounds.text))
	var text strings.Builder
	text.Grow(len(entries.text))
	for rest := entries.extents; len(rest) > 0; {
		word := entries.text[rest[0].start:rest[0].end]
		size := 1
		for size < len(rest) && entries.text[rest[size].start:rest[size].end] == word {
			size++
		}
		repeats := rest[:size]
		rest = rest[size:]
		if c.wantsSounds() && !c.pronounceNextWord(&merged, entries, repeats) {
			continue
		}
		text.WriteString(word)
		merged.ends = append(merged.ends, uint32(text.Len()))
		if hasValues {
			merged.counts = append(merged.counts, math.NaN())
			merged.ranks = append(merged.ranks, 0)
		}
		least := withInnerCapital
		for i, s := range repeats {
			least = min(least, entries.casings[s.entry])
			source := entries.sourceOf(s.entry)
			if i == 0 {
				merged.bySource[source].kept++
			} else {
				merged.bySource[source].repeats.add(int(entries.lines[s.entry]), word)
			}
			if hasValues {
				c.addToLastWord(&merged, source, entries.values[s.entry])
			}
		}
		merged.casings = append(merged.casings, least)
	}
	merged.text = text.String()
	return merged
}

// pronounceNextWord gives a word the best pronunciation of the first list that has it, unless that is too long.
func (c *collector) pronounceNextWord(merged *mergedLength, entries *lengthEntries, repeats []extent) (isKept bool) {
	best := repeats[0].entry
	for _, s := range repeats[1:] {
		if entries.sourceOf(s.entry) == entries.sourceOf(best) && entries.sounds.beats(int(s.entry), int(best)) {
			best = s.entry
		}
	}
	sound := entries.sounds.at(int(best))
	isKept = !c.isOverMaxLength(string(sound), strings.Fields)
	for _, s := range repeats {
		given := &merged.bySource[entries.sourceOf(s.entry)]
		if !isKept {
			given.overlong.add(int(entries.lines[s.entry]), entries.text[s.start:s.end])
		} else if !bytes.Equal(sound, entries.sounds.at(int(s.entry))) {
			given.otherPronunciations++
		}
	}
	if isKept {
		merged.sounds.add(sound, merit{})
	}
	return isKept
}
