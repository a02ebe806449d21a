package shape

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/internal/number"
)

// A table is the shape of a list in columns.
type table struct {
	columns
	separator rune
	header    row // without cells if there is none
	firstLine int // the lines above it are titles, or the header
	width     int
}

// table returns nil if no separator makes a table of the sample.
func (d *detector) table(candidates string) (*Layout, error) {
	for _, separator := range candidates {
		if !strings.ContainsRune(d.sample, separator) || separator != '\t' && d.allows(separator) && d.Format == "" {
			continue
		}
		t, rows := d.splitSample(separator)
		if !d.isTable(t, rows) {
			continue
		}
		var err error
		if t.columns, err = d.chooseColumns(t.header.cells, rows); err != nil {
			return nil, err
		}
		if d.Format == Counts && t.measure == Unmeasured && d.CountColumn == "" {
			return nil, errNoCounts
		}
		if separator == ':' && d.Column == "" && share(columnOf(rows, 1), d.isWordList) > 0.8 {
			return nil, errors.New("each line has a label and a list of words; add --input-format words to take the lists, or --column 1 for the labels")
		}
		d.findFirstLine(&t, rows)
		return d.tableLayout(t), nil
	}
	return nil, nil
}

// forcedTable falls back on a single column.
func (d *detector) forcedTable(candidates string) (*Layout, error) {
	if layout, err := d.table(candidates); layout != nil || err != nil {
		return layout, err
	}
	return d.lines()
}

// splitSample finds the header, if it names a column that is known or asked
// for, and returns the rows below it.
func (d *detector) splitSample(separator rune) (table, []row) {
	t := table{separator: separator}
	var rows []row
	for r := range d.rows(d.sample, separator, new(int)) {
		rows = append(rows, r.clone())
	}
	for i, r := range rows[:min(len(rows), maxTitleLines)] {
		belowTitles := !slices.ContainsFunc(rows[:i], func(above row) bool { return d.isWordlike(above.cell(0)) })
		if d.isHeader(r, rows[i+1:], belowTitles && separator != ' ') {
			t.header, t.firstLine, rows = r, r.number+1, rows[i+1:]
			break
		}
		if d.isWordlike(r.cell(0)) && number.Is(r.cell(1)) && r.cell(0) == strings.ToLower(r.cell(0)) {
			break // the entries have begun
		}
	}
	widths := map[int]int{}
	for _, r := range rows {
		if widths[len(r.cells)]++; widths[len(r.cells)] > widths[t.width] || t.width == 1 && widths[len(r.cells)] == widths[1] {
			t.width = len(r.cells)
		}
	}
	return t, rows
}

func (d *detector) isTable(t table, rows []row) bool {
	if t.header.cells != nil {
		return true
	}
	if t.width < 2 && share(rows, func(r row) bool { return len(r.cells) > 1 }) <= 0.5 {
		return false
	}
	regular := share(rows, func(r row) bool { return len(r.cells) == t.width })
	if t.separator == ' ' && d.Format == "" && d.Column == "" {
		// Spaces part words too, so only numbers make columns of them.
		numeric := func(i int) bool { return isNumeric(columnOf(rows, i)) }
		if regular <= 0.5 || !numeric(0) && !numeric(1) && (!d.numbered || !numeric(2)) && !numeric(t.width-1) {
			return false
		}
	}
	if d.Column != "" {
		return true
	}
	words := d.wordColumns(rows)
	if len(words) == 0 {
		return false
	}
	// Prose before the first word means a definition that happens to hold the separator.
	return words[0] == 0 || isNumeric(columnOf(rows, 0)) || share(columnOf(rows, 0), hasSpace) < 0.5
}

func (d *detector) isWordList(text string) bool {
	words := strings.Split(text, ",")
	return len(words) > 1 && share(words, func(word string) bool { return d.isWordlike(trim(word)) }) == 1
}

func hasSpace(text string) bool { return strings.Contains(text, " ") }

func (d *detector) tableLayout(t table) *Layout {
	guessed := d.Column == "" && t.header.cells == nil
	return &Layout{Description: t.describe(), measure: t.measure, separator: t.separator, guessed: guessed, read: func(r *reading) {
		for at := range d.rows(d.text, t.separator, &r.Comments) {
			switch {
			case at.number == t.header.number:
				r.note(at.line, "the header")
			case at.number < t.firstLine:
				r.note(at.line, "a title or a header")
			case len(at.cells) > 1 && slices.Equal(at.cells, t.header.cells):
				r.note(at.line, "the header again")
			case !r.add(t.entry(at)):
				return
			}
		}
	}}
}

func (t table) entry(r row) Entry {
	entry := Entry{Text: r.cell(t.word), Number: Number{Text: r.cell(t.number)}, Line: r.number}
	if t.separator != ' ' || t.word >= len(r.cells) {
		return entry
	}
	// Where spaces part the columns, a cell too many is part of a phrase or of a number.
	switch next := r.cell(t.word + 1); {
	case t.number == t.width-1 && len(r.cells) > t.width && number.Is(strings.Join(r.cells[t.number:], " ")):
		entry.Number.Text = strings.Join(r.cells[t.number:], " ")
	case len(r.cells) > t.width, t.number == t.word+1 && !number.Is(next) && !number.IsMissing(next):
		entry.Text, entry.Number.Text = r.text, ""
	}
	return entry
}

func (t table) describe() string {
	if len(t.header.cells) == 1 {
		return "one column under a header"
	}
	names := map[rune]string{'\t': "tabs", ';': "semicolons", ',': "commas", '|': "bars", ':': "colons", '=': "equals signs", ' ': "spaces"}
	return fmt.Sprintf("columns parted by %s, %s", names[t.separator], t.columns.describe(t.header.cells))
}
