package shape

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	// An object with more keys than this is a dictionary, not a wrapper or a record.
	maxWrapperKeys = 16
	wrapperNames   = " words wordlist entries data items list dictionary results records rows vocabulary vocab counts frequencies "
	// sampleRecords is how many records decide which fields to read.
	sampleRecords = 500
)

func (p *parser) looksLikeJSON() bool {
	text := trim(p.text[p.preamble():])
	return strings.HasPrefix(text, "[") || strings.HasPrefix(text, "{") ||
		strings.HasPrefix(text, `"`) && (p.extension() == ".jsonl" || p.extension() == ".ndjson")
}

// preamble returns the size of the comments and blank lines at the top.
func (p *parser) preamble() (size int) {
	for raw := range strings.Lines(p.text) {
		if text := trim(raw); text != "" && !p.isComment(text) {
			break
		}
		size += len(raw)
	}
	return size
}

// A jsonParser finds the list of words in a document that is known to be valid.
type jsonParser struct {
	*parser
	lines lineCounter
}

func (p *parser) parseJSON() error {
	start := p.preamble()
	document := jsonValue{text: strings.TrimSuffix(strings.TrimSpace(p.text[start:]), "```"), offset: start}
	values, err := checkJSON(document, lineCounter{text: p.text})
	if err != nil {
		return err
	}
	j := &jsonParser{parser: p, lines: lineCounter{text: p.text}}
	p.layout.Description = "JSON"
	if values != 1 {
		p.layout.Description = "JSON Lines"
		return j.readElements(document.sequence())
	}
	return j.readValue(firstOf(document.sequence(), 1)[0])
}

func (j *jsonParser) readValue(value jsonValue) error {
	if value.isArray() {
		return j.readElements(value.members())
	}
	members := firstOf(value.members(), maxWrapperKeys+1)
	if !value.isObject() || j.isRecord(members) {
		return j.readElements(slices.Values([]jsonValue{value}))
	}
	// Words filed under their length or their first letter.
	if len(members) > 1 && !slices.ContainsFunc(members, func(m jsonValue) bool {
		return !m.isArray() || !isNumber(m.key) && utf8.RuneCountInString(m.key) > 1
	}) {
		return j.readElements(flatten(value.members()))
	}
	inner, found, err := j.unwrap(members)
	switch {
	case err != nil:
		return err
	case found:
		j.layout.Description += " under " + Quote(inner.key)
		return j.readValue(inner)
	}
	return j.readKeys(value.members())
}

// isRecord tells {"word": "cat"} from a dictionary that defines "word".
func (j *jsonParser) isRecord(members []jsonValue) bool {
	return len(members) <= maxWrapperKeys && !slices.ContainsFunc(members, jsonValue.isContainer) &&
		slices.ContainsFunc(members, func(m jsonValue) bool {
			return m.isString() && (strings.EqualFold(m.key, j.Column) || isWordHeading(m.key) && j.isWordlike(m.scalar()))
		})
}

// unwrap finds the member that holds the list, if the object is only a wrapper.
func (j *jsonParser) unwrap(members []jsonValue) (inner jsonValue, found bool, err error) {
	if len(members) > maxWrapperKeys {
		return inner, false, nil
	}
	containers := slices.DeleteFunc(slices.Clone(members), func(m jsonValue) bool { return !m.isContainer() })
	if i := slices.IndexFunc(containers, func(m jsonValue) bool { return m.key == j.Column }); i >= 0 && j.Column != "" {
		j.Column = ""
		return containers[i], true, nil
	}
	named := slices.DeleteFunc(slices.Clone(containers), func(m jsonValue) bool { return place(wrapperNames, m.key) < 0 })
	arrays := slices.DeleteFunc(slices.Clone(containers), func(m jsonValue) bool { return !m.isArray() })
	switch {
	case j.Column == keysColumn:
	case len(named) == 1:
		return named[0], true, nil
	case len(containers) == 1:
		return containers[0], true, nil
	case len(arrays) == 1:
		return arrays[0], true, nil
	case len(arrays) > 1:
		err = fmt.Errorf("both %s and %s could hold the words; name one with --column, or say --column %s if the keys are the words",
			Quote(arrays[0].key), Quote(arrays[1].key), keysColumn)
	}
	return inner, false, err
}

// keysColumn, as the word column, says that an object's keys are the words.
const keysColumn = "keys"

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
	for _, record := range firstOf(records, sampleRecords) {
		rows = append(rows, toRow(record, true))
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
		entry := Entry{Text: r.cell(chosen.word), Number: r.cell(chosen.number), Line: j.lines.at(record.offset)}
		if len(r.cells) == 0 {
			entry.Text = record.scalar() // a bare word among the records
		}
		if err := j.emit(entry); err != nil {
			return err
		}
	}
	return nil
}

// maxJSONDepth is the deepest nesting of arrays and objects that is read.
const maxJSONDepth = 64

// checkJSON returns the number of values at the top level of valid JSON.
func checkJSON(document jsonValue, lines lineCounter) (values int, err error) {
	for value := range document.sequence() {
		values++
		if _, depth := scanJSON(value.text); depth > maxJSONDepth {
			return 0, &LineError{lines.at(value.offset), fmt.Errorf("its JSON is nested deeper than the limit of %d", maxJSONDepth)}
		}
		if json.Valid([]byte(value.text)) {
			continue
		}
		err := json.Unmarshal([]byte(value.text), new(json.RawMessage))
		at := value.offset
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			at += max(0, int(syntax.Offset)-1)
		}
		return 0, &LineError{lines.at(at), fmt.Errorf("broken JSON: %w; if it is not meant as JSON, add --input-format lines", err)}
	}
	return values, nil
}
