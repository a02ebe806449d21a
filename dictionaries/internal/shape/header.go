package shape

import (
	"slices"
	"strings"
	"unicode"

	"github.com/wordladder/wordladder/dictionaries/internal/number"
	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// findHeader returns the position of a header that names a column which is known or asked for, or -1.
func (d *detector) findHeader(rows []row, separator rune) int {
	isBelowWords := false
	for i, r := range nearTop(rows) {
		below := rows[i+1:]
		if d.couldBeHeader(r, below) {
			if d.hasKnownHeadings(r, below) {
				return i
			}
			// Below other words, "phones" alone is likelier one more of them.
			mayBeEntry := isBelowWords && d.SoundColumn == "" && !slices.ContainsFunc(r.cells, isWordHeading)
			if !mayBeEntry && d.headsSounds(r.cells) {
				return i
			}
			if !isBelowWords && separator != ' ' && hasWordAndOtherNames(r, below) {
				return i
			}
		}
		if first := r.cell(0); d.isWordlike(first) {
			if isLower(first) && number.Is(r.cell(1)) {
				break // the entries have begun
			}
			isBelowWords = true
		}
	}
	return -1
}

// couldBeHeader reports whether a row has no numbers, as the entry "word,500" does, and fits the rows below.
func (d *detector) couldBeHeader(r row, below []row) bool {
	if len(r.cells) < 2 {
		return false
	}
	if slices.ContainsFunc(r.cells, number.Is) && findHeading(r.cells, d.Column) < 0 {
		return false
	}
	// A title may happen to hold the separator and a heading, but not the right number of cells.
	isAsWide := func(other row) bool { return len(other.cells) == len(r.cells) }
	return len(below) == 0 || fraction(below, isAsWide) >= 0.3
}

// hasKnownHeadings reports whether a row names a column that was asked for, or
// several that are known, or the words and something that heads numbers.
func (d *detector) hasKnownHeadings(r row, below []row) bool {
	isAskedFor := findHeading(r.cells, d.Column) >= 0 || findHeading(r.cells, d.CountColumn) >= 0
	if isAskedFor || isHeaderRow(r.cells) {
		return true
	}
	if !slices.ContainsFunc(r.cells, isWordHeading) {
		return false
	}
	for i, cell := range r.cells {
		if cell != "" && !isWordHeading(cell) && isNumeric(columnOf(below, i)) {
			return true
		}
	}
	return false
}

// hasWordAndOtherNames tells the header "word,note" from the entries "word,a unit of language"
// and "word,noun". The other names of a header are short, and do not come again below.
func hasWordAndOtherNames(r row, below []row) bool {
	if !slices.ContainsFunc(r.cells, isPlainWordHeading) {
		return false
	}
	for i, cell := range r.cells {
		comesAgain := cell != "" && slices.Contains(columnOf(below, i), cell)
		if isProse(cell) || comesAgain {
			return false
		}
	}
	return true
}

func isProse(cell string) bool {
	words := strings.Fields(cell)
	startsAsDefinition := len(words) > 1 && isOneOf(words[0], "a", "an", "the", "to")
	return len(words) > 3 || startsAsDefinition
}

// firstEntryLine returns the line on which the entries begin, or 0 if that is not
// near the top. Above it are titles, and any header whose names are unknown.
func (d *detector) firstEntryLine(t table, rows []row) int {
	for i, r := range nearTop(rows) {
		isApart := i+1 < len(rows) && isSetApart(r.line, rows[i+1].line)
		if !d.fitsTable(t, t.withoutVariantCell(r), isApart) {
			continue
		}
		if i == 0 && standsOut(r, rows[1:], t.word, isApart) {
			continue
		}
		if i == 0 && isMarkedAsHeading(r, rows[1:]) {
			continue
		}
		return r.number
	}
	return 0
}

// isMarkedAsHeading reports whether a first row is a header in Markdown, or a label such as "Pets:" over definitions.
func isMarkedAsHeading(first row, below []row) bool {
	if len(below) == 0 {
		return false
	}
	isLabel := func(r row) bool { return len(r.cells) == 2 && strings.HasSuffix(r.text, ":") }
	return isMarkdownRule(below[0]) || (isLabel(first) && !slices.ContainsFunc(below, isLabel))
}

// isMarkdownRule reports whether a row is the "|---|---|" below the header of a table in Markdown.
func isMarkdownRule(r row) bool {
	return strings.Contains(r.text, "|") && strings.Contains(r.text, "--") && strings.Trim(r.text, "|-: ") == ""
}

// fitsTable reports whether a row near the top could be an entry. One that is set apart is more in doubt.
func (d *detector) fitsTable(t table, r row, isApart bool) bool {
	word := r.cell(t.word)
	if isApart && hasSpace(word) {
		return false
	}
	if len(r.cells) == 1 && (isApart || !d.isWordlike(word)) {
		return false
	}
	isTooWide := t.separator == ' ' && len(r.cells) > t.width
	if isTooWide && (isApart || (!isLower(word) && t.hasPhrase(r))) {
		return false
	}
	mayLackNumber := d.isWordlike(word) && (!isApart || isLower(word))
	for _, column := range t.numeric {
		cell := r.cell(column)
		isFairGap := mayLackNumber && number.IsMissing(cell)
		isFairOddity := mayLackNumber && isLower(word) && isOddCount(cell)
		if !number.Is(cell) && !isFairGap && !isFairOddity {
			return false
		}
	}
	return true
}

// standsOut reports whether the cells of a first row are not of the kinds below them:
// it has capitals or a name such as hintText where they have none, or no digits where they all do.
func standsOut(first row, below []row, wordColumn int, isApart bool) bool {
	if len(below) < 2 || len(first.cells) < 2 {
		return false
	}
	capitalsAreRare := fraction(columnOf(below, wordColumn), spelling.IsCapitalized) < 0.1
	hasOddCapital := capitalsAreRare && spelling.IsCapitalized(first.cell(wordColumn))
	if hasOddCapital && (isApart || every(first.cells, spelling.IsCapitalized)) {
		return true
	}
	hasDigit := func(cell string) bool { return strings.ContainsFunc(cell, unicode.IsDigit) }
	areAllNames := !slices.ContainsFunc(first.cells, number.Is) && !slices.ContainsFunc(first.cells, hasSpace)
	for i, cell := range first.cells {
		if isIdentifier(cell) && areAllNames && !slices.ContainsFunc(columnOf(below, i), isIdentifier) {
			return true
		}
		// A count may be missing, but not a row number, which comes before the word.
		isMissingCount := i >= wordColumn && number.IsMissing(cell)
		if !hasDigit(cell) && !isMissingCount && fraction(columnOf(below, i), hasDigit) > 0.9 {
			return true
		}
	}
	return false
}

// stimulusHeading returns the heading of a table's stimuli, or "" if it has none or one that plainly says "word".
func (d *detector) stimulusHeading() string {
	if d.Format != "" && d.Format != CSV && d.Format != TSV {
		return ""
	}
	for _, separator := range "\t;," {
		var top []row
		reader := d.reader(separator)
		if lines := d.sampleLines(); len(lines) > 0 {
			reader.headerLine = lines[0].number
			reader.fullWidth = len(reader.appendCells(nil, lines[0].text))
		}
		for r := range reader.rows(d.sample, new(Summary)) {
			top = append(top, r.clone())
			if len(top) == 2 {
				break
			}
		}
		if heading := d.stimulusHeadingIn(top); heading != "" {
			return heading
		}
	}
	return ""
}

// stimulusHeadingIn is stimulusHeading for the first two rows by one separator.
func (d *detector) stimulusHeadingIn(top []row) string {
	if len(top) == 0 {
		return ""
	}
	header := top[0].cells
	isPlainlyTable := len(top) > 1 && len(header) > 1
	if !isPlainlyTable && !d.isNamedAsTable() {
		return ""
	}
	if slices.ContainsFunc(header, isPlainWordHeading) {
		return ""
	}
	last := top[len(top)-1]
	for _, name := range stimulusHeadings {
		if i := findHeading(header, name); i >= 0 && !number.Is(last.cell(i)) {
			return header[i]
		}
	}
	return ""
}

// reader returns the reader of a word list's rows.
func (d *detector) reader(separator rune) rowReader {
	reader := rowReader{syntax: d.syntax, separator: separator}
	reader.headerInComment = func(comment line) string { return d.headerIn(comment, reader) }
	return reader
}

// headerIn returns the header in "# word,count" or "#,word,count", or "" for any other comment.
func (d *detector) headerIn(comment line, r rowReader) string {
	if headsRowNumbers(comment, r.separator) {
		return comment.text
	}
	if comment.number-d.SkipLines > maxTitleLines {
		return ""
	}
	text := trim(strings.TrimPrefix(comment.text, "#"))
	cells := r.appendCells(nil, text)
	isHeader := isHeaderRow(cells) || (len(cells) > 1 && r.separator != ' ' && d.headsSounds(cells))
	if isHeader && slices.ContainsFunc(cells[:2], isWordHeading) {
		return text
	}
	isTitle := r.separator == ' ' || slices.ContainsFunc(cells, isProse)
	if len(cells) > 1 && d.hasNamedHeading(cells) && !isTitle && !d.isNamedBelowComments(r) {
		return text
	}
	return ""
}

// isNamedBelowComments reports whether a line near the top that is no comment has the named heading.
func (d *detector) isNamedBelowComments(r rowReader) bool {
	return slices.ContainsFunc(nearTop(d.sampleLines()), func(l line) bool {
		cells := r.appendCells(nil, l.text)
		trimCells(cells, true)
		return d.hasNamedHeading(cells)
	})
}
