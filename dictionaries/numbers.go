package dictionaries

import (
	"fmt"
	"math"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/internal/shape"
)

// numberFacts sum up the numbers beside the entries that are kept.
type numberFacts struct {
	hasZero     bool
	hasNegative bool
	// missing are the entries with no number, and badRanks those whose number could be no rank.
	missing  badNumbers
	badRanks badNumbers
}

// badNumbers counts the numbers that have one fault, and keeps the first.
type badNumbers struct {
	count     int
	firstLine int
	firstText string
}

func (b *badNumbers) merge(later badNumbers) {
	if b.count == 0 {
		b.firstLine = later.firstLine
		b.firstText = strings.Clone(later.firstText) // or it would keep the whole list in memory
	}
	b.count += later.count
}

// add takes note of an entry's number, and returns it, or NaN.
func (f *numberFacts) add(entry *shape.Entry) float64 {
	value := entry.Number.Value
	this := badNumbers{count: 1, firstLine: entry.Line, firstText: entry.Number.Text}
	if entry.Number.Text == "" || math.IsNaN(value) {
		f.missing.merge(this)
		return math.NaN()
	}
	if value < 0 || value > math.MaxInt32 || value != math.Trunc(value) {
		f.badRanks.merge(this)
	}
	f.hasZero = f.hasZero || value == 0
	f.hasNegative = f.hasNegative || value < 0
	return value
}

func (f *numberFacts) merge(later numberFacts) {
	f.hasZero = f.hasZero || later.hasZero
	f.hasNegative = f.hasNegative || later.hasNegative
	f.missing.merge(later.missing)
	f.badRanks.merge(later.badRanks)
}

// checkNumbers sums up the numbers of the current source, and refuses those that its kind does not allow.
func (c *collector) checkNumbers() error {
	source := c.current()
	if source.numberKind == shape.NoNumber {
		return nil
	}
	facts := &source.numbers
	for _, chunk := range source.chunks {
		facts.merge(chunk.numbers)
	}
	hasRanks := source.numberKind == shape.Rank
	switch {
	case hasRanks && facts.badRanks.count > 0:
		return errBadNumber(facts.badRanks, source.numberKind)
	case c.options.Strict && facts.missing.count > 0:
		return errBadNumber(facts.missing, source.numberKind)
	case hasRanks && facts.hasZero:
		source.note("its ranks start from 0, so 1 was added to each")
	}
	if missing := facts.missing; missing.count > 0 {
		source.note(fmt.Sprintf("entries with no usable number rank last: %d, the first %s on line %d",
			missing.count, shape.Quote(missing.firstText), missing.firstLine))
	}
	return nil
}

func errBadNumber(bad badNumbers, kind shape.NumberKind) error {
	wanted := "count"
	if kind == shape.Rank {
		wanted = "rank, which is a whole number, and not negative"
	}
	err := fmt.Errorf("%s is not a %s; --count-column none ignores the column", shape.Quote(bad.firstText), wanted)
	return &shape.LineError{Line: bad.firstLine, Err: err}
}
