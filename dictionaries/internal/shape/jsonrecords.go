package shape

import (
	"encoding/json"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/internal/literal"
)

// A record is one row of a table in JSON: a value, and the fields that it gives.
type record struct {
	literal.Value
	fields []literal.Value
}

// A fieldFinder appends the fields of a value.
type fieldFinder func(fields []literal.Value, value literal.Value) []literal.Value

// recordsOf yields records whose fields are valid until the next.
func recordsOf(values literal.Values, appendFields fieldFinder) iter.Seq[record] {
	return func(yield func(record) bool) {
		var fields []literal.Value
		for value := range values {
			fields = appendFields(fields[:0], value)
			if !yield(record{Value: value, fields: fields}) {
				return
			}
		}
	}
}

// membersAsFields returns the fields of an array or an object.
func membersAsFields(value literal.Value) []literal.Value { return appendMembers(nil, value) }

func appendMembers(fields []literal.Value, value literal.Value) []literal.Value {
	most := len(fields) + maxColumns
	for member := range value.Members() {
		fields = append(fields, member)
		if len(fields) == most {
			break
		}
	}
	return fields
}

// keysLayout returns the layout of {"cat": 5}, {"cat": {"count": 5}} or {"cat": "a pet"}.
func (d *detector) keysLayout(description string, members literal.Values) (*Layout, error) {
	if d.Column != "" && d.Column != keysColumn {
		return nil, fmt.Errorf("--column %s: the words are the keys of an object, which has no such part", d.Column)
	}
	if d.Column == "" {
		if err := checkKeysAreWords(literal.FirstOf(members, sampleRecords)); err != nil {
			return nil, err
		}
	}
	d.Column = "1" // the key is the first field of each record
	isNested := every(literal.FirstOf(members, 1), literal.Value.IsObject)
	appendFields := func(fields []literal.Value, member literal.Value) []literal.Value {
		key, _ := json.Marshal(member.Key) // a string always marshals
		if isNested {
			return appendMembers(append(fields, literal.Value{Key: keysColumn, Text: string(key)}), member)
		}
		return append(fields, literal.Value{Text: string(key)}, literal.Value{Text: member.Text})
	}
	return d.recordsLayout(description, recordsOf(members, appendFields))
}

// elementsLayout returns the layout of the values of an array, or of the lines of JSON Lines.
func (d *detector) elementsLayout(description string, elements literal.Values) (*Layout, error) {
	first := literal.FirstOf(elements, sampleRecords)
	if fraction(first, literal.Value.IsContainer) <= 0.5 {
		return d.layoutWithoutColumns(description+", an array of words", func(p *pass) {
			lineOf := lineCounter(d.text)
			for element := range elements {
				if !p.add(Entry{Text: trim(element.Scalar()), Line: lineOf(element.Offset)}) {
					return
				}
			}
		})
	}
	var keys []string
	for _, element := range first {
		for _, member := range literal.FirstOf(element.Members(), maxWrapperKeys+1) {
			keys = append(keys, member.Key)
		}
	}
	// Keys that do not repeat are the words, as with {"cat": 5} on each line.
	if len(first) > 1 && first[0].IsObject() && distinctFraction(keys) > 0.9 {
		return d.keysLayout(description, literal.Flatten(elements))
	}
	if len(first) > 1 && d.isHeaderArray(first[0]) {
		return d.headedArraysLayout(description, first[0], elements)
	}
	return d.recordsLayout(description, recordsOf(elements, appendMembers))
}

// isHeaderArray reports whether a value is like ["word", "count"].
func (d *detector) isHeaderArray(value literal.Value) bool {
	fields := membersAsFields(value)
	if !value.IsArray() || !every(fields, literal.Value.IsString) {
		return false
	}
	var names []string
	for _, field := range fields {
		names = append(names, field.Scalar())
	}
	return isHeaderRow(names) || d.headsSounds(names) || d.hasNamedHeading(names)
}

// headedArraysLayout returns the layout of arrays whose first holds the headings of the others.
func (d *detector) headedArraysLayout(
	description string, header literal.Value, arrays literal.Values,
) (*Layout, error) {
	headerLine := line{number: lineCounter(d.text)(header.Offset), text: header.Text}
	d.found.Notes = append(d.found.Notes, headerLine.noteAs("the header"))
	headings := membersAsFields(header)
	rows := func(yield func(literal.Value) bool) {
		for array := range arrays {
			if array.Offset != header.Offset && !yield(array) {
				return
			}
		}
	}
	appendFields := func(fields []literal.Value, array literal.Value) []literal.Value {
		fields = appendMembers(fields, array)
		for i := range min(len(fields), len(headings)) {
			fields[i].Key = headings[i].Scalar()
		}
		return fields
	}
	return d.recordsLayout(description, recordsOf(rows, appendFields))
}

// columnarLayout returns the layout of a table stored by column.
func (d *detector) columnarLayout(description string, members []literal.Value) (*Layout, error) {
	// The column of words stands for the records, and the others keep step with it.
	wordColumn := slices.IndexFunc(members, func(member literal.Value) bool { return isPlainWordHeading(member.Key) })
	records := func(yield func(record) bool) {
		var nextCells []func() (literal.Value, bool)
		for _, column := range members {
			next, stop := iter.Pull(column.Members())
			defer stop()
			nextCells = append(nextCells, next)
		}
		for word := range members[wordColumn].Members() {
			fields := make([]literal.Value, len(members))
			for i, next := range nextCells {
				cell, _ := next() // a column that has ended gives empty cells
				fields[i] = literal.Value{Key: members[i].Key, Text: cell.Text}
			}
			if !yield(record{Value: word, fields: fields}) {
				return
			}
		}
	}
	return d.recordsLayout(description, records)
}

// toRow returns a row with each field under its key, and the header with any new keys added.
// A field that has no key keeps its own position. The row's cells take the place of the spare ones.
func (r record) toRow(header, spare []string) (row, []string) {
	cells := spare[:0]
	for column, field := range r.fields {
		if field.Key != "" {
			column = slices.IndexFunc(header, func(key string) bool { return strings.EqualFold(key, field.Key) })
			if column < 0 && len(header) < maxColumns {
				column = len(header)
				header = append(header, field.Key)
			}
		}
		if column < 0 || column >= maxColumns {
			continue
		}
		for len(cells) <= column {
			cells = append(cells, "")
		}
		cells[column] = trim(field.Scalar())
	}
	return row{cells: cells}, header
}

// hasCounts reports whether a column of numbers would be chosen. It tries on a copy, which leaves no notes.
func (d *detector) hasCounts(header []string, rows []row) bool {
	trial := &detector{Options: d.Options, syntax: d.syntax}
	chosen, err := trial.chooseColumns(header, rows)
	return err == nil && chosen.numberKind != NoNumber
}

// recordsHaveSounds reports whether records that are read without pronunciations could be read with them.
func (d *detector) recordsHaveSounds(header []string, rows []row) bool {
	_, err := d.withSounds().chooseColumns(header, withFlatSounds(rows))
	return err == nil
}

// sampleRows returns the keys of the records, and the rows from which to choose the columns.
// A field may first be filled anywhere, so the sample has the first records that fill each.
func (d *detector) sampleRows(records iter.Seq[record]) (header []string, rows []row) {
	var timesFilled [maxColumns]int
	for rec := range records {
		var r row
		r, header = rec.toRow(header, nil)
		isWanted := len(rows) < sampleRecords
		for column, cell := range r.cells {
			if cell != "" {
				timesFilled[column]++
				isWanted = isWanted || timesFilled[column] <= sampleRecords
			}
		}
		if !isWanted {
			continue
		}
		rows = append(rows, r)
		// With its counts in sight, the rest of the list has nothing to add.
		if len(rows) == sampleRecords && d.hasCounts(header, rows) {
			break
		}
	}
	return header, rows
}

// recordsLayout returns the layout that treats records as the rows of a table, and their keys as its header.
func (d *detector) recordsLayout(description string, records iter.Seq[record]) (*Layout, error) {
	header, rows := d.sampleRows(records)
	if len(rows) == 0 {
		return &Layout{read: func(*pass) {}}, nil
	}
	if d.Sounds {
		rows = withFlatSounds(rows)
	}
	chosen, err := d.chooseColumns(header, rows)
	if err != nil {
		return nil, err
	}
	isList := func(cell string) bool { return strings.HasPrefix(cell, "[") || strings.HasPrefix(cell, "{") }
	if key := cellAt(header, chosen.word); key != "" && every(filledCells(rows, chosen.word), isList) {
		return nil, fmt.Errorf("each %s holds several values; name it with --column to take them all", Quote(key))
	}
	read := func(p *pass) {
		lineOf := lineCounter(d.text)
		var r row
		for rec := range records {
			r, _ = rec.toRow(header, r.cells)
			entry := Entry{
				Text:   r.cell(chosen.word),
				Number: Number{Text: r.cell(chosen.number)},
				Sound:  flattenSounds(chosen.soundOf(r)),
				Line:   lineOf(rec.Offset),
			}
			if len(rec.fields) == 0 {
				entry.Text = trim(rec.Scalar()) // a bare word among the records
			}
			if !p.add(entry) {
				return
			}
		}
	}
	return &Layout{
		Description:     description + ", " + chosen.describe(header),
		Notation:        chosen.notation,
		HasUnreadSounds: !d.Sounds && d.recordsHaveSounds(header, rows),
		numberKind:      chosen.numberKind,
		decimal:         '.',
		read:            read,
	}, nil
}
