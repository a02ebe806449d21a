package shape

import (
	"bufio"
	"encoding/csv"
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
}

// rows yields the rows that are neither empty nor comments, with their cells
// trimmed, and counts the comments. The cells are reused from one row to the next.
func (r rowReader) rows(text string, comments *int) iter.Seq[row] {
	return func(yield func(row) bool) {
		var cells []string
		var buffer bufio.Reader
		hasQuoting := !r.allows('"') && r.separator != ' '
		for lineNumber := 1; text != ""; lineNumber++ {
			raw, rest, _ := strings.Cut(text, "\n")
			first := line{number: lineNumber, text: trim(raw)}

			var quoted []string
			if first.text != "" && r.isComment(first.text) {
				raw = r.headerInComment(first)
				if raw == "" {
					*comments++
				}
			} else if hasQuoting && !r.numbered && strings.Contains(raw, `"`) {
				var size int
				quoted, size = readQuoted(&buffer, text, r.separator)
				if quoted != nil {
					lineNumber += strings.Count(text[:size-1], "\n")
					rest = text[size:]
				}
			}
			text = rest

			if quoted != nil {
				cells = append(cells[:0], quoted...)
			} else {
				cells = r.appendCells(cells[:0], raw)
			}
			hasText := trimCells(cells, hasQuoting)
			if hasText && !yield(row{line: first, cells: cells}) {
				return
			}
		}
	}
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
	if !r.keepsRemarks {
		text = withoutRemark(text)
	}
	for cell := range strings.FieldsSeq(text) {
		cells = append(cells, cell)
		if len(cells) == maxColumns {
			break
		}
	}
	return cells
}

// headsRowNumbers reports whether a comment starts as "#,word,count" does, where # is a heading.
func headsRowNumbers(comment line, separator rune) bool {
	return separator != ' ' && strings.HasPrefix(comment.text, "#"+string(separator))
}

// readQuoted reads the record at the start of text by the rules of CSV, and
// returns its size. It returns nil where a stray quotation mark would swallow
// the lines that follow, and then that mark is just a character.
func readQuoted(buffer *bufio.Reader, text string, separator rune) (cells []string, size int) {
	const maxRecordBytes = 1 << 20
	isTruncated := len(text) > maxRecordBytes
	if isTruncated {
		text = text[:maxRecordBytes]
	}
	buffer.Reset(strings.NewReader(text))
	reader := csv.NewReader(buffer)
	reader.Comma = separator
	reader.TrimLeadingSpace = separator != '\t'
	cells, err := reader.Read()
	if err != nil {
		return nil, 0
	}
	size = int(reader.InputOffset())
	if isTruncated && size == maxRecordBytes {
		return nil, 0
	}
	// Tab-separated files are often written with no quoting, and a list of
	// tokens can start a row with the mark itself.
	mayBeStray := separator == '\t' || strings.Contains(cells[0], "\n")
	if mayBeStray && swallowsRows(text[:size], string(separator)) {
		return nil, 0
	}
	return cells, size
}

// swallowsRows reports whether a record has several lines, each of which would make a full row.
func swallowsRows(record, separator string) bool {
	first, rest, _ := strings.Cut(record, "\n")
	width := strings.Count(first, separator)
	for text := range strings.Lines(rest) {
		firstCell, _, _ := strings.Cut(text, separator)
		if strings.Count(text, separator) != width || hasSpace(firstCell) {
			return false
		}
	}
	return rest != ""
}

// cutSepLine returns the separator that a first line such as "sep=;" names, which is Excel's
// way, and the text with that line left blank. The separator is 0 if there is no such line.
func cutSepLine(text string) (separator rune, sepLine line, rest string) {
	declared, found := strings.CutPrefix(strings.TrimPrefix(text, `"`), "sep=")
	if !found || declared == "" || !strings.Contains(separators, declared[:1]) {
		return 0, line{}, text
	}
	first, _, _ := strings.Cut(text, "\n")
	return rune(declared[0]), line{number: 1, text: first}, text[len(first):]
}
