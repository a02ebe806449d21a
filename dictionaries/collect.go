package dictionaries

import (
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"sort"
	"strings"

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
	piles   [spelling.MaxLetters + 1]pile
	seen    int
	// Kept entries are numbered in the order in which they came.
	kept  uint32
	lines []uint32
}

// A pile holds the entries of one length, packed end to end.
type pile struct {
	text    strings.Builder
	entries []pileEntry
}

type pileEntry struct{ end, number uint32 }

type sourceState struct {
	report Report
	first  uint32 // the number of its first kept entry
	// values has a count or a rank for each kept entry, or NaN. It is nil if the list has neither.
	values     []float64
	holdsRanks bool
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
	c.sources = append(c.sources, &sourceState{report: Report{Name: name, Skipped: map[Reason]Tally{}}, first: c.kept})
}

func (c *collector) current() *sourceState { return c.sources[len(c.sources)-1] }

// sourceOf returns the position of the list that gave a kept entry.
func (c *collector) sourceOf(number uint32) int {
	return sort.Search(len(c.sources), func(i int) bool { return c.sources[i].first > number }) - 1
}

func (c *collector) count(ctx context.Context, seen *int) error {
	if *seen++; *seen > c.maxEntries {
		return fmt.Errorf("there are more entries than the limit of %d", c.maxEntries)
	}
	if *seen%4096 == 0 {
		return ctx.Err()
	}
	return nil
}

func (c *collector) add(ctx context.Context, entry shape.Entry) error {
	if err := c.count(ctx, &c.seen); err != nil {
		return err
	}
	word, letters, err := c.speller.Word(entry.Text)
	switch {
	case err != nil && c.options.Strict:
		return &shape.LineError{Line: entry.Line, Err: fmt.Errorf("%s is not a word (%w), and --strict forbids skipping it", shape.Quote(entry.Text), err)}
	case err != nil:
		c.skip(reasonFor(err), entry)
	case c.options.Spelling.SkipCapitalized && spelling.IsCapitalized(entry.Text):
		c.skip(Capitalized, entry)
	case c.excluded[word]:
		c.skip(Excluded, entry)
	default:
		p := &c.piles[letters]
		if p.text.WriteString(word); p.text.Len() > math.MaxInt32 {
			return fmt.Errorf("the words of %d letters pass the limit of 2 GiB", letters)
		}
		p.entries = append(p.entries, pileEntry{uint32(p.text.Len()), c.kept})
		c.lines = append(c.lines, uint32(entry.Line))
		c.kept++
	}
	return nil
}

func (c *collector) skip(reason Reason, entry shape.Entry) {
	skipped := c.current().report.Skipped
	tally := skipped[reason]
	tally.add(entry.Line, entry.Text)
	skipped[reason] = tally
}

// checkNotEmpty explains an empty list by the commonest reason for skipping.
func (c *collector) checkNotEmpty() error {
	source := c.current()
	if c.kept > source.first {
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
