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

// LooksLikeDate reports whether a cell is three numbers, with a date's signs between them, or has a month's name.
func LooksLikeDate(cell string) bool {
	if _, parsed := parseDate(withoutTime(cell), namedMonth); parsed {
		return true
	}
	numbers := strings.FieldsFunc(withoutTime(cell), func(r rune) bool { return strings.ContainsRune("-/. ", r) })
	return len(numbers) == 3 && strings.Trim(strings.Join(numbers, ""), "0123456789") == ""
}

// withoutTime cuts off the time of day, which a spreadsheet may add to a date.
func withoutTime(cell string) string {
	before, _, hasTime := strings.Cut(cell, ":")
	if end := strings.LastIndexAny(before, " T"); hasTime && end >= 0 {
		return cell[:end]
	}
	return cell
}

// Dates returns each row's date, which is zero if it has none. Whether the day
// or the month comes first is decided for the whole file. If the dates do not
// show which, that is an error.
func Dates(name string, rows []Row) ([]time.Time, error) {
	asDayFirst, dayErr := parseDates(name, rows, dayFirst)
	asMonthFirst, monthErr := parseDates(name, rows, monthFirst)
	if monthErr != nil {
		return asDayFirst, dayErr
	}
	if dayErr != nil {
		return asMonthFirst, monthErr
	}
	for i, row := range rows {
		if !asDayFirst[i].Equal(asMonthFirst[i]) {
			return nil, fmt.Errorf("%s:%d: %q could be %s or %s; write dates in that way, with the year first",
				name, row.Line, row.Date, asDayFirst[i].Format(time.DateOnly), asMonthFirst[i].Format(time.DateOnly))
		}
	}
	return asDayFirst, nil
}

func parseDates(name string, rows []Row, yearLast []string) ([]time.Time, error) {
	layouts := slices.Concat(yearFirst, yearLast, namedMonth)
	dates := make([]time.Time, len(rows))
	for i, row := range rows {
		if row.Date == "" {
			continue
		}
		date, parsed := parseDate(withoutTime(row.Date), layouts)
		if !parsed {
			return nil, fmt.Errorf("%s:%d: %.48q is not a date such as 2027-01-04", name, row.Line, row.Date)
		}
		dates[i] = date
	}
	return dates, nil
}

func parseDate(text string, layouts []string) (_ time.Time, parsed bool) {
	for _, layout := range layouts {
		if date, err := time.Parse(layout, text); err == nil {
			return date, true
		}
	}
	return time.Time{}, false
}
