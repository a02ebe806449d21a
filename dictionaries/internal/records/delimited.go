package records

import (
	"bufio"
	"encoding/csv"
	"slices"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// separators are in the order in which they are tried.
const separators = "\t;,|:="

var separatorNames = map[rune]string{
	'\t': "tabs", ';': "semicolons", ',': "commas", '|': "bars", ':': "colons", '=': "equals signs", ' ': "spaces",
}

// claimDelimited claims a text that names its separator, or has a header under one, or in which most
// lines have one that no space follows. A tab may be followed by anything.
func claimDelimited(d *document) (*Table, error) {
	if d.named != 0 {
		return d.delimitedBy(d.named), nil
	}
	return d.firstDelimited(d.hasHeader, hasTightSeparator), nil
}

// claimLooselyDelimited claims a text in which most lines have a separator straight after their first word.
func claimLooselyDelimited(d *document) (*Table, error) {
	return d.firstDelimited(func(rows []Record, _ rune) bool {
		return Most(rows, func(row Record) bool {
			return len(row.Cells) > 1 && !hasSpace(strings.TrimSpace(row.Cells[0]))
		})
	}), nil
}

func readCSV(d *document) (*Table, error) {
	return d.readByFirst(claimDelimited, claimLooselyDelimited, func(d *document) (*Table, error) {
		return d.delimitedBy(','), nil
	})
}

func readTSV(d *document) (*Table, error) { return d.delimitedBy('\t'), nil }

// firstDelimited tries each claim on each separator in turn.
func (d *document) firstDelimited(claims ...func(rows []Record, separator rune) bool) *Table {
	for _, claims := range claims {
		for _, separator := range separators {
			if d.isLetter(separator) || !strings.ContainsRune(d.sampleText, separator) {
				continue
			}
			if claims(rowsOf(d.sample(d.splitAt(separator))), separator) {
				return d.delimitedBy(separator)
			}
		}
	}
	return nil
}

// hasHeader reports whether a row near the top has several cells, among which is the named heading or two usual ones.
func (d *document) hasHeader(rows []Record, _ rune) bool {
	return slices.ContainsFunc(rows[:min(len(rows), HeaderWithin)], func(row Record) bool {
		known := map[string]bool{}
		for _, cell := range row.Cells {
			if IsNamed(cell, d.Column) {
				return len(row.Cells) > 1
			}
			if cell = strings.TrimSpace(cell); d.IsHeading(cell) {
				known[cell] = true
			}
		}
		return len(known) > 1
	})
}

func hasTightSeparator(rows []Record, separator rune) bool {
	return Most(rows, func(row Record) bool {
		if len(row.Cells) < 2 || separator == ',' && endsInNumberAfterSpace(row.Text) {
			return false
		}
		return slices.ContainsFunc(row.Cells[1:], func(cell string) bool {
			return separator == '\t' && cell != "" || cell != "" && cell[0] != ' '
		})
	})
}

func (d *document) delimitedBy(separator rune) *Table {
	split := d.splitAt(separator)
	table := d.table("columns parted by "+separatorNames[separator], split)
	if separatorNames[separator] == "" {
		table.Description += Quote(string(separator))
	}
	table.Separator = separator
	table.MayHaveHeader = true
	if strings.Contains(d.text, `"`) { // a row may then span lines
		table.serial = d.scan(d.text, 0, split)
	}
	return table
}

// isMarkdown reports whether the rows of a table have a bar at their start, which then follows no empty cell.
func (d *document) isMarkdown() bool {
	isRule := func(line string) bool { return strings.Contains(line, "-") && strings.Trim(line, "|-: ") == "" }
	barred := slices.DeleteFunc(slices.Clone(d.lines), func(line string) bool { return !strings.Contains(line, "|") })
	isOpened := func(line string) bool { return strings.HasPrefix(line, "|") }
	isEnclosed := func(line string) bool { return isOpened(line) && strings.HasSuffix(line, "|") }
	return slices.ContainsFunc(barred, isRule) || Most(barred, isEnclosed) || Every(barred, isOpened)
}

func (d *document) splitAt(separator rune) splitter {
	text := string(separator)
	isMarkdown := separator == '|' && d.isMarkdown()
	return func(s *scanner, cells []string, line string) []string {
		if isMarkdown {
			line = strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(line), "|"), "|")
		} else if strings.IndexByte(line, '"') >= 0 && !s.isLetter('"') {
			if quoted, isWellQuoted := s.readQuoted(line, separator); isWellQuoted {
				return append(cells, quoted[:min(len(quoted), maxCells)]...)
			}
		}
		for found := true; found && len(cells) < maxCells; {
			var cell string
			cell, line, found = strings.Cut(line, text)
			cells = append(cells, cell)
		}
		return cells
	}
}

// A quotedReader is a CSV reader that can be pointed at any text.
type quotedReader struct {
	text   strings.Reader
	buffer *bufio.Reader
	csv    *csv.Reader
}

func newQuotedReader() *quotedReader {
	r := new(quotedReader)
	r.buffer = bufio.NewReader(&r.text)
	r.csv = csv.NewReader(r.buffer)
	r.csv.FieldsPerRecord = -1
	r.csv.ReuseRecord = true
	return r
}

// readQuoted reads the row that starts with a line as CSV. It fails where a quotation mark is only
// a character, as in a list of tokens: then it is not closed, or it swallows what are rows themselves.
func (s *scanner) readQuoted(line string, separator rune) (cells []string, isWellQuoted bool) {
	const longestRow = 1 << 16
	if s.quoted == nil {
		s.quoted = newQuotedReader()
	}
	// The line is the end of what was cut from the current text.
	lineEnd := len(strings.TrimSuffix(s.current[:len(s.current)-len(s.rest)], "\n"))
	text := s.current[strings.LastIndex(s.current[:lineEnd], line):]
	r := s.quoted
	r.text.Reset(text[:min(len(text), len(line)+longestRow)])
	r.buffer.Reset(&r.text)
	r.csv.Comma = separator
	r.csv.TrimLeadingSpace = separator != '\t'
	start := r.csv.InputOffset()
	cells, err := r.csv.Read()
	if err != nil || slices.ContainsFunc(cells, func(cell string) bool { return holdsRows(cell, separator) }) {
		return nil, false
	}
	row := text[:r.csv.InputOffset()-start]
	s.continued = strings.Count(strings.TrimSuffix(row, "\n"), "\n")
	s.rest = text[len(row):]
	return cells, true
}

// holdsRows reports whether a cell spans lines that have the separator as rows would.
// Its first line or its last need not, since that is only a part of its row.
func holdsRows(cell string, separator rune) bool {
	isRow := func(line string) bool {
		_, after, found := strings.Cut(line, string(separator))
		return found && !strings.HasPrefix(after, " ")
	}
	if separator == ' ' || !strings.Contains(cell, "\n") {
		return false
	}
	lines := strings.Split(cell, "\n")
	return Every(lines[1:], isRow) || Every(lines[:len(lines)-1], isRow)
}

// HeaderWithin is how many rows from the top a header may be.
const HeaderWithin = 50

// IsNamed reports whether a cell is the heading that the user named. A number names a position instead.
func IsNamed(cell, name string) bool {
	return strings.Trim(name, "0123456789") != "" && strings.EqualFold(Plain(cell), Plain(name))
}

// Plain returns a heading without the spaces around it, a comment's sign, or any invisible character.
func Plain(heading string) string {
	heading = strings.TrimSpace(spelling.Visible(heading))
	return strings.TrimPrefix(heading, "# ")
}
