package shape

import (
	"bufio"
	"encoding/csv"
	"iter"
	"strings"
)

// A row is one record of a table, with the line on which it starts.
type row struct {
	line
	cells []string
}

func (r row) cell(i int) string {
	if i < 0 || i >= len(r.cells) {
		return ""
	}
	return r.cells[i]
}

// rows yields the rows that are neither blank nor comments, with their cells
// trimmed, and counts the comments. The cells are reused from one row to the next.
func (d *detector) rows(text string, separator rune, comments *int) iter.Seq[row] {
	return func(yield func(row) bool) {
		var cells []string
		var buffer bufio.Reader
		quoting := !d.allows('"') && separator != ' '
		for at := 1; text != ""; at++ {
			raw, rest, _ := strings.Cut(text, "\n")
			start := line{number: at, text: trim(raw)}
			var quoted []string
			if start.text != "" && d.isComment(start.text) {
				if raw = d.headerInComment(start, separator); raw == "" {
					*comments++
				}
			} else if quoting && !d.numbered && strings.Contains(raw, `"`) {
				var size int
				if quoted, size = readQuoted(&buffer, text, separator); quoted != nil {
					at += strings.Count(text[:size-1], "\n")
					rest = text[size:]
				}
			}
			text = rest
			if cells = append(cells[:0], quoted...); quoted == nil {
				cells = d.appendCells(cells, raw, separator)
			}
			if tidy(cells, quoting) && !yield(row{start, cells}) {
				return
			}
		}
	}
}

// tidy trims the cells, and reports whether any is left with text.
func tidy(cells []string, quoting bool) (filled bool) {
	for i, cell := range cells {
		if cells[i] = trim(cell); quoting {
			cells[i] = unquote(cells[i])
		}
		filled = filled || cells[i] != ""
	}
	return filled
}

// headerInComment returns the cells of "# word,count" or "#,word,count", or "" for any other comment.
func (d *detector) headerInComment(comment line, separator rune) string {
	if separator != ' ' && strings.HasPrefix(comment.text, "#"+string(separator)) {
		return comment.text
	}
	text := trim(strings.TrimPrefix(comment.text, "#"))
	if cells := d.appendCells(nil, text, separator); comment.number > maxTitleLines || !isHeaderRow(cells) || !isWordHeading(cells[0]) && !isWordHeading(cells[1]) {
		return ""
	}
	return text
}

func (d *detector) appendCells(cells []string, text string, separator rune) []string {
	if d.numbered {
		text = d.withoutNumbering(trim(text))
	}
	if separator == ' ' {
		if d.numbered {
			cells = append(cells, "") // the row's number is a column of the file, though never the words or their counts
		}
		for cell := range strings.FieldsSeq(withoutRemark(text)) {
			if cells = append(cells, cell); len(cells) == maxColumns {
				break
			}
		}
		return cells
	}
	for more := true; more && len(cells) < maxColumns; {
		var cell string
		cell, text, more = strings.Cut(text, string(separator))
		cells = append(cells, cell)
	}
	return cells
}

// readQuoted reads the record at the start of text by the rules of CSV, and
// returns its size. It returns nil where a stray quotation mark would swallow
// the lines that follow, and then that mark is just a character.
func readQuoted(buffer *bufio.Reader, text string, separator rune) (cells []string, size int) {
	const maxRecord = 1 << 20
	cut := len(text) > maxRecord
	text = text[:min(len(text), maxRecord)]
	buffer.Reset(strings.NewReader(text))
	reader := csv.NewReader(buffer)
	reader.Comma = separator
	reader.TrimLeadingSpace = separator != '\t'
	cells, err := reader.Read()
	if err != nil || cut && reader.InputOffset() == maxRecord {
		return nil, 0
	}
	// Tab-separated files are often written with no quoting, and a list of tokens can start a row with the mark itself.
	if size = int(reader.InputOffset()); (separator == '\t' || strings.Contains(cells[0], "\n")) && swallowsRows(text[:size], separator) {
		return nil, 0
	}
	return cells, size
}

// swallowsRows is true of a record of several lines, each of which would make a full row.
func swallowsRows(record string, separator rune) bool {
	first, rest, _ := strings.Cut(record, "\n")
	width := strings.Count(first, string(separator))
	for l := range strings.Lines(rest) {
		if head, _, _ := strings.Cut(l, string(separator)); strings.Count(l, string(separator)) != width || hasSpace(head) {
			return false
		}
	}
	return rest != ""
}
