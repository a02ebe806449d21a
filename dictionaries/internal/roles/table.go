package roles

import (
	"slices"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/internal/records"
)

// A Table is records whose header has been found, and whose columns can be given roles.
type Table struct {
	*records.Table
	// Header is nil if there is none.
	Header *records.Record
	// usual is a row as most of them are, by which others are mended.
	usual   []string
	columns []Column
	taken   []int
}

// Headings say how to know a header.
type Headings struct {
	// Named are those that the user gave.
	Named []string
	// IsKnown reports whether a cell is a usual heading. A header has two of those.
	IsKnown func(cell string) bool
	// HeadsAlone, if set, reports whether one is enough. A first row that is unlike the others is then a header too.
	HeadsAlone func(cell string) bool
	// HaveNoNumber is set if a row that has one is no header, as the puzzle "goal from 6" is not.
	HaveNoNumber bool
	// Width, unless 0, is the number of columns if there is no header.
	Width int
}

// New finds the header of a table, and takes a sample of each column.
func New(table *records.Table, headings Headings) *Table {
	t := &Table{Table: table, Header: findHeader(table, headings)}
	var rows [][]string
	for _, record := range table.Sample {
		if t.kindOf(&record, true) == records.Row {
			rows = append(rows, record.Cells)
		}
	}
	names := table.Names
	t.usual = usualRow(rows)
	if t.Header != nil && names == nil {
		names = t.Header.Cells
	}
	width := len(names)
	if width == 0 {
		width = headings.Width
	}
	if width > 0 && t.Separator != ' ' {
		t.usual = make([]string, width)
	}

	for position, name := range names {
		t.columns = append(t.columns, Column{Position: position})
		if isNumbered := name != "" && strings.Trim(name, "0123456789") == ""; !isNumbered {
			t.columns[position].Heading = records.Plain(name)
			t.columns[position].IsHeaded = true
		}
	}
	for _, row := range rows {
		t.addToColumns(t.Mend(slices.Clone(row), t.usual))
	}
	return t
}

func (t *Table) addToColumns(row []string) {
	for position, cell := range row {
		if position == len(t.columns) {
			t.columns = append(t.columns, Column{Position: position, IsHeaded: t.Header != nil})
		}
		if cell = strings.TrimSpace(cell); cell != "" {
			t.columns[position].Cells = append(t.columns[position].Cells, cell)
		}
	}
}

// usualRow returns the first row of the commonest width. Of two widths that is the narrower.
func usualRow(rows [][]string) []string {
	counts := map[int]int{}
	for _, row := range rows {
		counts[len(row)]++
	}
	var usual []string
	for _, row := range rows {
		count := counts[len(row)]
		if usual == nil || count > counts[len(usual)] || count == counts[len(usual)] && len(row) < len(usual) {
			usual = row
		}
	}
	return usual
}

// Width returns the number of cells in a usual row.
func (t *Table) Width() int { return len(t.usual) }

// Settle gives a record its kind, now that the header is known, and mends the cells of a row.
func (t *Table) Settle(record *records.Record) {
	record.Kind = t.kindOf(record, !slices.Contains(t.taken, 0))
	if record.Kind == records.Row && t.Separator != 0 {
		record.Cells = t.Mend(record.Cells, t.usual)
	}
}

// kindOf takes a comment that has all its cells for a row: below a header, or where the first cell is not wanted.
func (t *Table) kindOf(record *records.Record, ignoresFirstCell bool) records.Kind {
	header := t.Header
	switch {
	case header == nil:
		if record.MayBeRow() && ignoresFirstCell && len(record.Cells) > 1 && t.Separator != 0 {
			return records.Row
		}
	case record.Line == header.Line && slices.Equal(record.Cells, header.Cells):
		return records.Header
	case record.Line < header.Line && record.Kind == records.Row:
		return records.Title
	case record.Kind == records.Row && len(header.Cells) > 1 &&
		slices.EqualFunc(record.Cells, header.Cells, strings.EqualFold):
		return records.Header
	case record.Line > header.Line && record.MayBeRow() && len(record.Cells) == len(header.Cells):
		return records.Row
	}
	return record.Kind
}

// Cell returns a row's cell in a column, trimmed, or "".
func Cell(record *records.Record, position int) string {
	if position == None || position >= len(record.Cells) {
		return ""
	}
	return strings.TrimSpace(record.Cells[position])
}
