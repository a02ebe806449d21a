package number

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/internal/advice"
)

// A Notation is the way in which a column writes its numbers.
type Notation struct {
	// decimal is the mark that the user named or that the column proves, or 0.
	decimal Decimal
	// hasShort and hasLong say whether it has numbers with no mark: of up to three digits, and of more.
	hasShort, hasLong bool
	separator         rune
}

// NotationOf returns that of a sample of cells, in a table with some separator. The decimal mark may be 0.
func NotationOf(cells []string, separator rune, decimal Decimal) Notation {
	n := Notation{decimal: decimal, separator: separator}
	proofs := map[Decimal]int{}
	for _, cell := range slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return !Is(cell) }) {
		proofs[evidentDecimal(cell)]++
		if !strings.ContainsAny(cell, ".,") {
			n.hasLong = n.hasLong || len(cell) > len("999")
			n.hasShort = n.hasShort || len(cell) <= len("999")
		}
	}
	if proofs[','] > proofs['.'] {
		n.decimal = cmp.Or(decimal, ',')
	} else if proofs['.'] > 0 {
		n.decimal = cmp.Or(decimal, '.')
	}
	return n
}

// Value returns a cell's number, or NaN. It fails where the order of the numbers would hang on a guess.
func (n Notation) Value(cell string) (float64, error) {
	last := strings.LastIndexAny(cell, ".,")
	if last < 0 || n.decimal != 0 {
		return valueOf(cell, n.decimal), nil
	}
	mark := Decimal(cell[last])
	switch evident := evidentDecimal(cell); {
	case evident != 0 || !Is(cell):
		return valueOf(cell, evident), nil
	case n.hasLong || !n.hasShort: // thousands are not grouped here, or the order is the same either way
		return valueOf(cell, mark), nil
	case mark == ',' && n.separator != ';': // where decimal commas are used, semicolons separate the columns
		return valueOf(cell, '.'), nil
	}
	return math.NaN(), advice.Refuse(0, fmt.Errorf("the count %.48q could be thousands or a fraction", cell),
		"say which mark is the decimal one with %v or %v", advice.Decimal.Set("point"), advice.Decimal.Set("comma"))
}

// EnoughForAPattern is how many numbers it takes for their order to be no accident.
const EnoughForAPattern = 10

// A Sequence is the whole numbers of a column, by which row numbers and ranks are told from counts.
type Sequence []float64

// SequenceOf returns the sequence of cells such as "12" and "12)".
func SequenceOf(cells []string) Sequence {
	var s Sequence
	for _, cell := range cells {
		cell = strings.TrimRight(cell, ".)")
		if value := valueOf(cell, evidentDecimal(cell)); value == math.Trunc(value) {
			s = append(s, value)
		}
	}
	return s
}

// AlwaysRises reports whether each of three or more numbers is above the last.
func (s Sequence) AlwaysRises() bool {
	return len(s) > 2 && slices.IsSorted(s) && len(slices.Compact(slices.Clone(s))) == len(s)
}

// CountsRows reports whether the numbers go up in ones, but for a few gaps.
func (s Sequence) CountsRows() bool {
	byOne := 0
	for i := 1; i < len(s); i++ {
		if s[i] == s[i-1]+1 {
			byOne++
		}
	}
	steps := len(s) - 1
	hasSmallGaps := s.AlwaysRises() && s[steps]-s[0] <= 2*float64(steps)
	return byOne > 0 && (5*byOne >= 4*steps || 2*byOne > steps && hasSmallGaps)
}

// CouldBeRanks reports whether the numbers rise, or are nearly all of 1 to N in some order.
func (s Sequence) CouldBeRanks() bool {
	if len(s) < EnoughForAPattern {
		return s.AlwaysRises()
	}
	distinct := len(slices.Compact(slices.Sorted(slices.Values(s))))
	return s.AlwaysRises() || 4*slices.Max(s) <= 5*float64(len(s)) && 10*distinct > 9*len(s)
}
