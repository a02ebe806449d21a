package dictionaries

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"math"
	"slices"
	"sort"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/wordladder/wordladder/dictionaries/internal/shape"
	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// A merged is one length's words, with what each list gave to them. Until
// ranks are assigned, those of its words are the stated ones, or 0.
type merged struct {
	sortedWords
	counts []float64 // NaN for a word with none; nil if no list has any commonness
	shares []share
}

// A share is what one list gave to one length.
type share struct {
	kept, summed int
	repeats      Tally
}

// merge sorts each length and drops its repeats, in parallel.
func (c *collector) merge(ctx context.Context) (*List, error) {
	c.repeats = c.chooseRepeats()
	lengths := make([]merged, spelling.MaxLetters+1)
	group, failed := errgroup.WithContext(ctx)
	group.SetLimit(c.jobs())
	for length := range lengths {
		group.Go(func() error {
			entries, err := c.takeLength(length)
			if err == nil && failed.Err() == nil && len(entries.spans) > 0 {
				lengths[length] = c.mergeLength(entries)
			}
			return cmp.Or(err, failed.Err())
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	assignRanks(lengths, c.jobs())
	list, summed := &List{rules: c.options.Spelling}, make([]int, len(c.sources))
	for length, m := range lengths {
		list.lengths[length] = m.sortedWords
		for i, share := range m.shares {
			summed[i] += share.summed
			c.sources[i].report.Kept += share.kept
			c.sources[i].report.Merged.merge(share.repeats)
		}
	}
	for i, source := range c.sources {
		if summed[i] > 0 && c.options.Repeats == "" {
			source.note("the counts of repeated words were summed; --repeats best would keep the highest")
		}
		list.reports = append(list.reports, source.report)
	}
	return list, nil
}

// lengthEntries are all the entries of one length, numbered in the order in which they came.
type lengthEntries struct {
	text   string
	spans  []span
	lines  []uint32
	values []float64
	// sourceEnds has, for each list, the number after that of its last entry.
	sourceEnds []uint32
}

func (c *collector) filesOf(length int) iter.Seq2[int, *unsortedWords] {
	return func(yield func(source int, file *unsortedWords) bool) {
		for i, source := range c.sources {
			for _, b := range source.batches {
				if length < len(b.byLength) && !yield(i, &b.byLength[length]) {
					return
				}
			}
		}
	}
}

func (c *collector) isMeasured() bool {
	return c.options.Ranked || slices.ContainsFunc(c.sources, func(s *sourceState) bool { return s.measure != shape.Unmeasured })
}

// takeLength moves one length out of the batches.
func (c *collector) takeLength(length int) (e lengthEntries, err error) {
	count, size := 0, int64(0)
	for _, file := range c.filesOf(length) {
		count, size = count+len(file.ends), size+int64(len(file.text))
	}
	if size > math.MaxInt32 {
		return e, fmt.Errorf("the words of %d letters pass the limit of 2 GiB", length)
	}
	var text strings.Builder
	text.Grow(int(size))
	e.spans, e.lines, e.sourceEnds = make([]span, 0, count), make([]uint32, 0, count), make([]uint32, len(c.sources))
	if c.isMeasured() {
		e.values = make([]float64, count)
	}
	for source, file := range c.filesOf(length) {
		base, start := uint32(text.Len()), uint32(0)
		for i, end := range file.ends {
			if e.values != nil {
				e.values[len(e.spans)] = file.value(i)
			}
			e.spans, start = append(e.spans, span{base + start, base + end, uint32(len(e.spans))}), end
		}
		text.Write(file.text)
		e.lines, e.sourceEnds[source], *file = append(e.lines, file.lines...), uint32(len(e.spans)), unsortedWords{}
	}
	for i := 1; i < len(e.sourceEnds); i++ {
		e.sourceEnds[i] = max(e.sourceEnds[i], e.sourceEnds[i-1])
	}
	e.text = text.String()
	return e, nil
}

func (c *collector) mergeLength(e lengthEntries) merged {
	sortSpans(e.text, e.spans, make([]span, len(e.spans)), 0)
	m := merged{shares: make([]share, len(c.sources))}
	m.ends = make([]uint32, 0, len(e.spans))
	if e.values != nil {
		m.counts, m.ranks = make([]float64, 0, len(e.spans)), make([]uint32, 0, len(e.spans))
	}
	var words strings.Builder
	words.Grow(len(e.text))
	previous := ""
	for _, s := range e.spans {
		word, source := e.text[s.start:s.end], sort.Search(len(e.sourceEnds)-1, func(i int) bool { return e.sourceEnds[i] > s.number })
		if word == previous {
			m.shares[source].repeats.add(int(e.lines[s.number]), word)
		} else {
			words.WriteString(word)
			m.ends = append(m.ends, uint32(words.Len()))
			m.shares[source].kept++
		}
		if e.values != nil {
			if word != previous {
				m.counts, m.ranks = append(m.counts, math.NaN()), append(m.ranks, 0)
			}
			c.credit(&m, source, e.values[s.number])
		}
		previous = word
	}
	m.text = words.String()
	return m
}
