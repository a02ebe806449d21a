package shape

import (
	"slices"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/internal/number"
)

// entry returns the word of a row, with its number and its sound.
func (t *table) entry(r row) Entry {
	if t.separator == ' ' {
		return t.spacedEntry(r)
	}
	return t.cellsEntry(r)
}

func (t *table) cellsEntry(r row) Entry {
	return Entry{Text: r.cell(t.word), Number: Number{Text: r.cell(t.number)}, Sound: t.soundOf(r), Line: r.number}
}

// spacedEntry is entry where spaces separate the columns, so that a cell
// too many may be part of a number or of a phrase.
func (t *table) spacedEntry(r row) Entry {
	r = t.withoutVariantCell(r)
	entry := t.cellsEntry(r)
	if t.word >= len(r.cells) {
		lacksOnlyCount := t.word == 1 && slices.Contains(t.numeric, 0) && !number.Is(r.cell(0))
		if lacksOnlyCount {
			return Entry{Text: r.cell(0), Line: r.number}
		}
		return entry
	}
	if len(r.cells) > t.width && t.number == t.width-1 {
		if joined := strings.Join(r.cells[t.number:], " "); number.Is(joined) {
			entry.Number.Text = joined
			return entry
		}
	}
	if t.hasPhrase(r) {
		return Entry{Text: r.text, Line: r.number}
	}
	return entry
}

// withoutVariantCell returns a row without the cell that spaces make of the "(2)" in "lead (2) 900".
func (t *table) withoutVariantCell(r row) row {
	if t.separator == ' ' && len(r.cells) > t.width && isBracketedNumber(r.cell(t.word+1)) {
		r.cells = slices.Concat(r.cells[:t.word+1], r.cells[t.word+2:])
	}
	return r
}

// isOddCount reports whether a cell is a count that cannot be read, such as "1.2k" or "<5".
func isOddCount(cell string) bool {
	digits := strings.TrimLeft(cell, "<>~≈(")
	return digits != "" && isDigit(digits[0])
}

// hasPhrase reports whether the word of a row that spaces separate runs on into the next cell.
func (t *table) hasPhrase(r row) bool {
	next := r.cell(t.word + 1)
	if len(r.cells) <= t.width {
		isCount := number.Is(next) || isOddCount(next) || number.IsMissing(next)
		return t.number == t.word+1 && !isCount
	}
	hasCountAndRemark := slices.Contains(t.numeric, t.word+1) && number.Is(next) && !number.Is(r.cell(len(r.cells)-1))
	if hasCountAndRemark {
		return false
	}
	if !t.isNamed {
		return true
	}
	// The column that the user named is taken by its place, unless the row's numbers show that it has moved.
	isDisplaced := func(column int) bool { return column > t.word && !number.Is(r.cell(column)) }
	endsCountedRow := t.word == t.width-1 && len(t.numeric) > 0
	return endsCountedRow || slices.ContainsFunc(t.numeric, isDisplaced)
}
