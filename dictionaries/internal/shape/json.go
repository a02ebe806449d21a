package shape

import (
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
	return strings.HasPrefix(text, "[") && !isPythonList(text) || strings.HasPrefix(text, "{") ||
		strings.HasPrefix(text, `"`) && (p.extension() == ".jsonl" || p.extension() == ".ndjson")
}

func isPythonList(text string) bool {
	rest, found := strings.CutPrefix(text, "[")
	return found && strings.HasPrefix(trim(rest), "'")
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
	if len(members) > 0 && !slices.ContainsFunc(members, func(m jsonValue) bool { return !isNumber(m.key) || !m.isString() }) && !j.allows('0') {
		return j.readElements(value.members()) // words under their row numbers
	}
	if isColumnar(members) {
		return j.readColumns(members)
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

// isColumnar recognises a table stored by column: {"word": [...], "count": [...]}.
func isColumnar(members []jsonValue) bool {
	height := func(column jsonValue) int { return len(firstOf(column.members(), sampleRecords)) }
	return len(members) > 1 && len(members) <= maxWrapperKeys &&
		!slices.ContainsFunc(members, func(m jsonValue) bool { return height(m) == 0 || height(m) != height(members[0]) }) &&
		slices.ContainsFunc(members, func(m jsonValue) bool { return isPlainWordHeading(m.key) && firstOf(m.members(), 1)[0].isString() }) &&
		slices.ContainsFunc(members, func(m jsonValue) bool { return isCountHeading(m.key) || place(otherHeadings, m.key) >= 0 })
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
	case len(containers) == 0 && slices.ContainsFunc(members, func(m jsonValue) bool { return place(wrapperNames, m.key) >= 0 && j.isWordList(m.scalar()) }):
		err = errors.New("its words are in one string; make them an array, or save that string as a file of its own")
	case len(arrays) > 1:
		err = fmt.Errorf("both %s and %s could hold the words; name one with --column, or say --column %s if the keys are the words",
			Quote(arrays[0].key), Quote(arrays[1].key), keysColumn)
	}
	return inner, false, err
}

// keysColumn, as the word column, says that an object's keys are the words.
const keysColumn = "keys"
