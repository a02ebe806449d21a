package shape

import (
	"slices"
	"strconv"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/internal/number"
)

// namesColumn reports whether the user gave the column of words by name, and not by number.
func (d *detector) namesColumn() bool { return d.Column != "" && !number.Is(d.Column) }

// columnNumber returns the number by which the user gave the column of words, or 0.
func (d *detector) columnNumber() int {
	n, err := strconv.Atoi(d.Column)
	if err != nil {
		return 0
	}
	return max(n, 0)
}

// hasNamedHeading reports whether cells have the heading that the user
// gave for the words or, failing any such name, the one for the counts.
func (d *detector) hasNamedHeading(cells []string) bool {
	if d.namesColumn() {
		return findHeading(cells, d.Column) >= 0
	}
	return findHeading(cells, d.CountColumn) >= 0
}

// findNamedHeader returns the position of the first row that has the named heading and
// no number, or -1. Unlike a header that must be recognised, it may be of any width or far down.
func (d *detector) findNamedHeader(rows []row) int {
	return slices.IndexFunc(rows, func(r row) bool {
		return len(r.cells) > 1 && d.hasNamedHeading(r.cells) && !slices.ContainsFunc(r.cells, number.Is)
	})
}

// separatorOfNamedHeader returns the first of the candidates that gives a header with the named heading, or "".
func (d *detector) separatorOfNamedHeader(candidates string) string {
	namesCounts := d.CountColumn != "" && d.CountColumn != NoColumn
	if !d.namesColumn() && !namesCounts {
		return ""
	}
	_, hasOneColumn := d.singleColumnHeader()
	for _, separator := range candidates {
		if !d.couldSeparate(separator) || (hasOneColumn && separator == ' ') {
			continue
		}
		if t, _ := d.splitSample(separator); d.hasNamedHeading(t.header.cells) {
			return string(separator)
		}
	}
	return ""
}

// isOutdone reports whether a separator leaves no words in the column that the user numbered,
// while another does. A tab is never outdone, since it is not a part of running text.
func (d *detector) isOutdone(separator rune, rows []row) bool {
	if d.columnNumber() == 0 || separator == '\t' || d.hasWordsInNumberedColumn(separator, rows) {
		return false
	}
	_, later, _ := strings.Cut(separators+" ", string(separator))
	if d.Format == CSV {
		later = strings.Replace(csvSeparators, string(separator), "", 1)
	}
	return strings.ContainsFunc(later, func(other rune) bool {
		if !d.couldSeparate(other) {
			return false
		}
		t, otherRows := d.splitSample(other)
		return d.isTable(t, otherRows) && d.hasWordsInNumberedColumn(other, otherRows)
	})
}

func (d *detector) hasWordsInNumberedColumn(separator rune, rows []row) bool {
	column := d.columnNumber() - 1
	hasSeparator := func(cell string) bool { return strings.ContainsAny(cell, separators) }
	return fraction(rows, func(r row) bool {
		if !d.isWordlike(r.cell(column)) {
			return false
		}
		// Spaces would find a word in any prose, so they count only as far as the first other separator.
		return separator != ' ' || (column > 0 && !slices.ContainsFunc(r.cells[:column], hasSeparator))
	}) > 0.5
}
