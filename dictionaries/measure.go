package dictionaries

import (
	"fmt"
	"math"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/internal/shape"
)

// numberFacts sum up the numbers beside the entries that are kept.
type numberFacts struct {
	zero, negative bool
	// missing are the entries with no number, and badRanks those whose number could be no rank.
	missing, badRanks oddNumbers
}

// oddNumbers counts numbers of one kind, and keeps the first.
type oddNumbers struct {
	count, line int
	text        string
}

func (o *oddNumbers) merge(later oddNumbers) {
	if o.count == 0 {
		o.line, o.text = later.line, strings.Clone(later.text) // or it would keep the whole list in memory
	}
	o.count += later.count
}

// add returns an entry's number, or NaN.
func (f *numberFacts) add(entry *shape.Entry) float64 {
	value, self := entry.Number.Value, oddNumbers{1, entry.Line, entry.Number.Text}
	if entry.Number.Text == "" || math.IsNaN(value) {
		f.missing.merge(self)
		return math.NaN()
	}
	if value < 0 || value > math.MaxInt32 || value != math.Trunc(value) {
		f.badRanks.merge(self)
	}
	f.zero, f.negative = f.zero || value == 0, f.negative || value < 0
	return value
}

// measure judges the numbers of the current list.
func (c *collector) measure(measure shape.Measure) error {
	source := c.current()
	if source.measure = measure; measure == shape.Unmeasured {
		return nil
	}
	facts := &source.numbers
	for _, b := range source.batches {
		facts.zero, facts.negative = facts.zero || b.numbers.zero, facts.negative || b.numbers.negative
		facts.missing.merge(b.numbers.missing)
		facts.badRanks.merge(b.numbers.badRanks)
	}
	kind := "count"
	if measure == shape.ByRank {
		kind = "rank, which is a whole number, and not negative"
	}
	refuse := func(odd oddNumbers) error {
		return &shape.LineError{Line: odd.line, Err: fmt.Errorf("%s is not a %s; --count-column none ignores the column", shape.Quote(odd.text), kind)}
	}
	switch {
	case measure == shape.ByRank && facts.badRanks.count > 0:
		return refuse(facts.badRanks)
	case c.options.Strict && facts.missing.count > 0:
		return refuse(facts.missing)
	case measure == shape.ByRank && facts.zero:
		source.note("its ranks start from 0, so 1 was added to each")
	}
	if odd := facts.missing; odd.count > 0 {
		source.note(fmt.Sprintf("entries with no usable number rank last: %d, the first %s on line %d", odd.count, shape.Quote(odd.text), odd.line))
	}
	return nil
}
