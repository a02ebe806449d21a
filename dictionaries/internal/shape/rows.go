package shape

import (
	"bufio"
	"iter"
	"slices"
	"strings"
)

// maxColumns is how many columns of a table, or fields of a record, are looked at.
const maxColumns = 256

// A row is one record of a table, with the line on which it starts.
type row struct {
	line
	cells []string
}

// cell returns the cell in column i, or "" if the row has none there.
func (r row) cell(i int) string { return cellAt(r.cells, i) }

func cellAt(cells []string, i int) string {
	if i < 0 || i >= len(cells) {
		return ""
	}
	return cells[i]
}

// clone returns a row with cells of its own.
func (r row) clone() row {
	return row{line: r.line, cells: slices.Clone(r.cells)}
}

// A rowReader splits text into rows at one separator. A space stands for any run of white space.
type rowReader struct {
	syntax
	separator rune
	// keepsRemarks stops a # after a space from ending a row that is separated by spaces.
	keepsRemarks bool
	// headerInComment returns the header that a comment holds, or "".
	headerInComment func(comment line) string
	// Below headerLine, a line with fullWidth cells is a row even if it starts as a comment does. Zero means never.
	headerLine, fullWidth int
}

// rows yields the rows that are neither empty nor comments, with their cells trimmed, and
// counts the other lines in the summary. The cells are reused from one row to the next.
func (r rowReader) rows(text string, summary *Summary) iter.Seq[row] {
	return func(yield func(row) bool) {
		var cells []string
		var buffer bufio.Reader
		hasQuoting := !r.allows('"')
		widthAbove := 0
		for lineNumber := 1; text != ""; lineNumber++ {
			raw, rest, _ := strings.Cut(text, "\n")
			first := line{number: lineNumber, text: trim(raw)}
			if first.text == "" {
				text = rest
				continue
			}

			lineSize := len(text) - len(rest)
			var quoted []string
			size := lineSize
			if hasQuoting && r.mayHaveQuotedCell(raw) {
				quoted, size = r.quotedRow(&buffer, text, lineSize, widthAbove)
			}
			cells = append(cells[:0], quoted...)
			if quoted == nil {
				cells = r.appendCells(cells, raw)
			}

			if r.isComment(first.text) && !r.isFullRow(first, len(cells)) {
				header := r.headerInComment(first)
				if header == "" {
					summary.Comments++
					text = rest
					continue
				}
				cells = r.appendCells(cells[:0], header)
				size = lineSize
			}
			if size > lineSize {
				lineNumber += strings.Count(text[:size-1], "\n")
				summary.passOver(Continuation, countFilledLines(text[lineSize:size]))
			}
			text = text[size:]

			hasText := trimCells(cells, hasQuoting)
			if !hasText {
				summary.passOver(EmptyRow, 1)
				continue
			}
			widthAbove = len(cells)
			if !yield(row{line: first, cells: cells}) {
				return
			}
		}
	}
}

// mayHaveQuotedCell reports whether a line needs the rules of CSV, which would not take its tabs for spaces.
func (r *rowReader) mayHaveQuotedCell(raw string) bool {
	return strings.Contains(raw, `"`) && (r.separator != ' ' || !strings.Contains(raw, "\t"))
}

// quotedRow returns the cells of the row at the start of text, after any numbering, and its size.
// If the rules of CSV cannot read it, the cells are nil and the size is that of its first line.
func (r *rowReader) quotedRow(buffer *bufio.Reader, text string, lineSize, widthAbove int) (cells []string, size int) {
	start := 0
	if r.numbered {
		raw := text[:lineSize]
		start = strings.LastIndex(raw, r.withoutNumbering(trim(raw)))
	}
	cells, size = r.readQuoted(buffer, text[start:], widthAbove)
	if cells == nil {
		return nil, lineSize
	}
	if r.numbered && r.separator == ' ' {
		cells = slices.Insert(cells, 0, "") // the row's number, as in appendFields
	}
	return cells, start + size
}

// isFullRow reports whether a line that starts as a comment does is a row of a table,
// with a first cell such as "#00ff00". A space after the mark still makes a comment.
func (r *rowReader) isFullRow(l line, width int) bool {
	if r.fullWidth == 0 || l.number <= r.headerLine {
		return false
	}
	afterMark := strings.TrimLeft(l.text, "#/")
	isCell := afterMark != l.text && afterMark != "" && afterMark[0] != ' '
	if r.separator == ' ' {
		return isCell && width == r.fullWidth
	}
	return isCell && width >= r.fullWidth
}

// trimCells trims the cells, and reports whether any is left with text.
func trimCells(cells []string, hasQuoting bool) bool {
	hasText := false
	for i, cell := range cells {
		cell = trim(cell)
		if hasQuoting {
			cell = unquote(cell)
		}
		cells[i] = cell
		hasText = hasText || cell != ""
	}
	return hasText
}

// appendCells splits one line, without regard to quotation marks.
func (r *rowReader) appendCells(cells []string, text string) []string {
	if r.numbered {
		text = r.withoutNumbering(trim(text))
	}
	if r.separator == ' ' {
		return r.appendFields(cells, text)
	}
	separator := string(r.separator)
	for len(cells) < maxColumns {
		cell, rest, found := strings.Cut(text, separator)
		cells = append(cells, cell)
		if !found {
			break
		}
		text = rest
	}
	return cells
}

// appendFields splits one line at white space.
func (r *rowReader) appendFields(cells []string, text string) []string {
	if r.numbered {
		// The row's number is a column of the file, though never the words or their counts.
		cells = append(cells, "")
	}
	if bare := withoutRemark(text); len(bare) < len(text) && !r.keepsRemarks && !r.needsRemark(text) {
		text = bare
	}
	for cell := range strings.FieldsSeq(text) {
		cells = append(cells, cell)
		if len(cells) == maxColumns {
			break
		}
	}
	return cells
}

// needsRemark reports whether what looks like a remark is a cell, as in "red #ff0000 boat", and makes the row full.
func (r *rowReader) needsRemark(text string) bool {
	fields := strings.Fields(text)
	return len(fields) == r.fullWidth && !slices.Contains(fields, "#")
}

// headsRowNumbers reports whether a comment starts as "#,word,count" does, where # is a heading.
func headsRowNumbers(comment line, separator rune) bool {
	return separator != ' ' && strings.HasPrefix(comment.text, "#"+string(separator))
}

// cutSepLine returns the separator that a first line such as "sep=;" names, which is Excel's
// way, and the text with that line left blank. The separator is 0 if there is no such line.
func cutSepLine(text string) (separator rune, sepLine line, rest string) {
	body := strings.TrimLeft(text, "\n")
	declared, found := strings.CutPrefix(strings.TrimPrefix(body, `"`), "sep=")
	if !found || declared == "" || !strings.Contains(separators, declared[:1]) {
		return 0, line{}, text
	}
	blanks := text[:len(text)-len(body)]
	first, _, _ := strings.Cut(body, "\n")
	return rune(declared[0]), line{number: len(blanks) + 1, text: first}, blanks + body[len(first):]
}
