package roles

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wordladder/wordladder/dictionaries/internal/number"
	"github.com/wordladder/wordladder/dictionaries/internal/records"
)

// findHeader returns the row near the top that has a named heading, or else
// two known ones, or else the first row if that is unlike the others.
func findHeader(table *records.Table, headings Headings) *records.Record {
	top := table.Sample[:min(len(table.Sample), records.HeaderWithin)]
	if named := headings.findNamed(top); named != nil && table.Names == nil {
		return named
	}
	if !table.MayHaveHeader {
		return nil
	}
	for i, record := range top {
		isPlaced := standsApart(top, i) && (record.Kind == records.Row || fitsRowBelow(top, i))
		if isPlaced && headings.hasTwoKnown(record, table.Separator) && !sharesKey(top, record) {
			return &top[i]
		}
	}
	if headings.HeadsAlone == nil || table.Names != nil {
		return nil
	}

	isNoRow := func(r records.Record) bool { return r.Kind != records.Row && !r.MayBeRow() }
	rows := slices.DeleteFunc(slices.Clone(table.Sample), isNoRow)
	if len(rows) == 0 || rows[0].Kind != records.Row {
		return nil
	}
	first := rows[0]
	isUnderline := func(r records.Record) bool { return r.Line == first.Line+1 && r.Kind == records.Structure }
	if slices.ContainsFunc(top, isUnderline) || headings.headsRows(first, rows[1:]) {
		return &first
	}
	return nil
}

func (h Headings) findNamed(top []records.Record) *records.Record {
	for _, kind := range []records.Kind{records.Row, records.Title, records.Comment} {
		for i, record := range top {
			if record.Kind == kind && h.hasNamed(record) {
				return &top[i]
			}
		}
	}
	return nil
}

func (h Headings) hasNamed(record records.Record) bool {
	return slices.ContainsFunc(record.Cells, func(cell string) bool {
		return slices.ContainsFunc(h.Named, func(name string) bool { return records.IsNamed(cell, name) })
	})
}

// hasTwoKnown wants half of them known where spaces part the cells, as they do the words of a title.
func (h Headings) hasTwoKnown(record records.Record, separator rune) bool {
	if h.HaveNoNumber && slices.ContainsFunc(record.Cells, number.Is) {
		return false
	}
	known := map[string]bool{}
	for _, cell := range record.Cells {
		if cell = strings.ToLower(records.Plain(cell)); cell == "#" || h.IsKnown(cell) {
			known[cell] = true
		}
	}
	return len(known) > 1 && (separator != ' ' || 2*len(known) >= len(record.Cells))
}

// standsApart reports whether a record could not be one of the rows above it. One row
// above it with no figure only groups the columns, if there are figures below.
func standsApart(top []records.Record, i int) bool {
	if i == 0 || top[i-1].Kind != records.Row || top[i-1].Line < top[i].Line-1 {
		return true
	}
	hasFigure := func(r records.Record) bool { return slices.ContainsFunc(r.Cells, isFigure) }
	isSecond := i == 1 && len(top) > 2 && !hasFigure(top[0]) && hasFigure(top[2])
	return isSecond || filledCells(top[i-1]) != filledCells(top[i])
}

// sharesKey reports whether two records have equals signs after one word, as word=cat and word=dog do.
func sharesKey(top []records.Record, record records.Record) bool {
	key, _, hasKey := strings.Cut(record.Text, "=")
	return hasKey && slices.ContainsFunc(top, func(other records.Record) bool {
		return other.Text != record.Text && strings.HasPrefix(other.Text, key+"=")
	})
}

func filledCells(record records.Record) int {
	return len(slices.DeleteFunc(slices.Clone(record.Cells), func(cell string) bool {
		return strings.TrimSpace(cell) == ""
	}))
}

// fitsRowBelow reports whether a comment or a title is above all the rows, and as wide as the first.
func fitsRowBelow(top []records.Record, i int) bool {
	first := slices.IndexFunc(top, func(r records.Record) bool { return r.Kind == records.Row })
	return first > i && len(top[first].Cells) == len(top[i].Cells)
}

// headsRows reports whether a first row with few known headings, or none, is still unlike the rows below it.
func (h Headings) headsRows(first records.Record, below []records.Record) bool {
	const mostWords = 3
	isDistinct := false
	for position := range first.Cells {
		cell := Cell(&first, position)
		var column []string
		for _, row := range below {
			column = append(column, Cell(&row, position))
		}
		comesAgain := len(first.Cells) > 1 && slices.Contains(column, cell)
		isValue := cell != "" && (isFigure(cell) || number.IsMissing(cell) || comesAgain)
		if isValue || len(strings.Fields(cell)) > mostWords {
			return false
		}
		headsFigures := records.Most(column, isFigure) && (cell != "" || position == 0)
		isOnlyIdentifier := isIdentifier(cell) && !slices.ContainsFunc(column, isIdentifier)
		isDistinct = isDistinct || h.HeadsAlone(cell) || headsFigures || isOnlyIdentifier
	}
	hasCapital := func(row records.Record) bool { return slices.ContainsFunc(row.Cells, startsWithCapital) }
	isCapitalized := len(first.Cells) > 1 && records.Every(first.Cells, startsWithCapital)
	return isDistinct || isCapitalized && len(below) > 0 && !slices.ContainsFunc(below, hasCapital)
}

// isFigure reports whether a cell has a digit and no letter, as numbers and dates do, or is such as #00ff00.
func isFigure(cell string) bool {
	return len(cell) > 1 && cell[0] == '#' ||
		strings.ContainsFunc(cell, unicode.IsDigit) &&
			(!strings.ContainsFunc(cell, unicode.IsLetter) || number.Is(cell))
}

// isIdentifier is true of such as hintText.
func isIdentifier(cell string) bool {
	first, _ := utf8.DecodeRuneInString(cell)
	isOther := func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) }
	return len(cell) > 5 && unicode.IsLower(first) && strings.ContainsFunc(cell, unicode.IsUpper) &&
		!strings.ContainsFunc(cell, isOther)
}

func startsWithCapital(cell string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimSpace(cell))
	return unicode.IsUpper(first)
}
