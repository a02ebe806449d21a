package shape

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/wordladder/wordladder/dictionaries/internal/number"
)

// columns say where in a row the word, its number and its sound are.
type columns struct {
	word       int
	number     int // -1 for none
	numberKind NumberKind
	sound      int // unless the notation is NoSounds
	notation   Notation
}

func (c columns) describe(header []string) string {
	name := func(i int) string {
		if heading := cellAt(header, i); heading != "" {
			return Quote(heading)
		}
		return fmt.Sprintf("column %d", i+1)
	}
	description := "words from " + name(c.word)
	if c.notation != NoSounds {
		description += ", sounds from " + name(c.sound)
	}
	switch c.numberKind {
	case NoNumber:
		return description
	case Rank:
		return description + ", ranks from " + name(c.number)
	default:
		return description + ", counts from " + name(c.number)
	}
}

// columnOf returns one cell of each row.
func columnOf(rows []row, column int) []string {
	cells := make([]string, len(rows))
	for i, r := range rows {
		cells[i] = r.cell(column)
	}
	return cells
}

// filledCells returns the cells of a column that are not empty.
func filledCells(rows []row, column int) []string {
	return slices.DeleteFunc(columnOf(rows, column), func(cell string) bool { return cell == "" })
}

// columnCount returns the number of cells in the widest row.
func columnCount(rows []row) int {
	width := 0
	for _, r := range rows {
		width = max(width, len(r.cells))
	}
	return min(width, maxColumns)
}

// isNumeric reports whether a column is mostly numbers, leaving out the gaps.
func isNumeric(cells []string) bool {
	numbers := fraction(cells, number.Is)
	present := 1 - fraction(cells, number.IsMissing)
	return numbers > 0.25 && numbers > present/2
}

// chooseColumns returns the columns to read. It follows the options, then the header, then the cells.
func (d *detector) chooseColumns(header []string, rows []row) (columns, error) {
	if d.Sounds {
		return d.chooseColumnsWithSounds(header, rows)
	}
	return d.chooseWordAndNumber(header, rows)
}

func (d *detector) chooseWordAndNumber(header []string, rows []row) (columns, error) {
	wordColumn, err := d.chooseWordColumn(header, rows)
	if err != nil {
		return columns{}, err
	}
	numberColumn, kind, err := d.chooseNumberColumn(header, rows, wordColumn)
	if err != nil {
		return columns{}, err
	}
	return columns{word: wordColumn, number: numberColumn, numberKind: kind}, nil
}

func (d *detector) chooseWordColumn(header []string, rows []row) (int, error) {
	if d.Column != "" {
		return resolveColumn("--column", d.Column, header, rows)
	}
	named := bestWordHeading(header)
	if named < 0 || (isNumeric(columnOf(rows, named)) && !d.allows('0')) {
		return d.guessWordColumn(rows)
	}
	if again := findHeading(header[named+1:], header[named]); again >= 0 {
		return 0, errTwoWordColumns(named, named+1+again)
	}
	return named, nil
}

// guessWordColumn returns the first column that looks like words, unless another is as likely.
func (d *detector) guessWordColumn(rows []row) (int, error) {
	candidates := d.wordColumns(rows)
	if len(candidates) == 0 {
		return 0, errors.New("no column looks like words; choose one with --column")
	}
	first := candidates[0]
	var likely []int
	for _, column := range candidates {
		cells := filledCells(rows, column)
		if distinctFraction(cells) < 0.8 {
			continue // few distinct values, such as parts of speech
		}
		isWords := fraction(cells, d.isWordlike) >= 0.9 && fraction(cells, isPronunciation) <= 0.5
		if column == first || isWords {
			likely = append(likely, column)
		}
	}
	if len(likely) > 1 {
		return 0, errTwoWordColumns(likely[0], likely[1])
	}
	if len(likely) == 1 && distinctFraction(filledCells(rows, first)) < 0.5 {
		return likely[0], nil
	}
	return first, nil
}

// isPronunciation reports whether a cell is like /kæt/ or [kat], or has a letter
// or a stress mark of the phonetic alphabet.
func isPronunciation(cell string) bool {
	return startsEnclosed(cell) || strings.ContainsFunc(cell, isPhonetic)
}

// isSpacedPronunciation reports whether a cell is like "b əʊ t", with no part long enough to be a headword.
func isSpacedPronunciation(cell string) bool {
	const longestPhoneme = 3
	isPhoneme := func(part string) bool { return utf8.RuneCountInString(part) <= longestPhoneme }
	return isPronunciation(cell) && every(strings.Fields(cell), isPhoneme)
}

func errTwoWordColumns(a, b int) error {
	return fmt.Errorf("columns %d and %d both look like words; "+
		"choose one with --column, or take all with --input-format words", a+1, b+1)
}

// wordColumns returns the columns that could hold the words. Numbers can, if
// the spelling rules allow digits and no column has letters.
func (d *detector) wordColumns(rows []row) []int {
	holdsWord := func(cell string) bool {
		cell = withoutAttachedNumber(d.Speller, cell)
		return d.isSoundQuery(cell) || (d.isWordlike(cell) && !isCode(cell))
	}
	var lettered, numeric []int
	for column := range columnCount(rows) {
		cells := filledCells(rows, column)
		hasOnlyStrays := len(cells) < min(2, len(rows)) || 20*len(cells) < len(rows) // such as a title's
		if hasOnlyStrays || fraction(cells, holdsWord) < 0.5 {
			continue
		}
		if isNumeric(cells) {
			numeric = append(numeric, column)
		} else {
			lettered = append(lettered, column)
		}
	}
	if len(lettered) == 0 && len(numeric) > 0 {
		return numeric[:1]
	}
	return lettered
}

// isCode reports whether a cell has digits and signs, as "ID-001" and times do.
func isCode(cell string) bool {
	return strings.ContainsAny(cell, "0123456789") && strings.ContainsAny(cell, "-_/.")
}

// numberColumns returns the columns of numbers, other than that of the words.
func numberColumns(rows []row, wordColumn int) []int {
	var found []int
	for column := range columnCount(rows) {
		if column != wordColumn && isNumeric(columnOf(rows, column)) {
			found = append(found, column)
		}
	}
	return found
}

// chooseNumberColumn returns the column that gives commonness, or -1, and what its numbers are.
func (d *detector) chooseNumberColumn(header []string, rows []row, wordColumn int) (int, NumberKind, error) {
	if d.CountColumn == NoColumn {
		return -1, NoNumber, nil
	}
	if d.CountColumn != "" {
		column, err := resolveColumn("--count-column", d.CountColumn, header, rows)
		if err != nil {
			return -1, NoNumber, err
		}
		if len(rows) > 0 && !isNumeric(filledCells(rows, column)) {
			return -1, NoNumber, fmt.Errorf("--count-column %s does not hold numbers", d.CountColumn)
		}
		if d.Frequencies && isZipfHeading(cellAt(header, column)) {
			return column, Zipf, nil
		}
		return column, numberKindUnder(header, column), nil
	}
	if d.Frequencies {
		if column, kind := frequencyColumn(header, wordColumn); column >= 0 {
			return column, kind, nil
		}
	}
	if column := slices.IndexFunc(header, isRankHeading); column >= 0 && column != wordColumn {
		return column, Rank, nil
	}
	if column := bestCountHeading(header, wordColumn); column >= 0 {
		return column, numberKindUnder(header, column), nil
	}
	return d.guessNumberColumn(header, rows, wordColumn)
}

// guessNumberColumn is chooseNumberColumn where no option or heading names the column.
func (d *detector) guessNumberColumn(header []string, rows []row, wordColumn int) (int, NumberKind, error) {
	candidates := numberColumns(rows, wordColumn)
	if d.Format == Counts && len(candidates) == 1 {
		return candidates[0], Count, nil
	}
	candidates = slices.DeleteFunc(candidates, func(column int) bool {
		cells := columnOf(rows, column)
		sequence := number.SequenceOf(cells)
		// A numbered list that has been filtered still rises, which many counts would not without a tie.
		isFilteredNumbering := column < wordColumn && len(rows) >= number.EnoughForAPattern && sequence.AlwaysRises()
		return sequence.CountsRows() || isFilteredNumbering || every(cells, number.IsCompactDate)
	})
	if len(candidates) == 0 || header != nil {
		d.hintAtCounts(header, rows, wordColumn)
		return -1, NoNumber, nil
	}
	if len(candidates) > 1 {
		return -1, NoNumber, fmt.Errorf(
			"columns %d and %d both look like counts; choose one with --count-column, or say none",
			candidates[0]+1, candidates[1]+1)
	}
	return candidates[0], GuessedCount, nil
}

// hintAtCounts notes numbers that were not taken, for want of a heading or because most rows lack one.
func (d *detector) hintAtCounts(header []string, rows []row, wordColumn int) {
	for column := range columnCount(rows) {
		cells := filledCells(rows, column)
		if column == wordColumn || !isNumeric(cells) || every(cells, number.IsCompactDate) {
			continue
		}
		sequence := number.SequenceOf(cells)
		if numberKindUnder(header, column) == Rank || sequence.CountsRows() || sequence.CouldBeRanks() {
			continue
		}
		d.found.Notes = append(d.found.Notes, fmt.Sprintf(
			"column %d has numbers but is not headed as a count; --count-column %[1]d would rank by it", column+1))
		return
	}
}

// resolveColumn returns the column that a flag names, by its heading or by its number from 1.
func resolveColumn(flag, wanted string, header []string, rows []row) (int, error) {
	if column := findHeading(header, wanted); column >= 0 {
		return column, nil
	}
	width := max(columnCount(rows), len(header))
	if n, err := strconv.Atoi(wanted); err == nil && n >= 1 && n <= width {
		return n - 1, nil
	}
	if header == nil {
		return 0, fmt.Errorf("%s %s: no header has that name, and the columns are numbered 1 to %d",
			flag, wanted, width)
	}
	return 0, fmt.Errorf("%s %s: no such column among %s", flag, wanted, Quote(strings.Join(header, ", ")))
}
