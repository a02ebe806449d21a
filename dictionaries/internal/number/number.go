// Package number reads counts and ranks as people write them, and judges whole columns of them.
package number

import (
	"math"
	"slices"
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

// IsCompactDate is true of 20240131.
func IsCompactDate(cell string) bool {
	date, err := time.Parse("20060102", cell)
	return err == nil && date.Year() >= 1900 && date.Year() < 2100
}

// IsMissing recognises the ways in which programs write that there is no number.
func IsMissing(cell string) bool {
	return cell == "" || len(cell) <= 4 && slices.Contains([]string{"-", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "null", "NULL", "None"}, cell)
}

// valueOf takes a mark that is not the decimal one to group thousands. It returns NaN for what is no number.
func valueOf(text string, decimal Decimal) float64 {
	if !strings.ContainsFunc(text, unicode.IsDigit) {
		return math.NaN()
	}
	if n, err := strconv.Atoi(text); err == nil {
		return float64(n)
	}
	// The last group of thousands has three digits, which rules out dates.
	whole, _, _ := strings.Cut(strings.TrimRight(text, ".%"), string(rune(decimal)))
	at := strings.LastIndexAny(whole, ".,")
	foreign := at >= 0 && len(whole)-at != len(",000")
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
