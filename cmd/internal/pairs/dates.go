package pairs

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// The ways in which spreadsheets write a date. Only with slashes or hyphens can the month come first.
var (
	yearFirst  = []string{"2006-1-2", "2006/1/2", "2006.1.2", "2006. 1. 2", "2006. 1. 2."}
	dayFirst   = []string{"2.1.2006", "2/1/2006", "2-1-2006"}
	monthFirst = []string{"1/2/2006", "1-2-2006"}
	namedMonth = []string{"2 Jan 2006", "2 January 2006", "2-Jan-2006", "2-Jan-06", "Jan 2, 2006", "January 2, 2006"}
)

// looksLikeDate reports whether a cell is three numbers, with a date's signs between them, or has a month's name.
func looksLikeDate(cell string) bool {
	if _, parsed := parseDate(withoutTime(cell), namedMonth); parsed {
		return true
	}
	numbers := strings.FieldsFunc(withoutTime(cell), func(r rune) bool { return strings.ContainsRune("-/. ", r) })
	return len(numbers) == 3 && strings.Trim(strings.Join(numbers, ""), "0123456789") == ""
}

// CutDate cuts off the date that a line starts with, if it has one in figures.
func CutDate(line string) (date, rest string) {
	if line == "" || !strings.ContainsRune(`"0123456789`, rune(line[0])) {
		return "", line
	}
	for _, separators := range []string{"\t,;", " "} {
		if end := strings.IndexAny(line, separators); end > 0 && looksLikeDate(strings.Trim(line[:end], `"`)) {
			return strings.Trim(line[:end], `"`), line[end+1:]
		}
	}
	return "", line
}

// withoutTime cuts off the time of day, which a spreadsheet may add to a date.
func withoutTime(cell string) string {
	before, _, hasTime := strings.Cut(cell, ":")
	if end := strings.LastIndexAny(before, " T"); hasTime && end >= 0 {
		return cell[:end]
	}
	return cell
}

// Dates returns each row's date, which is zero if it has none, and gives a fault to a row whose date is no date.
// Whether the day or the month comes first is decided for the whole file.
// If the dates do not show which, that is an error.
func Dates(name string, rows []Row) ([]time.Time, error) {
	dates, bad := parseDates(rows, dayFirst)
	asMonthFirst, badAsMonthFirst := parseDates(rows, monthFirst)
	if len(badAsMonthFirst) < len(bad) {
		dates, bad = asMonthFirst, badAsMonthFirst
	}
	isUndecided := bad == nil && badAsMonthFirst == nil
	for i, row := range rows {
		if isUndecided && !dates[i].Equal(asMonthFirst[i]) {
			return nil, fmt.Errorf("%s:%d: %q could be %s or %s; write dates in that way, with the year first",
				name, row.Line, row.Date, dates[i].Format(time.DateOnly), asMonthFirst[i].Format(time.DateOnly))
		}
	}
	for _, i := range bad {
		rows[i].Fault = fmt.Errorf("%.48q is not a date such as 2027-01-04", rows[i].Date)
	}
	return dates, nil
}

// parseDates also returns the positions of the rows whose dates do not parse.
func parseDates(rows []Row, yearLast []string) (dates []time.Time, bad []int) {
	layouts := slices.Concat(yearFirst, yearLast, namedMonth)
	for i, row := range rows {
		date, parsed := parseDate(withoutTime(row.Date), layouts)
		if !parsed && row.Date != "" {
			bad = append(bad, i)
		}
		dates = append(dates, date)
	}
	return dates, bad
}

func parseDate(text string, layouts []string) (_ time.Time, parsed bool) {
	for _, layout := range layouts {
		if date, err := time.Parse(layout, text); err == nil {
			return date, true
		}
	}
	return time.Time{}, false
}
