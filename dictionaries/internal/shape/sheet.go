package shape

import (
	"context"
	"slices"
	"strings"
)

// sheetSeparators are those that a sheet may have. The earlier wins a tie.
const sheetSeparators = "\t;, "

// SheetOptions say how to read a sheet: a file of rows that is not a word
// list, and whose columns only the caller understands.
type SheetOptions struct {
	// Headings are the names that the header may have, and Allow the signs that count as letters.
	Headings []string
	Allow    string
	MaxRows  int
	NoTitles bool
}

// A sheet is the text of a file of rows, with the options for reading it.
type sheet struct {
	SheetOptions
	text string
}

// ReadSheet passes each row of a sheet to emit, and returns its header, or nil.
// The caller may keep the cells. A line of JSON is a row with none.
func ReadSheet(
	ctx context.Context, text string, options SheetOptions, emit func(line int, text string, cells []string),
) (header []string, err error) {
	separator, _, text := cutSepLine(unifyUnicodeLineEnds(unifyLineEnds(text)))
	s := &sheet{SheetOptions: options, text: text}
	if separator == 0 {
		separator = s.chooseSeparator()
	}
	top := s.topRows(separator)
	header, headerLine := s.findHeader(top, separator)
	var titles []int
	if header == nil && !s.NoTitles {
		titles = s.findTitles(top)
	}

	count := 0
	reader := s.reader(separator)
	// Under a heading that the caller knows, a # in front is how a row is commented out.
	if len(header) > 0 && !s.isHeading(header[0]) {
		reader.headerLine = headerLine
		reader.fullWidth = len(header)
	}
	for r := range reader.rows(s.text, new(Summary)) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		var cells []string
		if !isJSONRow(r) {
			cells = slices.Clone(r.cells)
			if r.number <= headerLine || slices.Contains(titles, r.number) || repeatsHeader(cells, header) {
				continue
			}
		}
		count++
		if count > s.MaxRows {
			return nil, lineErrorf(r.number, "it has more rows than the limit of %d", s.MaxRows)
		}
		emit(r.number, r.text, cells)
	}
	return header, nil
}

func isJSONRow(r row) bool { return strings.HasPrefix(r.text, `{"`) }

func (s *sheet) reader(separator rune) rowReader {
	reader := rowReader{syntax: syntax{allow: s.Allow}, separator: separator}
	reader.keepsRemarks = reader.allows('#')
	reader.headerInComment = func(comment line) string {
		if headsRowNumbers(comment, separator) && s.hasHeadings(strings.Split(comment.text, string(separator))) {
			return comment.text
		}
		return ""
	}
	return reader
}

// topRows returns the first rows that are not JSON, which decide how the rest is read.
func (s *sheet) topRows(separator rune) []row {
	const wanted = 1000
	var top []row
	jsonRows := 0
	for r := range s.reader(separator).rows(s.text, new(Summary)) {
		if isJSONRow(r) {
			jsonRows++
		} else {
			top = append(top, r.clone())
		}
		if len(top) == wanted || jsonRows > s.MaxRows {
			break
		}
	}
	return top
}

// chooseSeparator returns the separator that splits a header, or else the one that most rows use.
func (s *sheet) chooseSeparator() rune {
	best := ' '
	bestFraction := 0.0
	for _, separator := range sheetSeparators {
		if strings.ContainsRune(s.Allow, separator) {
			continue
		}
		rows := s.topRows(separator)
		isHeader := func(r row) bool { return s.hasHeadings(r.cells) }
		if separator != ' ' && slices.ContainsFunc(nearTop(rows), isHeader) {
			return separator
		}
		// A title has no say, but a block that is longer than the rest is no title.
		apart := rowsAboveGap(rows)
		if 2*apart <= len(rows) && !slices.ContainsFunc(rows[:apart], s.startsWithWords) {
			rows = rows[apart:]
		}
		using := fraction(rows, func(r row) bool { return s.separatorOf(r) == separator })
		if using > bestFraction {
			best = separator
			bestFraction = using
		}
	}
	return best
}

// separatorOf returns the separator that one row seems to use, or 0. A tab is never
// part of a cell. Of a semicolon and a comma, the later is likelier to be in a note.
func (s *sheet) separatorOf(r row) rune {
	text := r.text
	if !strings.Contains(s.Allow, "#") {
		text = withoutRemark(text)
	}
	if strings.Contains(text, "\t") {
		return '\t'
	}
	isQuoted := false
	for _, char := range text {
		if strings.ContainsRune(s.Allow, char) {
			continue
		}
		if char == '"' {
			isQuoted = !isQuoted
		} else if !isQuoted && (char == ';' || char == ',') {
			return char
		}
	}
	if hasSpace(text) {
		return ' '
	}
	return 0
}

func (s *sheet) isHeading(cell string) bool {
	return slices.ContainsFunc(s.Headings, func(heading string) bool { return strings.EqualFold(heading, cell) })
}

// hasHeadings reports whether two different headings are among the cells.
func (s *sheet) hasHeadings(cells []string) bool {
	first := slices.IndexFunc(cells, s.isHeading)
	if first < 0 {
		return false
	}
	return slices.ContainsFunc(cells[first+1:], func(cell string) bool {
		return s.isHeading(cell) && !strings.EqualFold(cell, cells[first])
	})
}

// findHeader returns the header and its line, or nil and 0.
func (s *sheet) findHeader(rows []row, separator rune) (header []string, lineNumber int) {
	for i, r := range nearTop(rows) {
		if separator != ' ' && s.hasHeadings(r.cells) {
			return r.cells, r.number
		}
		if separator != ' ' && filledWidth(r) > 1 {
			continue
		}
		if words := wordsOf(r.cells); s.isSpacedHeader(words, rows[i+1:]) {
			return words, r.number
		}
	}
	return nil, 0
}

// isSpacedHeader tells the header "date from to" from the title "Ladders from easy to hard".
// A header has two headings side by side, or is as wide as the rows below it.
func (s *sheet) isSpacedHeader(words []string, below []row) bool {
	for i := 1; i < len(words); i++ {
		if s.hasHeadings(words[i-1 : i+1]) {
			return true
		}
	}
	return s.hasHeadings(words) && len(words) == usualWidth(below)
}

func repeatsHeader(cells, header []string) bool {
	if header == nil {
		return false
	}
	if len(cells) == 1 {
		cells = wordsOf(cells)
	}
	return slices.EqualFunc(cells, header, strings.EqualFold)
}

// wordsOf returns what spaces separate in the cells.
func wordsOf(cells []string) []string { return strings.Fields(strings.Join(cells, " ")) }

// findTitles returns the lines of the rows that are set apart at the top, and are unlike the others.
func (s *sheet) findTitles(rows []row) []int {
	apart := rowsAboveGap(rows)
	width := usualWidth(rows)
	var titles []int
	for _, r := range rows[:apart] {
		isAsWide := func(other row) bool { return filledWidth(other) == filledWidth(r) }
		fits := filledWidth(r) == width || slices.ContainsFunc(rows[apart:], isAsWide)
		if !fits && !s.startsWithWords(r) {
			titles = append(titles, r.number)
		}
	}
	return titles
}

// startsWithWords reports whether a row starts as "cold,warm" does, which no title would.
func (s *sheet) startsWithWords(r row) bool {
	separator := s.separatorOf(r)
	if separator == 0 || separator == ' ' {
		return false
	}
	cells := strings.SplitN(r.text, string(separator), 3)
	isWord := func(cell string) bool { return len(strings.Fields(cell)) == 1 }
	return isWord(cells[0]) && isWord(cells[1])
}

// rowsAboveGap returns how many rows are above the first gap near the top, or 0 if there is no gap.
func rowsAboveGap(rows []row) int {
	var lines []line
	for _, r := range nearTop(rows) {
		lines = append(lines, r.line)
	}
	return linesAboveGap(lines)
}

// filledWidth returns the number of cells up to the last that has text. A spreadsheet pads the rest.
func filledWidth(r row) int {
	width := len(r.cells)
	for width > 0 && r.cells[width-1] == "" {
		width--
	}
	return width
}

// usualWidth returns the commonest width of the rows that have several cells, or 0. The later wins a tie.
func usualWidth(rows []row) int {
	counts := map[int]int{}
	usual := 0
	for _, r := range rows {
		width := filledWidth(r)
		if width < 2 {
			continue
		}
		counts[width]++
		if counts[width] >= counts[usual] {
			usual = width
		}
	}
	return usual
}
