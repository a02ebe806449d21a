// Package number reads counts and ranks as people write them, and judges whole columns of them.
package number

import (
	"math"
	"strconv"
	"strings"
	"time"
	"unicode"
)

// A Decimal is the mark before a fraction: '.', ',' or 0 if it is unknown.
type Decimal rune

// Is reports whether text is a number, with either decimal mark.
func Is(text string) bool {
	return !math.IsNaN(valueOf(text, evidentDecimal(text)))
}

// IsCompactDate reports whether a cell is a date such as 20240131.
func IsCompactDate(cell string) bool {
	date, err := time.Parse("20060102", cell)
	return err == nil && date.Year() >= 1900 && date.Year() < 2100
}

// IsMissing reports whether a cell is one of the ways in which programs write that there is no number.
func IsMissing(cell string) bool {
	switch cell {
	case "", "-", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "null", "NULL", "None":
		return true
	}
	return false
}

// valueOf returns the number in text, or NaN. A mark that is not the decimal one groups thousands.
func valueOf(text string, decimal Decimal) float64 {
	if !strings.ContainsFunc(text, unicode.IsDigit) {
		return math.NaN()
	}
	if n, err := strconv.Atoi(text); err == nil {
		return float64(n)
	}
	// The last group of thousands has three digits, which rules out dates.
	whole, _, _ := strings.Cut(strings.TrimRight(text, ".%"), string(rune(decimal)))
	if mark := strings.LastIndexAny(whole, ".,"); mark >= 0 && len(whole)-mark != len(",000") {
		return math.NaN()
	}
	plain := strings.Map(func(r rune) rune { return plainRune(r, decimal) }, strings.TrimSuffix(text, "%"))
	value, err := strconv.ParseFloat(plain, 64)
	if err != nil {
		return math.NaN()
	}
	return value
}

// plainRune returns a character of a number as strconv wants it, or -1 for one that
// groups digits. For any other it returns a character that strconv refuses.
func plainRune(r rune, decimal Decimal) rune {
	switch {
	case r >= '0' && r <= '9', r == '-', r == '+', r == 'e', r == 'E':
		return r
	case r >= '０' && r <= '９':
		return r - '０' + '0'
	case r == '−':
		return '-'
	case r == rune(decimal):
		return '.'
	case strings.ContainsRune(".,'’ \u00a0\u202f", r):
		return -1
	default:
		return '?'
	}
}

// evidentDecimal returns the decimal mark that one number proves, or 0: "1,234" proves none.
func evidentDecimal(text string) Decimal {
	last := strings.LastIndexAny(text, ".,")
	if last < 0 {
		return 0
	}
	mark := Decimal(text[last])
	whole := strings.TrimLeft(text[:last], "+-−")
	fraction := text[last+1:]
	// A mark that comes twice groups thousands, so the other is the decimal one.
	if strings.ContainsRune(whole, rune(mark)) {
		if mark == '.' {
			return ','
		}
		return '.'
	}
	couldBeFirstGroup := whole != "" && len(whole) <= 3 && whole[0] != '0'
	couldBeLastGroup := len(fraction) == 3 && strings.Trim(fraction, "0123456789") == ""
	if couldBeFirstGroup && couldBeLastGroup {
		return 0
	}
	return mark
}
