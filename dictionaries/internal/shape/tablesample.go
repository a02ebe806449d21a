package shape

import (
	"slices"
	"strings"
)

// splitSample returns the table that a separator makes of the sample, and the rows below its header.
func (d *detector) splitSample(separator rune) (table, []row) {
	t := table{separator: separator}
	if d.SkipLines > 0 && separator != ' ' {
		t.fullWidth = 2 // the header may be among the lines that were skipped
	}
	rows := d.sampleRowsOf(t)
	i := d.findHeader(rows, separator)
	if i < 0 {
		i = d.findNamedHeader(rows)
	}
	if i < 0 && d.headsHashRows(rows, separator) {
		i = 0
	}
	if i >= 0 {
		t = tableUnder(rows[i], separator)
		rows = d.sampleRowsOf(t)
	}
	t.width = commonestWidth(rows)
	if i < 0 && t.fullWidth > 0 {
		t.fullWidth = max(t.width, 2)
	}
	return t, rows
}

// tableUnder returns the table that has a header, with its columns yet to be chosen.
func tableUnder(header row, separator rune) table {
	return table{separator: separator, header: header, firstLine: header.number + 1, fullWidth: len(header.cells)}
}

// sampleRowsOf returns the rows of the sample from the table's first line on.
func (d *detector) sampleRowsOf(t table) []row {
	var rows []row
	for r := range d.readerOf(t).rows(d.sample, new(Summary)) {
		if r.number >= t.firstLine {
			rows = append(rows, r.clone())
		}
	}
	return rows
}

func (d *detector) readerOf(t table) rowReader {
	reader := d.reader(t.separator)
	reader.headerLine = t.firstLine - 1
	reader.fullWidth = t.fullWidth
	return reader
}

// headsHashRows reports whether the first row proves to be a header, once the rows that start as comments do are seen.
// With no other rows, its names need not be known.
func (d *detector) headsHashRows(rows []row, separator rune) bool {
	if separator == ' ' || len(rows) == 0 || !d.couldBeHeader(rows[0], nil) {
		return false
	}
	below := d.sampleRowsOf(tableUnder(rows[0], separator))
	if !slices.ContainsFunc(below, func(r row) bool { return d.isComment(r.text) }) {
		return false
	}
	return len(rows) == 1 || d.findHeader(slices.Concat(rows[:1], below), separator) == 0
}

// separatorOfHashRows returns the separator of a table in which some rows start as comments do, or "".
// The shapes that are judged by lines would not see those.
func (d *detector) separatorOfHashRows() string {
	if !strings.Contains(d.sample, "\n#") && !strings.Contains(d.sample, "\n//") {
		return ""
	}
	isHashRow := func(r row) bool { return d.isComment(r.text) }
	for _, separator := range separators + " " {
		if !d.couldSeparate(separator) {
			continue
		}
		t, rows := d.splitSample(separator)
		if t.fullWidth > 0 && slices.ContainsFunc(rows, isHashRow) && d.isTable(t, rows) {
			return string(separator)
		}
	}
	return ""
}
