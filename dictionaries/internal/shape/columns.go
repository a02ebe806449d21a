package shape

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/internal/number"
)

// columns say where in a row the word and its number are.
type columns struct {
	word    int
	number  int // -1 for none
	measure Measure
}

func (c columns) describe(header []string) string {
	name := func(i int) string {
		if i < len(header) && header[i] != "" {
			return Quote(header[i])
		}
		return fmt.Sprintf("column %d", i+1)
	}
	switch description := "words from " + name(c.word); c.measure {
	case Unmeasured:
		return description
	case ByRank:
		return description + ", ranks from " + name(c.number)
	default:
		return description + ", counts from " + name(c.number)
	}
}

func columnOf(rows []row, i int) []string {
	cells := make([]string, len(rows))
	for j, r := range rows {
		cells[j] = r.cell(i)
	}
	return cells
}

func widthOf(rows []row) int {
	width := 0
	for _, r := range rows {
		width = max(width, len(r.cells))
	}
	return min(width, maxColumns)
}

// isNumeric is true of a column that is mostly numbers, leaving out the gaps.
func isNumeric(cells []string) bool {
	numbers := share(cells, number.Is)
	return numbers > 0.25 && numbers > (1-share(cells, number.IsMissing))/2
}

// chooseColumns follows the options, then the header, then the cells.
func (d *detector) chooseColumns(header []string, rows []row) (c columns, err error) {
	if c.word, err = d.chooseWordColumn(header, rows); err != nil {
		return c, err
	}
	c.number, c.measure, err = d.chooseNumberColumn(header, rows, c.word)
	return c, err
}

func (d *detector) chooseWordColumn(header []string, rows []row) (int, error) {
	if d.Column != "" {
		return resolveColumn("--column", d.Column, header, rows)
	}
	if named := bestWordHeading(header); named >= 0 && (len(rows) == 0 || !isNumeric(columnOf(rows, named)) || d.allows('0')) {
		if again := findHeading(header[named+1:], header[named]); again >= 0 {
			return 0, errRivals(named, named+1+again)
		}
		return named, nil
	}
	candidates := d.wordColumns(rows)
	if len(candidates) == 0 {
		return 0, errors.New("no column looks like words; choose one with --column")
	}
	// A column of few distinct values, such as parts of speech, is no rival, and nor are pronunciations.
	rivals := slices.DeleteFunc(slices.Clone(candidates), func(i int) bool {
		cells := filled(columnOf(rows, i))
		return distinctShare(cells) < 0.8 || i != candidates[0] && (share(cells, d.isWordlike) < 0.9 || share(cells, isPronunciation) > 0.5)
	})
	if len(rivals) > 1 {
		return 0, errRivals(rivals[0], rivals[1])
	}
	if len(rivals) == 1 && distinctShare(filled(columnOf(rows, candidates[0]))) < 0.5 {
		return rivals[0], nil
	}
	return candidates[0], nil
}

// isPronunciation is true of /kæt/ and [kat], and of anything with a letter or a stress mark of the phonetic alphabet.
func isPronunciation(cell string) bool {
	return cell[0] == '/' || cell[0] == '[' || strings.ContainsFunc(cell, func(r rune) bool { return r >= 'ɐ' && r <= 'ː' })
}

func errRivals(a, b int) error {
	return fmt.Errorf("columns %d and %d both look like words; choose one with --column, or take all with --input-format words", a+1, b+1)
}

func filled(cells []string) []string {
	return slices.DeleteFunc(cells, func(cell string) bool { return cell == "" })
}

// wordColumns returns the columns that could hold the words. Numbers can, if
// the spelling rules allow digits and no column has letters.
func (d *detector) wordColumns(rows []row) []int {
	var lettered, numeric []int
	for i := range widthOf(rows) {
		switch cells := filled(columnOf(rows, i)); {
		case len(cells) < min(2, len(rows)) || 20*len(cells) < len(rows): // strays, such as a title's
		case share(cells, func(cell string) bool { return d.isWordlike(cell) && !hasDigitsAndSigns(cell) }) < 0.5:
		case isNumeric(cells):
			numeric = append(numeric, i)
		default:
			lettered = append(lettered, i)
		}
	}
	if len(lettered) == 0 && len(numeric) > 0 {
		return numeric[:1]
	}
	return lettered
}

// hasDigitsAndSigns is true of codes such as "ID-001" and of times, which are not words.
func hasDigitsAndSigns(cell string) bool {
	return strings.ContainsAny(cell, "0123456789") && strings.ContainsAny(cell, "-_/.")
}

func (d *detector) numberColumns(rows []row, word int) []int {
	var found []int
	for i := range widthOf(rows) {
		if i != word && isNumeric(columnOf(rows, i)) {
			found = append(found, i)
		}
	}
	return found
}

func (d *detector) chooseNumberColumn(header []string, rows []row, word int) (int, Measure, error) {
	if d.CountColumn == NoColumn {
		return -1, Unmeasured, nil
	}
	if d.CountColumn != "" {
		i, err := resolveColumn("--count-column", d.CountColumn, header, rows)
		if err == nil && len(rows) > 0 && !isNumeric(filled(columnOf(rows, i))) {
			err = fmt.Errorf("--count-column %s does not hold numbers", d.CountColumn)
		}
		return i, measureUnder(header, i), err
	}
	if i := slices.IndexFunc(header, isRankHeading); i >= 0 && i != word {
		return i, ByRank, nil
	}
	if i := bestCountHeading(header, word); i >= 0 {
		return i, measureUnder(header, i), nil
	}
	counts := d.numberColumns(rows, word)
	if d.Format == Counts && len(counts) == 1 {
		return counts[0], ByCount, nil
	}
	// A numbered list that has been filtered still rises, which many counts would not without a tie.
	counts = slices.DeleteFunc(counts, func(i int) bool {
		cells := columnOf(rows, i)
		numbers := number.SequenceOf(cells)
		return numbers.CountsRows() || i < word && len(rows) >= number.EnoughForAPattern && numbers.AlwaysRises() || share(cells, number.IsCompactDate) == 1
	})
	switch {
	case len(counts) == 0 || header != nil:
		d.hintAtCounts(header, rows, word)
	case len(counts) == 1:
		return counts[0], ByUnnamedCount, nil
	default:
		return 0, 0, fmt.Errorf("columns %d and %d both look like counts; choose one with --count-column, or say none", counts[0]+1, counts[1]+1)
	}
	return -1, Unmeasured, nil
}

// hintAtCounts points to numbers that were not taken, for want of a heading or because most rows lack one.
func (d *detector) hintAtCounts(header []string, rows []row, word int) {
	for i := range widthOf(rows) {
		cells := filled(columnOf(rows, i))
		numbers := number.SequenceOf(cells)
		if i != word && isNumeric(cells) && measureUnder(header, i) != ByRank && !numbers.CountsRows() && !numbers.CouldBeRanks() && share(cells, number.IsCompactDate) < 1 {
			d.notes = append(d.notes, fmt.Sprintf("column %d has numbers but is not headed as a count; --count-column %[1]d would rank by it", i+1))
			return
		}
	}
}

// resolveColumn finds a column by its heading, or its number from 1.
func resolveColumn(option, wanted string, header []string, rows []row) (int, error) {
	if i := findHeading(header, wanted); i >= 0 {
		return i, nil
	}
	width := max(widthOf(rows), len(header))
	if n, err := strconv.Atoi(wanted); err == nil && n >= 1 && n <= width {
		return n - 1, nil
	}
	if header == nil {
		return 0, fmt.Errorf("%s %s: no header has that name, and the columns are numbered 1 to %d", option, wanted, width)
	}
	return 0, fmt.Errorf("%s %s: no such column among %s", option, wanted, Quote(strings.Join(header, ", ")))
}
