package shape

import (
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
	_, ok := parseNumber(text, evidentDecimal(text))
	return ok
}

// isMissing recognises the ways in which programs write that there is no number.
func isMissing(cell string) bool {
	return cell == "" || len(cell) <= 4 && slices.Contains([]string{"-", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "null", "NULL", "None"}, cell)
}

// parseNumber takes a mark that is not the decimal one to group thousands.
func parseNumber(text string, decimal Decimal) (float64, bool) {
	if !strings.ContainsFunc(text, unicode.IsDigit) {
		return 0, false
	}
	if whole, err := strconv.Atoi(text); err == nil {
		return float64(whole), true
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
	if foreign {
		return 0, false
	}
	value, err := strconv.ParseFloat(plain, 64)
	return value, err == nil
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

func wholeNumbers(cells []string) (numbers []int64) {
	for _, cell := range cells {
		cell = strings.TrimRight(cell, ".)")
		if value, ok := parseNumber(cell, evidentDecimal(cell)); ok && value == math.Trunc(value) && math.Abs(value) < 1<<53 {
			numbers = append(numbers, int64(value))
		}
	}
	return numbers
}

func rises(numbers []int64) bool {
	for i := 1; i < len(numbers); i++ {
		if numbers[i] <= numbers[i-1] {
			return false
		}
	}
	return len(numbers) > 2
}

// CountsRows reports whether numbers go up in ones, as row numbers do, but for a few gaps.
func CountsRows(cells []string) bool {
	numbers := wholeNumbers(cells)
	steps, ones := len(numbers)-1, 0
	for i := range steps {
		if numbers[i+1] == numbers[i]+1 {
			ones++
		}
	}
	if ones == 0 || 2*len(numbers) < len(cells) {
		return false
	}
	return 5*ones >= 4*steps || 2*ones > steps && rises(numbers) && numbers[steps]-numbers[0] <= 2*int64(steps)
}

// CouldBeRanks reports whether numbers rise, or are nearly all of 1 to N in some order.
func CouldBeRanks(cells []string) bool {
	numbers := wholeNumbers(cells)
	if rises(numbers) {
		return true
	}
	size := len(numbers)
	if size < enoughForAPattern || 4*slices.Max(numbers) > 5*int64(size) {
		return false
	}
	slices.Sort(numbers)
	return 10*len(slices.Compact(numbers)) > 9*size
}

// Numbers reads a column, with one decimal mark throughout. What is not a
// number becomes NaN. It fails if the order of the numbers hangs on a guess.
func Numbers(cells []string, decimal Decimal, separator rune) ([]float64, error) {
	if decimal == 0 {
		var err error
		if decimal, err = decimalOf(cells, separator); err != nil {
			return nil, err
		}
	}
	values := make([]float64, len(cells))
	for i, cell := range cells {
		var ok bool
		if values[i], ok = parseNumber(cell, decimal); !ok {
			values[i] = math.NaN()
		}
	}
	return values, nil
}

func decimalOf(cells []string, separator rune) (Decimal, error) {
	var points, commas, bare, longBare int
	doubtful := ""
	for _, cell := range cells {
		switch decimal := evidentDecimal(cell); {
		case !isNumber(cell):
		case decimal == '.':
			points++
		case decimal == ',':
			commas++
		case strings.ContainsAny(cell, ".,"):
			doubtful = cell
		case len(cell) > 3:
			longBare++
		default:
			bare++
		}
	}
	comma := strings.Contains(doubtful, ",")
	switch {
	case commas > points:
		return ',', nil
	case points > 0 || doubtful == "":
		return '.', nil
	case longBare > 0 || bare == 0: // thousands are not grouped here, or the order is the same either way
		if comma {
			return ',', nil
		}
		return '.', nil
	case comma && separator != ';': // where decimal commas are used, semicolons part the columns
		return '.', nil
	}
	return 0, fmt.Errorf("the count %s could be thousands or a fraction; say which mark is the decimal one with --decimal point or --decimal comma", Quote(doubtful))
}
