package number

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strings"
)

// ErrDecimalComma says that numbers were read with
// a decimal point, and must be read again with a comma.
var ErrDecimalComma = errors.New("its numbers have decimal commas")

// A Column reads each number of a list once, and keeps what the whole column shows.
type Column struct {
	Sequence
	sum float64
	// Numbers prove a decimal point or comma, or have a mark that could be either, or have none.
	points, commas, bare, longBare int
	doubtful                       string
}

// Read returns a cell's number, or NaN. With no decimal mark given it tries a point.
func (c *Column) Read(text string, decimal Decimal) float64 {
	value := valueOf(text, cmp.Or(decimal, '.'))
	switch unmarked := strings.IndexByte(text, '.') < 0 && strings.IndexByte(text, ',') < 0; {
	case math.IsNaN(value) && !Is(text):
	case unmarked && len(text) > 3:
		c.longBare++
	case unmarked:
		c.bare++
	case evidentDecimal(text) == '.':
		c.points++
	case evidentDecimal(text) == ',':
		c.commas++
	default:
		c.doubtful = text
	}
	if !math.IsNaN(value) {
		c.sum += value
	}
	c.add(value)
	return value
}

// TakeTotal reports whether the number just read is the sum of two or more above it, and if so leaves it out of the sum.
func (c *Column) TakeTotal(value float64) bool {
	isTotal := c.cells > 2 && math.Abs(c.sum-2*value) < 0.005
	if isTotal {
		c.sum -= value
	}
	return isTotal
}

// CheckDecimal follows the reading of a column with no decimal mark given, from
// a table with the given separator. It fails if the order of the numbers hangs on a guess.
func (c *Column) CheckDecimal(separator rune) error {
	comma := strings.Contains(c.doubtful, ",")
	switch {
	case c.commas > c.points:
		return ErrDecimalComma
	case c.points > 0 || c.doubtful == "":
	case c.longBare > 0 || c.bare == 0: // thousands are not grouped here, or the order is the same either way
		if comma {
			return ErrDecimalComma
		}
	case !comma || separator == ';': // where decimal commas are used, semicolons separate the columns
		return fmt.Errorf("the count %.48q could be thousands or a fraction; say which mark is the decimal one with --decimal point or --decimal comma", c.doubtful)
	}
	return nil
}
