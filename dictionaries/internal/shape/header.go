package shape

import (
	"iter"
	"slices"
	"strings"
	"unicode"

	"github.com/wordladder/wordladder/dictionaries/internal/number"
	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// isHeader tells the header "word,count" from the entries "word,500" and "word,a unit of language".
func (d *detector) isHeader(r row, below []row, first bool) bool {
	if len(r.cells) < 2 || slices.ContainsFunc(r.cells, number.Is) && findHeading(r.cells, d.Column) < 0 {
		return false
	}
	// A title may happen to hold the separator and a heading, but not the right number of cells.
	if len(below) > 0 && share(below, func(b row) bool { return len(b.cells) == len(r.cells) }) < 0.3 {
		return false
	}
	if findHeading(r.cells, d.Column) >= 0 || findHeading(r.cells, d.CountColumn) >= 0 || isHeaderRow(r.cells) {
		return true
	}
	named := slices.ContainsFunc(r.cells, isWordHeading)
	for i, cell := range r.cells {
		if named && cell != "" && !isWordHeading(cell) && isNumeric(columnOf(below, i)) {
			return true
		}
	}
	if !first || !slices.ContainsFunc(r.cells, isPlainWordHeading) {
		return false
	}
	// Beside "word", other names are short, and do not come again below as "noun" would.
	for i, cell := range r.cells {
		words := strings.Fields(strings.ToLower(cell))
		prose := len(words) > 3 || len(words) > 1 && place(" a an the to ", words[0]) >= 0
		if prose || cell != "" && slices.Contains(columnOf(below, i), cell) {
			return false
		}
	}
	return true
}

// findFirstLine passes over titles, and a header whose names are unknown.
func (d *detector) findFirstLine(t *table, rows []row) {
	if t.header.cells != nil {
		return
	}
	numbers := d.numberColumns(rows, t.word)
	for i, r := range rows[:min(len(rows), maxTitleLines)] {
		apart := i+1 < len(rows) && rows[i+1].number > r.number+1
		word := r.cell(t.word)
		fits := len(r.cells) > 1 || !apart && d.isWordlike(word)
		for _, column := range numbers {
			cell := r.cell(column)
			fits = fits && (number.Is(cell) || number.IsMissing(cell) && d.isWordlike(word) && (!apart || word == strings.ToLower(word)))
		}
		if t.separator == ' ' && len(r.cells) > t.width && (apart || word != strings.ToLower(word)) || apart && hasSpace(word) {
			fits = false
		}
		if fits && (i > 0 || !standsOut(r, rows[1:], t.word, apart)) {
			t.firstLine = r.number
			return
		}
	}
}

// standsOut is true of a first row whose cells are not of the kinds below them:
// it has capitals where they have none, or no digits where they all do.
func standsOut(first row, below []row, word int, apart bool) bool {
	if len(below) < 2 || len(first.cells) < 2 {
		return false
	}
	if share(columnOf(below, word), spelling.IsCapitalized) < 0.1 && spelling.IsCapitalized(first.cell(word)) &&
		(apart || share(first.cells, spelling.IsCapitalized) == 1) {
		return true
	}
	hasDigit := func(cell string) bool { return strings.ContainsFunc(cell, unicode.IsDigit) }
	for i, cell := range first.cells {
		// A count may be missing, but not a row number, which comes before the word.
		if !hasDigit(cell) && (i < word || !number.IsMissing(cell)) && share(columnOf(below, i), hasDigit) > 0.9 {
			return true
		}
	}
	return false
}

// stimulusHeading returns the heading of a table's stimuli, unless it has one that plainly says "word".
func (d *detector) stimulusHeading() string {
	if d.Format != "" && d.Format != CSV && d.Format != TSV {
		return ""
	}
	for _, separator := range "\t;," {
		var top []row
		for r := range d.rows(d.sample, separator, new(int)) {
			if top = append(top, r.clone()); len(top) == 2 {
				break
			}
		}
		if len(top) == 0 || (len(top) == 1 || len(top[0].cells) == 1) && !d.isTabular() || slices.ContainsFunc(top[0].cells, isPlainWordHeading) {
			continue
		}
		for name := range strings.FieldsSeq(stimulusHeadings) {
			if i := findHeading(top[0].cells, name); i >= 0 && !number.Is(top[len(top)-1].cell(i)) {
				return top[0].cells[i]
			}
		}
	}
	return ""
}

// rows yields the rows of a word list, as [rowReader.rows] does.
func (d *detector) rows(text string, separator rune, comments *int) iter.Seq[row] {
	reader := rowReader{syntax: d.syntax, separator: separator}
	reader.headerInComment = reader.wordListHeaderIn
	return reader.rows(text, comments)
}

// wordListHeaderIn returns the header in "# word,count" or "#,word,count", or "" for any other comment.
func (r rowReader) wordListHeaderIn(comment line) string {
	if headsRowNumbers(comment, r.separator) {
		return comment.text
	}
	if comment.number > maxTitleLines {
		return ""
	}
	text := trim(strings.TrimPrefix(comment.text, "#"))
	cells := r.appendCells(nil, text)
	if isHeaderRow(cells) && slices.ContainsFunc(cells[:2], isWordHeading) {
		return text
	}
	return ""
}
