package records

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/wordladder/wordladder/dictionaries/internal/phonetic"
)

// A tree is a document as JSON, in which each value is on the line that it came from.
type tree struct {
	*document
	text        string
	description string
	// outside has the strings, or the arrays of them, that are not in the list.
	outside []gjson.Result
	notes   []error
}

// A member is a value that makes one row. Its key, if it has one, is the word.
type member struct {
	key, value gjson.Result
	// beside has further fields, in a table that is stored by column.
	beside []member
}

type members = iter.Seq[member]

// membersOf yields what an array or an object holds.
func membersOf(container gjson.Result) members {
	return func(yield func(member) bool) {
		if !isContainer(container) {
			return
		}
		container.ForEach(func(key, value gjson.Result) bool {
			if !container.IsObject() {
				key = gjson.Result{}
			}
			return yield(member{key: key, value: value})
		})
	}
}

// flatten yields the items of each array in turn, and any other value as it is.
func flatten(values []gjson.Result) members {
	return func(yield func(member) bool) {
		for _, value := range values {
			items := membersOf(value)
			if !value.IsArray() {
				items = slices.Values([]member{{value: value}})
			}
			for item := range items {
				if !yield(item) {
					return
				}
			}
		}
	}
}

func isContainer(value gjson.Result) bool { return value.Type == gjson.JSON }

// fields calls visit with each cell of a row, and the name of its column. A number is no name.
func (t tree) fields(m member, visit func(name string, value gjson.Result)) {
	word := t.wordColumn()
	position := 1
	if m.key.Exists() {
		visit(word, m.key)
		position++
	}
	switch {
	case m.value.IsObject():
		m.value.ForEach(func(key, value gjson.Result) bool {
			if !m.key.Exists() || !strings.EqualFold(key.Str, word) {
				visit(key.Str, value)
			}
			return true
		})
	case m.key.Exists():
		visit("2", m.value)
	case m.value.IsArray():
		for item := range membersOf(m.value) {
			visit(strconv.Itoa(position), item.value)
			position++
		}
	default:
		visit(word, m.value)
	}
	for _, field := range m.beside {
		visit(field.key.Str, field.value)
	}
}

// wordColumn is the name for the words that no key of their own names. It is the one that the user looks for.
func (t tree) wordColumn() string {
	if isNumber(t.Column) || t.Column == everyArray {
		return WordColumn
	}
	return t.Column
}

// isNumber is true of "" too.
func isNumber(name string) bool { return strings.Trim(name, "0123456789") == "" }

// cellOf gives null and true no text, so that they are not taken for words. An array may be of phonemes or of variants.
func cellOf(value gjson.Result) string {
	switch {
	case value.Type == gjson.String:
		return value.Str
	case value.Type == gjson.Number:
		return value.Raw
	case !value.IsArray():
		return ""
	}
	var items []string
	for item := range membersOf(value) {
		items = append(items, item.value.Str)
	}
	if Most(items, phonetic.IsPhoneme) {
		return strings.Join(items, " ")
	}
	return strings.Join(items, ", ")
}

// read returns the table with a row for each of some members. It has a column for every name that any of them has.
func (t tree) read(rows members) (*Table, error) {
	table := &Table{Description: t.description, Notes: t.notes}
	columns := map[string]int{}
	var sampled sampler
	for row := range rows {
		t.fields(row, func(name string, _ gjson.Result) {
			if _, isKnown := columns[name]; isKnown || len(columns) >= 2*maxCells {
				return
			}
			column := slices.IndexFunc(table.Names, func(other string) bool { return strings.EqualFold(name, other) })
			if column < 0 && len(table.Names) < maxCells {
				column = len(table.Names)
				table.Names = append(table.Names, name)
			}
			columns[name] = column
		})
		sampled.add(row)
	}
	records := func(rows members) Part { return t.records(rows, columns, len(table.Names)) }
	for record := range records(slices.Values(sampled.members)) {
		table.Sample = append(table.Sample, record.clone())
	}
	table.serial = t.withOtherLines(records(rows))
	table.HasFields = len(table.Names) > 1
	if len(table.Names) > 0 && Every(table.Names, isNumber) {
		table.Names = nil
		table.MayHaveHeader = true
	}
	return table, nil
}

func (t tree) records(rows members, columns map[string]int, width int) Part {
	return func(yield func(*Record) bool) {
		lines := lineCounter{text: t.text}
		record := Record{Cells: make([]string, width)}
		setCell := func(name string, value gjson.Result) {
			if column, isKnown := columns[name]; isKnown && column >= 0 {
				record.Cells[column] = cellOf(value)
			}
		}
		for row := range rows {
			record.Cells = record.Cells[:width]
			clear(record.Cells)
			t.fields(row, setCell)
			record.Line = lines.at(row.value.Index)
			if row.key.Exists() {
				record.Line = lines.at(row.key.Index)
			}
			if !yield(&record) {
				return
			}
		}
	}
}

// withOtherLines adds to the rows the strings outside the list, and then a record for each line that has neither.
func (t tree) withOtherLines(rows Part) Part {
	return func(yield func(*Record) bool) {
		used := make([]bool, strings.Count(t.document.text, "\n")+2)
		for row := range rows {
			used[row.Line] = true
			if !yield(row) {
				return
			}
		}
		lines := lineCounter{text: t.text}
		for stray := range flatten(t.outside) {
			line := lines.at(stray.value.Index)
			if stray.value.Type != gjson.String {
				continue
			}
			used[line] = true
			if !yield(&Record{Kind: OutsideList, Line: line, Text: stray.value.Str}) {
				return
			}
		}
		for line := range t.scan(t.document.text, 0, wholeLine) {
			if line.Kind == Row {
				line.Kind = Structure
			}
			if !used[line.Line] && !yield(line) {
				return
			}
		}
	}
}

// A lineCounter finds the lines of offsets that mostly rise.
type lineCounter struct {
	text              string
	offset, lineFeeds int
}

func (c *lineCounter) at(offset int) int {
	if offset < c.offset {
		c.lineFeeds -= strings.Count(c.text[offset:c.offset], "\n")
	} else {
		c.lineFeeds += strings.Count(c.text[c.offset:offset], "\n")
	}
	c.offset = offset
	return c.lineFeeds + 1
}

// A sampler keeps the first members, and then ever fewer of the others.
type sampler struct {
	members []member
	seen    int
}

func (s *sampler) add(m member) {
	const evenly = 128
	s.seen++
	if s.seen <= evenly || s.seen%(s.seen/evenly*2) == 0 && len(s.members) < 16*evenly {
		s.members = append(s.members, m)
	}
}
