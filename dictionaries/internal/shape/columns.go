package shape

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// columns say where in a row the word and its number are.
type columns struct {
	word    int
	number  int // -1 for none
	measure Measure
}

// maxColumns is how many columns of a table, or fields of a record, are looked at.
const maxColumns = 256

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
	numbers := share(cells, isNumber)
	return numbers > 0.25 && numbers > (1-share(cells, isMissing))/2
}

// chooseColumns follows the options, then the header, then the cells.
func (p *parser) chooseColumns(header []string, rows []row) (c columns, err error) {
	if c.word, err = p.chooseWordColumn(header, rows); err != nil {
		return c, err
	}
	c.number, c.measure, err = p.chooseNumberColumn(header, rows, c.word)
	return c, err
}

func (p *parser) chooseWordColumn(header []string, rows []row) (int, error) {
	if p.Column != "" {
		return resolveColumn("--column", p.Column, header, rows)
	}
	if named := bestWordHeading(header); named >= 0 && (len(rows) == 0 || !isNumeric(columnOf(rows, named)) || p.allows('0')) {
		if again := findHeading(header[named+1:], header[named]); again >= 0 {
			return 0, errRivals(named, named+1+again)
		}
		return named, nil
	}
	candidates := p.wordColumns(rows)
	if len(candidates) == 0 {
		return 0, errors.New("no column looks like words; choose one with --column")
	}
	// A column of few distinct values, such as parts of speech, is no rival.
	rivals := slices.DeleteFunc(slices.Clone(candidates), func(i int) bool {
		cells := filled(columnOf(rows, i))
		return distinctShare(cells) < 0.8 || i != candidates[0] && share(cells, p.isWordlike) < 0.9
	})
	if len(rivals) > 1 {
		return 0, errRivals(rivals[0], rivals[1])
	}
	if len(rivals) == 1 && distinctShare(filled(columnOf(rows, candidates[0]))) < 0.5 {
		return rivals[0], nil
	}
	return candidates[0], nil
}

func errRivals(a, b int) error {
	return fmt.Errorf("columns %d and %d both look like words; choose one with --column, or take all with --input-format words", a+1, b+1)
}

func filled(cells []string) []string {
	return slices.DeleteFunc(cells, func(cell string) bool { return cell == "" })
}

// wordColumns returns the columns that could hold the words. Numbers can, if
// the spelling rules allow digits and no column has letters.
func (p *parser) wordColumns(rows []row) []int {
	var lettered, numeric []int
	for i := range widthOf(rows) {
		switch cells := filled(columnOf(rows, i)); {
		case len(cells) < min(2, len(rows)) || 20*len(cells) < len(rows): // strays, such as a title's
		case share(cells, func(cell string) bool { return p.isWordlike(cell) && !hasDigitsAndSigns(cell) }) < 0.5:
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

func (p *parser) numberColumns(rows []row, word int) []int {
	var found []int
	for i := range widthOf(rows) {
		if i != word && isNumeric(columnOf(rows, i)) {
			found = append(found, i)
		}
	}
	return found
}

func (p *parser) chooseNumberColumn(header []string, rows []row, word int) (int, Measure, error) {
	if p.IgnoreCounts || p.CountColumn == NoColumn {
		return -1, Unmeasured, nil
	}
	if p.CountColumn != "" {
		i, err := resolveColumn("--count-column", p.CountColumn, header, rows)
		if err == nil && len(rows) > 0 && !isNumeric(columnOf(rows, i)) {
			err = fmt.Errorf("--count-column %s does not hold numbers", p.CountColumn)
		}
		if err == nil && i < len(header) && isRankHeading(header[i]) {
			return i, ByRank, nil
		}
		return i, ByCount, err
	}
	if i := slices.IndexFunc(header, isRankHeading); i >= 0 && i != word {
		return i, ByRank, nil
	}
	if i := slices.IndexFunc(header, isCountHeading); i >= 0 && i != word {
		return i, ByCount, nil
	}
	counts := p.numberColumns(rows, word)
	if p.Format == Counts && len(counts) == 1 {
		return counts[0], ByCount, nil
	}
	// A numbered list that has been filtered still rises, which many counts would not without a tie.
	counts = slices.DeleteFunc(counts, func(i int) bool {
		numbers := sequenceOf(columnOf(rows, i))
		return numbers.countsRows() || i < word && len(rows) >= enoughForAPattern && numbers.alwaysRises()
	})
	switch {
	case len(counts) == 0:
	case header != nil:
		p.layout.Notes = append(p.layout.Notes, fmt.Sprintf("column %d has numbers but is not headed as a count; --count-column %[1]d would rank by it", counts[0]+1))
	case len(counts) == 1:
		return counts[0], ByUnnamedCount, nil
	default:
		return 0, 0, fmt.Errorf("columns %d and %d both look like counts; choose one with --count-column, or say none", counts[0]+1, counts[1]+1)
	}
	return -1, Unmeasured, nil
}

// resolveColumn finds a column by its heading, or its number from 1.
func resolveColumn(option, wanted string, header []string, rows []row) (int, error) {
	if i := findHeading(header, wanted); i >= 0 {
		return i, nil
	}
	width := max(widthOf(rows), len(header))
	if number, err := strconv.Atoi(wanted); err == nil && number >= 1 && number <= width {
		return number - 1, nil
	}
	if header == nil {
		return 0, fmt.Errorf("%s %s: no header has that name, and the columns are numbered 1 to %d", option, wanted, width)
	}
	return 0, fmt.Errorf("%s %s: no such column among %s", option, wanted, Quote(strings.Join(header, ", ")))
}
