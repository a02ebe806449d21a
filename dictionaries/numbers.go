package dictionaries

import (
	"fmt"
	"math"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/internal/advice"
	"github.com/wordladder/wordladder/dictionaries/internal/records"
)

// numberFacts sum up the numbers beside the entries that are kept.
type numberFacts struct {
	hasZero     bool
	hasNegative bool
	// missing are the entries with no number, and badRanks those whose number could be no rank.
	missing  badNumbers
	badRanks badNumbers
	// total is the sum of all the numbers, with those of the entries that are skipped.
	total float64
	// footer is the last entry that is named as a total.
	footer entry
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
func (f *numberFacts) add(entry *entry) float64 {
	value := entry.value
	this := badNumbers{count: 1, firstLine: entry.line, firstText: entry.number}
	if entry.number == "" || math.IsNaN(value) {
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

func (f *numberFacts) addToTotal(entry *entry) {
	if entry.number == "" || math.IsNaN(entry.value) {
		return
	}
	f.total += entry.value
	if strings.EqualFold(entry.text, "total") || strings.EqualFold(entry.text, "sum") {
		f.footer = *entry
	}
}

func (f *numberFacts) merge(later numberFacts) {
	f.total += later.total
	if later.footer.line > 0 {
		f.footer = later.footer
	}
	f.hasZero = f.hasZero || later.hasZero
	f.hasNegative = f.hasNegative || later.hasNegative
	f.missing.merge(later.missing)
	f.badRanks.merge(later.badRanks)
}

// checkNumbers sums up the numbers of the current source, and refuses those that its kind does not allow.
func (c *collector) checkNumbers() error {
	source := c.current()
	if source.numberKind == noNumbers {
		return nil
	}
	facts := &source.numbers
	for _, chunk := range source.chunks {
		facts.merge(chunk.numbers)
	}
	hasRanks := source.numberKind == ranks
	switch {
	case hasRanks && facts.badRanks.count > 0:
		return errBadNumber(facts.badRanks, source.numberKind)
	case c.options.Strict && facts.missing.count > 0:
		return errBadNumber(facts.missing, source.numberKind)
	case hasRanks && facts.hasZero:
		source.note("its ranks start from 0, so 1 was added to each")
	}
	if footer := facts.footer; !hasRanks && footer.value != 0 && math.Abs(facts.total-2*footer.value) < 0.005 {
		// Its name and its sum could be chance, so it stays a word.
		source.note("line %d is read as a word, but may be a total: %s; %v would leave it out",
			footer.line, records.Quote(footer.text+" "+footer.number), advice.Exclude)
	}
	if missing := facts.missing; missing.count > 0 {
		source.note("entries with no usable number rank last: %d, the first %s on line %d",
			missing.count, records.Quote(missing.firstText), missing.firstLine)
	}
	return nil
}

func errBadNumber(bad badNumbers, kind numberKind) error {
	wanted := "count"
	if kind == ranks {
		wanted = "rank, which is a whole number, and not negative"
	}
	return advice.Refuse(bad.firstLine, fmt.Errorf("%s is not a %s", records.Quote(bad.firstText), wanted),
		"%v ignores the column", advice.CountColumn.Set(NoColumn))
}
