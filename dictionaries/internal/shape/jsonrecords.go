package shape

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"
)

// readKeys reads {"cat": 5}, {"cat": {"count": 5}} and {"cat": "a pet"}.
func (j *jsonParser) readKeys(members jsonValues) error {
	if j.Column != "" && j.Column != keysColumn {
		return fmt.Errorf("--column %s: the words are the keys of an object, which has no such part", j.Column)
	}
	j.Column = "1"
	if head := firstOf(members, 1); len(head) > 0 && head[0].isObject() {
		return j.readRecords(members, func(m jsonValue) []jsonValue {
			return append([]jsonValue{m.keyAsValue(keysColumn)}, firstOf(m.members(), maxColumns)...)
		})
	}
	return j.readRecords(members, func(m jsonValue) []jsonValue {
		key := m.keyAsValue("")
		m.key = ""
		return []jsonValue{key, m}
	})
}

// readElements reads the values of an array, or the lines of JSON Lines.
func (j *jsonParser) readElements(elements jsonValues) error {
	head := firstOf(elements, sampleRecords)
	var keys []string
	scalars := 0
	for _, element := range head {
		if !element.isContainer() {
			scalars++
		}
		for _, member := range firstOf(element.members(), maxWrapperKeys+1) {
			keys = append(keys, member.key)
		}
	}
	switch {
	case scalars*2 >= len(head):
		return j.readScalars(elements)
	case len(head) == 1 && head[0].isArray() && len(keys) > 2:
		return j.readElements(head[0].members())
	case len(head) > 1 && head[0].isObject() && distinctShare(keys) > 0.9: // {"cat": 5} on each line
		return j.readKeys(flatten(elements))
	}
	return j.readRecords(elements, func(element jsonValue) []jsonValue { return firstOf(element.members(), maxColumns) })
}

func (j *jsonParser) readScalars(elements jsonValues) error {
	if err := j.withoutColumns(j.layout.Description + ", an array of words"); err != nil {
		return err
	}
	for element := range elements {
		if err := j.emit(Entry{Text: element.scalar(), Line: j.lines.at(element.offset)}); err != nil {
			return err
		}
	}
	return nil
}

// readRecords treats records as the rows of a table, and their keys as its header.
func (j *jsonParser) readRecords(records jsonValues, fields func(jsonValue) []jsonValue) error {
	var header []string
	toRow := func(record jsonValue, growHeader bool) (r row) {
		for i, field := range fields(record) {
			if field.key != "" {
				i = slices.IndexFunc(header, func(key string) bool { return strings.EqualFold(key, field.key) })
			}
			if i < 0 && growHeader && len(header) < maxColumns {
				i, header = len(header), append(header, field.key)
			}
			if i >= 0 && i < maxColumns {
				r.cells = append(r.cells, make([]string, max(0, i+1-len(r.cells)))...)
				r.cells[i] = field.scalar()
			}
		}
		return r
	}
	var rows []row
	for record := range records {
		if rows = append(rows, toRow(record, true)); len(rows) == sampleRecords {
			break
		}
	}
	if len(rows) == 0 {
		return nil
	}
	chosen, err := j.chooseColumns(header, rows)
	if err != nil {
		return err
	}
	j.layout.Description += ", " + chosen.describe(header)
	j.layout.Measure, j.layout.Decimal = chosen.measure, '.'
	for record := range records {
		r := toRow(record, false)
		entry := Entry{Text: r.cell(chosen.word), Number: Number{Text: r.cell(chosen.number)}, Line: j.lines.at(record.offset)}
		j.numbers.read(&entry, cmp.Or(j.Decimal, '.'))
		if len(r.cells) == 0 {
			entry.Text = record.scalar() // a bare word among the records
		}
		if err := j.emit(entry); err != nil {
			return err
		}
	}
	return nil
}

func (j *jsonParser) readColumns(columns []jsonValue) error {
	// The first column stands for the records, and the others keep step with it.
	var others []func() (jsonValue, bool)
	records := func(yield func(jsonValue) bool) {
		others = others[:0]
		for _, column := range columns[1:] {
			next, stop := iter.Pull(column.members())
			defer stop()
			others = append(others, next)
		}
		columns[0].members()(yield)
	}
	return j.readRecords(records, func(first jsonValue) []jsonValue {
		fields := []jsonValue{{key: columns[0].key, text: first.text}}
		for i, next := range others {
			cell, _ := next()
			fields = append(fields, jsonValue{key: columns[i+1].key, text: cell.text})
		}
		return fields
	})
}
