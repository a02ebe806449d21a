package shape

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// A Decimal is the mark before a fraction: '.', ',' or 0 if it is unknown.
type Decimal rune

func isNumber(text string) bool {
	return !math.IsNaN(valueOf(text, evidentDecimal(text)))
}

// isMissing recognises the ways in which programs write that there is no number.
func isMissing(cell string) bool {
	return cell == "" || len(cell) <= 4 && slices.Contains([]string{"-", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "null", "NULL", "None"}, cell)
}

// valueOf takes a mark that is not the decimal one to group thousands. It returns NaN for what is no number.
func valueOf(text string, decimal Decimal) float64 {
	if !strings.ContainsFunc(text, unicode.IsDigit) {
		return math.NaN()
	}
	if whole, err := strconv.Atoi(text); err == nil {
		return float64(whole)
	}
	foreign := false
	plain := strings.Map(func(r rune) rune {
		switch {
		case r >= '0' && r <= '9', r == '-', r == '+', r == 'e', r == 'E':
			return r
		case r >= '０' && r <= '９':
			return r - '０' + '0'
		case r == '−':
			return '-'
		case r == rune(decimal):
			return '.'
		}
		foreign = foreign || !strings.ContainsRune(".,'’ \u00a0\u202f", r)
		return -1
	}, strings.TrimSuffix(text, "%"))
	value, err := strconv.ParseFloat(plain, 64)
	if foreign || err != nil {
		return math.NaN()
	}
	return value
}

// evidentDecimal returns the decimal mark that one number proves, if any: "1,234" proves none.
func evidentDecimal(text string) Decimal {
	at := strings.LastIndexAny(text, ".,")
	if at < 0 {
		return 0
	}
	mark, other := Decimal('.'), Decimal(',')
	if text[at] == ',' {
		mark, other = other, mark
	}
	whole, fraction := strings.TrimLeft(text[:at], "+-−"), text[at+1:]
	switch {
	case strings.ContainsRune(whole, rune(mark)):
		return other
	case len(fraction) != 3 || len(whole) > 3 || whole == "" || whole[0] == '0' || strings.Trim(fraction, "0123456789") != "":
		return mark
	}
	return 0
}

// enoughForAPattern is how many numbers it takes for their order to be no accident.
const enoughForAPattern = 10

// A sequence watches whole numbers go by, to tell row numbers and ranks from counts.
type sequence struct {
	cells, numbers, ones, rises int
	first, last, highest        int64
	// distinct counts the different numbers, of those small enough for seen.
	distinct int
	seen     []uint64
}

func sequenceOf(cells []string) *sequence {
	s := new(sequence)
	for _, cell := range cells {
		cell = strings.TrimRight(cell, ".)")
		s.add(valueOf(cell, evidentDecimal(cell)))
	}
	return s
}

func (s *sequence) add(value float64) {
	const largestRank = 1 << 26
	if s.cells++; value != math.Trunc(value) || math.Abs(value) >= 1<<53 {
		return
	}
	n := int64(value)
	switch {
	case s.numbers == 0:
		s.first = n
	case n == s.last+1:
		s.ones, s.rises = s.ones+1, s.rises+1
	case n > s.last:
		s.rises++
	}
	s.numbers, s.last, s.highest = s.numbers+1, n, max(s.highest, n)
	if n >= 0 && s.highest < largestRank {
		s.seen = append(s.seen, make([]uint64, max(0, int(n/64)+1-len(s.seen)))...)
		s.distinct += int(^s.seen[n/64] >> (n % 64) & 1)
		s.seen[n/64] |= 1 << (n % 64)
	}
}

func (s *sequence) alwaysRises() bool { return s.numbers > 2 && s.rises == s.numbers-1 }

// countsRows reports whether the numbers go up in ones, but for a few gaps.
func (s *sequence) countsRows() bool {
	steps := s.numbers - 1
	return s.ones > 0 && 2*s.numbers >= s.cells &&
		(5*s.ones >= 4*steps || 2*s.ones > steps && s.alwaysRises() && s.last-s.first <= 2*int64(steps))
}

// couldBeRanks reports whether the numbers rise, or are nearly all of 1 to N in some order.
func (s *sequence) couldBeRanks() bool {
	return s.alwaysRises() || s.numbers >= enoughForAPattern && 4*s.highest <= 5*int64(s.numbers) && 10*s.distinct > 9*s.numbers
}

// ErrDecimalComma says that the entries just given had their numbers read with
// a decimal point, and must be read again with a comma.
var ErrDecimalComma = errors.New("its numbers have decimal commas")

// A numberColumn reads each number of a list once, and keeps what the whole column shows.
type numberColumn struct {
	sequence
	sum float64
	// Numbers prove a decimal point or comma, or have a mark that could be either, or have none.
	points, commas, bare, longBare int
	doubtful                       string
}

func (c *numberColumn) read(entry *Entry, decimal Decimal) {
	text := entry.Number.Text
	if text == "" {
		return
	}
	value := valueOf(text, cmp.Or(decimal, '.'))
	switch unmarked := strings.IndexByte(text, '.') < 0 && strings.IndexByte(text, ',') < 0; {
	case math.IsNaN(value) && !isNumber(text):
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
	if entry.Number.Value = value; !math.IsNaN(value) {
		c.sum += value
	}
	c.add(value)
}

// isTotal spots a spreadsheet's "Total", which has just been read, by its being the sum of the rows above.
func (c *numberColumn) isTotal(entry Entry) bool {
	named := strings.EqualFold(entry.Text, "total") || strings.EqualFold(entry.Text, "sum")
	if !named || c.cells < 3 || entry.Number.Text == "" || !(math.Abs(c.sum-2*entry.Number.Value) < 0.005) {
		return false
	}
	c.sum -= entry.Number.Value
	return true
}

// conclude fails if the order of the numbers hangs on a guess.
func (c *numberColumn) conclude(layout *Layout, given Decimal) error {
	if layout.Measure == ByUnnamedCount && c.countsRows() {
		layout.Measure, layout.Notes = Unmeasured, append(layout.Notes, "its numbers count the rows, so they were not taken as commonness")
		return nil
	}
	if layout.Measure == ByUnnamedCount && c.couldBeRanks() {
		layout.Notes = append(layout.Notes, `its numbers were taken as counts, higher being commoner; if they are ranks, head their column "rank"`)
	}
	comma := strings.Contains(c.doubtful, ",")
	switch {
	case given != 0 || layout.Decimal != 0:
	case c.commas > c.points:
		return ErrDecimalComma
	case c.points > 0 || c.doubtful == "":
	case c.longBare > 0 || c.bare == 0: // thousands are not grouped here, or the order is the same either way
		if comma {
			return ErrDecimalComma
		}
	case !comma || layout.Separator == ';': // where decimal commas are used, semicolons separate the columns
		return fmt.Errorf("the count %s could be thousands or a fraction; say which mark is the decimal one with --decimal point or --decimal comma", Quote(c.doubtful))
	}
	return nil
}
