package shape

import (
	"encoding/json"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/internal/literal"
)

// A record is the fields of one row of a table in JSON.
type record struct {
	literal.Value
	fields []literal.Value
}

func recordsOf(values literal.Values, fields func(literal.Value) []literal.Value) iter.Seq[record] {
	return func(yield func(record) bool) {
		values(func(value literal.Value) bool { return yield(record{value, fields(value)}) })
	}
}

// jsonKeys is {"cat": 5}, {"cat": {"count": 5}} or {"cat": "a pet"}.
func (d *detector) jsonKeys(description string, members literal.Values) (*Layout, error) {
	if d.Column != "" && d.Column != keysColumn {
		return nil, fmt.Errorf("--column %s: the words are the keys of an object, which has no such part", d.Column)
	}
	d.Column = "1"
	nested := all(literal.FirstOf(members, 1), literal.Value.IsObject)
	return d.jsonRecords(description, recordsOf(members, func(m literal.Value) []literal.Value {
		key, _ := json.Marshal(m.Key) // a string always marshals
		if nested {
			return append([]literal.Value{{Key: keysColumn, Text: string(key)}}, literal.FirstOf(m.Members(), maxColumns)...)
		}
		return []literal.Value{{Text: string(key)}, {Text: m.Text}}
	}))
}

// jsonElements is the values of an array, or the lines of JSON Lines.
func (d *detector) jsonElements(description string, elements literal.Values) (*Layout, error) {
	head := literal.FirstOf(elements, sampleRecords)
	var keys []string
	for _, element := range head {
		for _, member := range literal.FirstOf(element.Members(), maxWrapperKeys+1) {
			keys = append(keys, member.Key)
		}
	}
	switch {
	case share(head, literal.Value.IsContainer) <= 0.5:
		return d.withoutColumns(description+", an array of words", func(r *reading) {
			lineOf := lineCounter(d.text)
			elements(func(element literal.Value) bool {
				return r.add(Entry{Text: trim(element.Scalar()), Line: lineOf(element.Offset)})
			})
		})
	case len(head) > 1 && head[0].IsObject() && distinctShare(keys) > 0.9: // {"cat": 5} on each line
		return d.jsonKeys(description, literal.Flatten(elements))
	}
	return d.jsonRecords(description, recordsOf(elements, func(element literal.Value) []literal.Value { return literal.FirstOf(element.Members(), maxColumns) }))
}

// jsonColumns is a table stored by column.
func (d *detector) jsonColumns(description string, columns []literal.Value) (*Layout, error) {
	// The column of words stands for the records, and the others keep step with it.
	words := columns[slices.IndexFunc(columns, func(c literal.Value) bool { return isPlainWordHeading(c.Key) })]
	return d.jsonRecords(description, func(yield func(record) bool) {
		cells := make([]func() (literal.Value, bool), len(columns))
		for i, column := range columns {
			var stop func()
			cells[i], stop = iter.Pull(column.Members())
			defer stop()
		}
		recordsOf(words.Members(), func(literal.Value) (fields []literal.Value) {
			for i, next := range cells {
				cell, _ := next()
				fields = append(fields, literal.Value{Key: columns[i].Key, Text: cell.Text})
			}
			return fields
		})(yield)
	})
}

// row puts each field under its key, and adds the keys that are new to the header.
func (rec record) row(header []string) (r row, longer []string) {
	for i, field := range rec.fields {
		if field.Key != "" {
			if i = slices.IndexFunc(header, func(key string) bool { return strings.EqualFold(key, field.Key) }); i < 0 && len(header) < maxColumns {
				i, header = len(header), append(header, field.Key)
			}
		}
		if i >= 0 && i < maxColumns {
			r.cells = append(r.cells, make([]string, max(0, i+1-len(r.cells)))...)
			r.cells[i] = trim(field.Scalar())
		}
	}
	return r, header
}

// hasCounts tries the choice of columns on a copy, which leaves no notes.
func (d *detector) hasCounts(header []string, rows []row) bool {
	chosen, err := (&detector{Options: d.Options, syntax: d.syntax}).chooseColumns(header, rows)
	return err == nil && chosen.measure != Unmeasured
}

// jsonRecords treats records as the rows of a table, and their keys as its header.
func (d *detector) jsonRecords(description string, records iter.Seq[record]) (*Layout, error) {
	var header []string
	var rows []row
	var sampled [maxColumns]int
	// A field may first be filled anywhere, so the sample has the first records that fill each.
	for rec := range records {
		var r row
		r, header = rec.row(header)
		wanted := len(rows) < sampleRecords
		for i, cell := range r.cells {
			if cell != "" {
				sampled[i]++
				wanted = wanted || sampled[i] <= sampleRecords
			}
		}
		if wanted {
			rows = append(rows, r)
		}
		// With its counts in sight, the rest of the list has nothing to add.
		if len(rows) == sampleRecords && wanted && d.hasCounts(header, rows) {
			break
		}
	}
	if len(rows) == 0 {
		return &Layout{read: func(*reading) {}}, nil
	}
	chosen, err := d.chooseColumns(header, rows)
	return &Layout{Description: description + ", " + chosen.describe(header), measure: chosen.measure, decimal: '.', read: func(r *reading) {
		lineOf := lineCounter(d.text)
		for rec := range records {
			cells, _ := rec.row(header)
			entry := Entry{Text: cells.cell(chosen.word), Number: Number{Text: cells.cell(chosen.number)}, Line: lineOf(rec.Offset)}
			if len(rec.fields) == 0 {
				entry.Text = trim(rec.Scalar()) // a bare word among the records
			}
			if !r.add(entry) {
				return
			}
		}
	}}, err
}
