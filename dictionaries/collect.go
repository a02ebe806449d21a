package dictionaries

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"regexp"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/wordladder/wordladder/dictionaries/internal/decode"
	"github.com/wordladder/wordladder/dictionaries/internal/shape"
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

func (c *collector) jobs() int { return cmp.Or(max(c.options.Jobs, 0), runtime.GOMAXPROCS(0)) }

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

// collect spells the entries that find emits, or what x makes of them unless it
// is nil, in parallel and while more are being found. The batches stay in
// order, so the number of jobs changes nothing.
func (c *collector) collect(ctx context.Context, x *expander, find func(emit func(shape.Entry) error) error) ([]*batch, error) {
	group, failed := errgroup.WithContext(ctx)
	group.SetLimit(c.jobs())
	spare := make(chan []shape.Entry, c.jobs()+1)
	var entries []shape.Entry
	var results []*[]*batch
	found := 0
	flush := func() {
		result, full, first := new([]*batch), entries, c.seen+found-len(entries)
		results = append(results, result)
		group.Go(func() error {
			*result = c.spellAll(ctx, x, full, first)
			spare <- full[:0]
			return firstError(*result)
		})
		if entries = nil; c.jobs() == 1 || len(spare) > 0 {
			entries = <-spare
		}
	}
	err := find(func(entry shape.Entry) error {
		if entries, found = append(entries, entry), found+1; len(entries) == batchSize {
			flush()
		}
		return c.count(failed, found)
	})
	flush()
	_ = group.Wait() // the first failure in the list is wanted, and not the first in time
	var batches []*batch
	for _, result := range results {
		batches = append(batches, *result...)
	}
	return batches, cmp.Or(firstError(batches), ctx.Err(), err)
}

func firstError(batches []*batch) error {
	for _, b := range batches {
		if b.err != nil {
			return b.err
		}
	}
	return nil
}

// spellAll takes the position of the first entry among those of all the lists.
func (c *collector) spellAll(ctx context.Context, x *expander, entries []shape.Entry, first int) (batches []*batch) {
	for i := 0; c.options.Ranked && i < len(entries); i++ {
		entries[i].Number = shape.Number{Text: "its position", Value: -float64(first + i)}
	}
	if x == nil {
		return []*batch{c.spell(entries)}
	}
	forms := make([]shape.Entry, 0, batchSize)
	for _, stem := range entries {
		if ctx.Err() != nil {
			break
		}
		x.expand(stem, func(form shape.Entry) {
			if forms = append(forms, form); len(forms) == batchSize {
				batches, forms = append(batches, c.spell(forms)), forms[:0]
			}
		})
	}
	return append(batches, c.spell(forms))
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
