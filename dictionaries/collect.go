package dictionaries

import (
	"context"
	"fmt"
	"maps"
	"regexp"
	"slices"

	"github.com/wordladder/wordladder/dictionaries/internal/decode"
	"github.com/wordladder/wordladder/dictionaries/internal/shape"
	"github.com/wordladder/wordladder/dictionaries/parallel"
	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// A collector gathers entries, spelt but not yet sorted. It holds no pointer
// for each of them, which keeps millions cheap for the garbage collector.
type collector struct {
	options    Options
	speller    *spelling.Speller
	encoding   decode.Encoding
	extract    *regexp.Regexp
	excluded   map[string]bool
	limits     decode.Limits
	maxEntries int
	// keepsTexts is set for [Entries].
	keepsTexts bool

	sources []*sourceState
	// seen counts the entries of the lists that have been read.
	seen    int
	repeats Repeats
}

type sourceState struct {
	report     Report
	batches    []*batch
	measure    shape.Measure
	numbers    numberFacts
	isHunspell bool
}

func (s *sourceState) note(text string) {
	const maxNotes = 30
	if len(s.report.Notes) < maxNotes {
		s.report.Notes = append(s.report.Notes, text)
	}
}

func newCollector(options Options) (*collector, error) {
	if err := options.check(); err != nil {
		return nil, err
	}
	c := &collector{options: options, excluded: map[string]bool{}, limits: defaultLimits(), maxEntries: maxEntries}
	var err error
	if c.speller, err = spelling.New(options.Spelling); err != nil {
		return nil, err
	}
	if c.encoding, err = decode.Lookup(options.Encoding); err != nil {
		return nil, err
	}
	if options.Extract != "" {
		if c.extract, err = regexp.Compile(options.Extract); err != nil {
			return nil, fmt.Errorf("--extract: %w", err)
		}
	}
	for _, text := range options.Exclude {
		word, _, _ := c.speller.Word(text) // what is no word cannot be in the list anyway
		c.excluded[word] = true
	}
	return c, nil
}

func (c *collector) begin(name string) {
	c.sources = append(c.sources, &sourceState{report: Report{Name: name, Skipped: map[Reason]Tally{}}})
}

func (c *collector) current() *sourceState { return c.sources[len(c.sources)-1] }

func (c *collector) jobs() int { return parallel.Jobs(c.options.Jobs) }

// count takes the number of an entry within its list.
func (c *collector) count(ctx context.Context, entry int) error {
	if c.seen+entry > c.maxEntries {
		return fmt.Errorf("%w of %d", shape.ErrTooMany, c.maxEntries)
	}
	if entry%batchSize == 0 {
		return ctx.Err()
	}
	return nil
}

const batchSize = 8192

// A rawBatch is some neighbouring entries of one list, not yet spelt.
type rawBatch struct {
	entries []shape.Entry
	// start is the position of the first entry among those of all the lists.
	start int
}

// An entryFinder passes each entry of a list to emit, and stops at emit's first error.
type entryFinder func(emit func(shape.Entry) error) error

// collect spells the entries that find emits, in parallel and while more are
// being found. If there is an expander, it spells what that makes of them.
// The batches stay in order, so the number of jobs changes nothing.
func (c *collector) collect(ctx context.Context, x *expander, find entryFinder) ([]*batch, error) {
	// Every result is kept in the end, so a long backlog costs no memory.
	const backlog = 1024
	// There is at most one buffer for each job, and one that is being filled.
	spareBuffers := make(chan []shape.Entry, c.jobs()+1)
	var batches []*batch
	pipeline := parallel.Pipeline[rawBatch, []*batch]{
		Jobs:    c.jobs(),
		Backlog: backlog,
		Produce: func(ctx context.Context, emit func(rawBatch) error) error {
			return c.findBatches(ctx, find, spareBuffers, emit)
		},
		Work: func(ctx context.Context, raw rawBatch) ([]*batch, error) {
			spelt, err := c.spellAll(ctx, x, raw)
			spareBuffers <- raw.entries[:0]
			return spelt, err
		},
		Consume: func(spelt []*batch) error {
			batches = append(batches, spelt...)
			return nil
		},
	}
	if err := pipeline.Run(ctx); err != nil {
		return nil, err
	}
	return batches, nil
}

// findBatches emits the entries in batches, filling a spare buffer where there is one.
func (c *collector) findBatches(
	ctx context.Context, find entryFinder, spareBuffers <-chan []shape.Entry, emit func(rawBatch) error,
) error {
	var entries []shape.Entry
	found := 0
	flush := func() error {
		if err := emit(rawBatch{entries: entries, start: c.seen + found - len(entries)}); err != nil {
			return err
		}
		entries = nil
		// With one job, finding waits for spelling, so that only one goroutine is at work.
		if c.jobs() == 1 || len(spareBuffers) > 0 {
			entries = <-spareBuffers
		}
		return nil
	}
	findErr := find(func(entry shape.Entry) error {
		entries = append(entries, entry)
		found++
		if len(entries) == batchSize {
			if err := flush(); err != nil {
				return err
			}
		}
		return c.count(ctx, found)
	})
	// The entries before a failure are still spelt, since one of them may fail first.
	if err := flush(); err != nil {
		return err
	}
	return findErr
}

// spellAll returns one batch, or as many as the expander's word forms fill.
func (c *collector) spellAll(ctx context.Context, x *expander, raw rawBatch) ([]*batch, error) {
	if c.options.Ranked {
		for i := range raw.entries {
			raw.entries[i].Number = shape.Number{Text: "its position", Value: -float64(raw.start + i)}
		}
	}
	var batches []*batch
	add := func(entries []shape.Entry) error {
		spelt, err := c.spell(entries)
		batches = append(batches, spelt)
		return err
	}
	if x == nil {
		err := add(raw.entries)
		return batches, err
	}
	expanded := make([]shape.Entry, 0, batchSize)
	for _, stem := range raw.entries {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for entry := range x.expand(stem) {
			expanded = append(expanded, entry)
			if len(expanded) < batchSize {
				continue
			}
			if err := add(expanded); err != nil {
				return nil, err
			}
			expanded = expanded[:0]
		}
	}
	err := add(expanded)
	return batches, err
}

// accept makes some batches those of the current list.
func (c *collector) accept(batches []*batch) {
	source := c.current()
	source.batches = batches
	for _, b := range batches {
		c.seen += b.entries
		for reason, tally := range b.skipped {
			total := source.report.Skipped[reason]
			total.merge(tally)
			source.report.Skipped[reason] = total
		}
	}
}

// checkNotEmpty explains an empty list by the commonest reason for skipping.
func (c *collector) checkNotEmpty() error {
	source := c.current()
	if slices.ContainsFunc(source.batches, func(b *batch) bool { return len(b.byLength) > 0 }) {
		return nil
	}
	skipped := source.report.Skipped
	if len(skipped) == 0 {
		return ErrNoWords
	}
	reason := slices.MaxFunc(slices.Sorted(maps.Keys(skipped)), func(a, b Reason) int { return skipped[a].Count - skipped[b].Count })
	remedy := map[Reason]string{
		Phrase:         "; see --input-format and --extract",
		OtherCharacter: "; see --allow, --input-format and --extract",
		BrokenEncoding: "; see --encoding",
		NoWord:         "; see --column",
	}[reason]
	example := skipped[reason].Examples[0]
	return fmt.Errorf("%w: %d skipped as %s, such as %s on line %d%s", ErrNoWords, skipped[reason].Count, reason, example.Quoted, example.Line, remedy)
}
