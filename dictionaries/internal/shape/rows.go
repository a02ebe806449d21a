package shape

import (
	"bufio"
	"encoding/csv"
	"iter"
	"slices"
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
// trimmed. The cells are reused from one row to the next.
func (p *parser) rows(text string, separator rune) iter.Seq[row] {
	return func(yield func(row) bool) {
		p.layout.Comments = 0
		var cells []string
		var buffer bufio.Reader
		quoting := !p.allows('"') && separator != ' '
		for number := 1; text != ""; number++ {
			raw, rest, _ := strings.Cut(text, "\n")
			start := line{number, trim(raw)}
			var quoted []string
			// "#" alone in a cell heads a column of row numbers.
			if start.text != "" && p.isComment(start.text) && (separator == ' ' || !strings.HasPrefix(start.text, "#"+string(separator))) {
				p.layout.Comments++
				raw = ""
			} else if quoting && !p.numbered && strings.Contains(raw, `"`) {
				var size int
				if quoted, size = readQuoted(&buffer, text, separator); quoted != nil {
					number += strings.Count(text[:size-1], "\n")
					rest = text[size:]
				}
			}
			text = rest
			if cells = append(cells[:0], quoted...); quoted == nil {
				cells = p.appendCells(cells, raw, separator)
			}
			for i, cell := range cells {
				if cells[i] = trim(cell); quoting {
					cells[i] = unquote(cells[i])
				}
			}
			if slices.ContainsFunc(cells, func(cell string) bool { return cell != "" }) && !yield(row{start, cells}) {
				return
			}
		}
	}
}

func (p *parser) appendCells(cells []string, text string, separator rune) []string {
	if p.numbered {
		text = p.withoutNumbering(trim(text))
	}
	all := strings.SplitSeq(text, string(separator))
	if separator == ' ' {
		all = strings.FieldsSeq(withoutRemark(text))
	}
	for cell := range all {
		if cells = append(cells, cell); len(cells) == maxColumns {
			break
		}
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
	if err != nil || strings.Contains(cells[0], "\n") || cut && reader.InputOffset() == maxRecord {
		return nil, 0
	}
	return cells, int(reader.InputOffset())
}
