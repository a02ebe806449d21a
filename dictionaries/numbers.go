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
	missing  Tally
	badRanks Tally
	// total is the sum of all the numbers, with those of the entries that are skipped.
	total float64
	// footer is the last entry that is named as a total.
	footer entry
}

// add takes note of an entry's number, and returns it, or NaN.
func (f *numberFacts) add(entry *entry) float64 {
	value := entry.value
	if entry.number == "" || math.IsNaN(value) {
		f.missing.add(entry.line, entry.number)
		return math.NaN()
	}
	if value < 0 || value > math.MaxInt32 || value != math.Trunc(value) {
		f.badRanks.add(entry.line, entry.number)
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
	case hasRanks && facts.badRanks.Count > 0:
		return errBadNumber(facts.badRanks, source.numberKind)
	case c.options.Strict && facts.missing.Count > 0:
		return errBadNumber(facts.missing, source.numberKind)
	case hasRanks && facts.hasZero:
		source.note("its ranks start from 0, so 1 was added to each")
	}
	if footer := facts.footer; !hasRanks && footer.value != 0 && math.Abs(facts.total-2*footer.value) < 0.005 {
		// Its name and its sum could be chance, so it stays a word.
		source.note("line %d is read as a word, but may be a total: %s; %v would leave it out",
			footer.line, records.Quote(footer.text+" "+footer.number), advice.Exclude)
	}
	if missing := facts.missing; missing.Count > 0 {
		source.note("entries with no usable number rank last: %d, the first %s on line %d",
			missing.Count, missing.Examples[0].Quoted, missing.Examples[0].Line)
	}
	return nil
}

func errBadNumber(bad Tally, kind numberKind) error {
	wanted := "count"
	if kind == ranks {
		wanted = "rank, which is a whole number, and not negative"
	}
	first := bad.Examples[0]
	return advice.Refuse(first.Line, fmt.Errorf("%s is not a %s", first.Quoted, wanted),
		"%v ignores the column", advice.CountColumn.Set(NoColumn))
}
