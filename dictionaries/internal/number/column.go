package number

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strings"
)

// ErrDecimalComma says that numbers were read with a decimal point, and must be read again with a comma.
var ErrDecimalComma = errors.New("its numbers have decimal commas")

// A Column reads each number of a list once, and keeps what the whole column shows.
type Column struct {
	Sequence
	sum float64
	// points and commas count the numbers that prove one decimal mark or the other.
	points, commas int
	// short and long count the numbers with no mark: of up to three digits, and of more.
	short, long int
	// ambiguous is the last number whose mark could be either, such as "1,234".
	ambiguous string
}

// Read returns a cell's number, or NaN. With no decimal mark given it tries a point.
func (c *Column) Read(text string, decimal Decimal) float64 {
	value := valueOf(text, cmp.Or(decimal, '.'))
	if !math.IsNaN(value) {
		c.sum += value
		c.countMarks(text)
	} else if Is(text) {
		c.countMarks(text) // it is a number by the other decimal mark
	}
	c.add(value)
	return value
}

// countMarks takes note of what a number shows about the decimal mark.
func (c *Column) countMarks(text string) {
	isUnmarked := strings.IndexByte(text, '.') < 0 && strings.IndexByte(text, ',') < 0
	switch {
	case isUnmarked && len(text) > 3:
		c.long++
	case isUnmarked:
		c.short++
	case evidentDecimal(text) == '.':
		c.points++
	case evidentDecimal(text) == ',':
		c.commas++
	default:
		c.ambiguous = text
	}
}

// IsTotal reports whether the number just read is the sum of two or more above it, and is not zero.
func (c *Column) IsTotal(value float64) bool {
	const tolerance = 0.005
	return c.cells > 2 && value != 0 && math.Abs(c.sum-2*value) < tolerance
}

// CheckDecimal returns an error if a column that was read with no decimal mark given has
// decimal commas, or if the order of its numbers hangs on a guess. The separator is its table's.
func (c *Column) CheckDecimal(separator rune) error {
	if c.commas > c.points {
		return ErrDecimalComma
	}
	if c.points > 0 || c.ambiguous == "" {
		return nil
	}
	hasComma := strings.Contains(c.ambiguous, ",")
	// The mark is taken as decimal if thousands are not grouped here, or if the order is the same either way.
	if c.long > 0 || c.short == 0 {
		if hasComma {
			return ErrDecimalComma
		}
		return nil
	}
	// A comma groups thousands: where decimal commas are used, semicolons separate the columns.
	if hasComma && separator != ';' {
		return nil
	}
	return fmt.Errorf("the count %.48q could be thousands or a fraction; "+
		"say which mark is the decimal one with --decimal point or --decimal comma", c.ambiguous)
}
