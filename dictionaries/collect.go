package dictionaries

import (
	"cmp"
	"context"
	"fmt"
	"maps"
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
	excluded   map[string]bool
	limits     decode.Limits
	maxEntries int

	sources []*sourceState
	// seen counts the entries of the lists that have been read.
	seen int
}

type sourceState struct {
	report  Report
	batches []*batch
	measure shape.Measure
	numbers numberFacts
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
		return fmt.Errorf("there are more entries than the limit of %d", c.maxEntries)
	}
	if entry%batchSize == 0 {
		return ctx.Err()
	}
	return nil
}

const batchSize = 8192

// collect spells the entries that find emits, in parallel and while it goes on
// finding more. The batches stay in order, so the number of jobs changes nothing.
func (c *collector) collect(ctx context.Context, find func(emit func(shape.Entry) error) error) (batches []*batch, err error) {
	group, failed := errgroup.WithContext(ctx)
	group.SetLimit(c.jobs())
	spare := make(chan []shape.Entry, c.jobs()+1)
	var entries []shape.Entry
	found := 0
	flush := func() {
		b, full, first := new(batch), entries, c.seen+found-len(entries)
		batches = append(batches, b)
		group.Go(func() error {
			c.spell(b, full, first)
			spare <- full[:0]
			return b.err
		})
		if entries = nil; c.jobs() == 1 || len(spare) > 0 {
			entries = <-spare
		}
	}
	err = find(func(entry shape.Entry) error {
		if entries, found = append(entries, entry), found+1; len(entries) == batchSize {
			flush()
		}
		return c.count(failed, found)
	})
	flush()
	_ = group.Wait() // the first failure in the list is wanted, and not the first in time
	for _, b := range batches {
		if b.err != nil {
			return nil, b.err
		}
	}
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
		Phrase:         "; see --input-format",
		OtherCharacter: "; see --allow and --input-format",
		BrokenEncoding: "; see --encoding",
		NoWord:         "; see --column",
	}[reason]
	example := skipped[reason].Examples[0]
	return fmt.Errorf("%w: %d skipped as %s, such as %s on line %d%s", ErrNoWords, skipped[reason].Count, reason, example.Quoted, example.Line, remedy)
}
