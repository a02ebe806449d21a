package shape

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wordladder/wordladder/dictionaries/internal/literal"
	"github.com/wordladder/wordladder/dictionaries/internal/number"
)

const (
	// An object with more keys than this is a dictionary, not a wrapper or a record.
	maxWrapperKeys = 16
	maxJSONDepth   = 64
	// keysColumn, as the word column, says that an object's keys are the words.
	keysColumn = "keys"
	// sampleRecords is how many records decide which fields to read.
	sampleRecords = 500
)

// wrapperKeys are the usual names for the member of an object that holds the list.
var wrapperKeys = []string{
	"words", "wordlist", "entries", "data", "items", "list", "dictionary", "results", "records", "rows",
	"vocabulary", "vocab", "counts", "frequencies",
}

// isJSON reports whether the format, or else the start of the text, says that the list is JSON.
func (d *detector) isJSON(start string) bool {
	if d.Format != "" {
		return d.Format == JSON || d.Format == JSONLines
	}
	if strings.HasPrefix(start, `"`) {
		return d.extension() == ".jsonl" || d.extension() == ".ndjson"
	}
	return strings.HasPrefix(start, "[") || strings.HasPrefix(start, "{")
}

// preambleSize returns the size of the comments and blank lines at the top.
func (d *detector) preambleSize() int {
	size := 0
	for raw := range strings.Lines(d.text) {
		if text := trim(raw); text != "" && !d.isComment(text) {
			break
		}
		size += len(raw)
	}
	return size
}

// jsonLayout returns the layout of one JSON value, or of a series of them.
func (d *detector) jsonLayout() (*Layout, error) {
	if d.isFlatAndTooLong() {
		return nil, fmt.Errorf("%w of %d", ErrTooMany, d.MaxEntries)
	}
	start := d.preambleSize()
	text := strings.TrimRightFunc(d.text[start:], unicode.IsSpace)
	text = strings.TrimSuffix(text, "```") // the end of a Markdown fence
	document := literal.Value{Text: text, Offset: start}

	last, count, faultOffset, err := document.Check()
	if err != nil {
		// It may be an array in source code, with single quotes or a comma at the end.
		if arrays := d.namedArrays(); len(arrays) > 0 && isClosed(text) {
			return d.namedArraysLayout(arrays)
		}
		if arrays, strays := literal.FindArrays(d.text); len(arrays) > 0 && strays == 0 {
			return d.sourceCodeLayout(arrays)
		}
		lineOf := lineCounter(d.text)
		return nil, lineErrorf(lineOf(faultOffset),
			"broken JSON: %w; if it is not meant as JSON, add --input-format lines", err)
	}
	var layout *Layout
	if count == 1 {
		layout, err = d.documentLayout("JSON", slices.Values([]literal.Value{last}))
	} else {
		layout, err = d.documentLayout("JSON Lines", document.Series())
	}
	if err != nil {
		return nil, err
	}
	return d.countingStructure(layout), nil
}

// isClosed reports whether text ends as an array or an object does, and so was not cut short.
func isClosed(text string) bool {
	text = strings.TrimSuffix(trim(text), ";")
	return strings.HasSuffix(text, "]") || strings.HasSuffix(text, "}")
}

// documentLayout returns the layout of a document's values. A column that is not
// where the shape of the list would have it is looked for everywhere.
func (d *detector) documentLayout(description string, values literal.Values) (*Layout, error) {
	untouched := *d
	var layout *Layout
	var err error
	if first := literal.FirstOf(values, 2); len(first) == 1 {
		layout, err = d.valueLayout(description, first[0], 0)
	} else {
		layout, err = d.elementsLayout(description, values)
	}
	if err == nil || !untouched.namesColumn() || untouched.Column == keysColumn {
		return layout, err
	}
	*d = untouched
	if layout, namedErr := d.namedMemberLayout(description, values); layout != nil || namedErr != nil {
		return layout, namedErr
	}
	return nil, err
}

// isFlatAndTooLong reports whether the commas alone show that there are too many entries.
func (d *detector) isFlatAndTooLong() bool {
	if strings.Count(d.text, ",") < d.MaxEntries {
		return false
	}
	containers := strings.Count(d.text, "[") + strings.Count(d.text, "{")
	return containers <= 2
}

// valueLayout returns the layout of the list in one value, which is inside depth wrappers.
func (d *detector) valueLayout(description string, value literal.Value, depth int) (*Layout, error) {
	if depth == maxJSONDepth {
		return nil, fmt.Errorf("its JSON is nested deeper than the limit of %d", maxJSONDepth)
	}
	members := literal.FirstOf(value.Members(), maxWrapperKeys+1)
	if value.IsArray() {
		if len(members) == 1 && members[0].IsArray() && !isPair(members[0]) {
			return d.valueLayout(description, members[0], depth+1)
		}
		return d.elementsLayout(description, value.Members())
	}

	isRecord, err := d.isRecord(members)
	switch {
	case err != nil:
		return nil, err
	case isRecord || !value.IsObject():
		return d.elementsLayout(description, slices.Values([]literal.Value{value}))
	case len(members) > 1 && every(members, isGroupOfWords):
		return d.elementsLayout(description, literal.Flatten(value.Members()))
	case !d.allows('0') && every(members, isNumberedString):
		return d.elementsLayout(description, value.Members())
	case d.isColumnar(members):
		return d.columnarLayout(description, members)
	}

	inner, err := d.findWrapped(members)
	if err != nil {
		return nil, err
	}
	if inner < 0 {
		return d.keysLayout(description, value.Members())
	}
	return d.wrapperLayout(description, members, inner, depth)
}

// isPair reports whether an array is like ["cat", 5].
func isPair(array literal.Value) bool {
	cells := literal.FirstOf(array.Members(), 3)
	return len(cells) == 2 && !cells[0].IsContainer()
}

// isGroupOfWords reports whether a member is an array filed under a length or a first letter.
func isGroupOfWords(member literal.Value) bool {
	return member.IsArray() && (number.Is(member.Key) || utf8.RuneCountInString(member.Key) < 2)
}

// isNumberedString reports whether a member is a word under its row number.
func isNumberedString(member literal.Value) bool { return number.Is(member.Key) && member.IsString() }

// isRecord tells {"word": "cat"} from a dictionary that defines "word" or "name".
func (d *detector) isRecord(members []literal.Value) (bool, error) {
	isFlat := !slices.ContainsFunc(members, literal.Value.IsContainer)
	if len(members) > maxWrapperKeys || d.Column == keysColumn || !isFlat {
		return false, nil
	}
	var keys []string
	for _, member := range members {
		keys = append(keys, member.Key)
	}
	for _, member := range members {
		if !member.IsString() {
			continue
		}
		if strings.EqualFold(member.Key, d.Column) {
			return true, nil
		}
		if !isWordHeading(member.Key) || !d.isWordlike(trim(member.Scalar())) {
			continue
		}
		if len(keys) == 1 || isHeaderRow(keys) || d.headsSounds(keys) {
			return true, nil
		}
		if isPlainWordHeading(member.Key) {
			return false, errKeysOrMember(member.Key)
		}
	}
	return false, nil
}

func errKeysOrMember(key string) error {
	return fmt.Errorf("the words could be its keys, or under %s; say --column %s, or name that with --column",
		Quote(key), keysColumn)
}

// isColumnar reports whether the members are a table stored by column: {"word": [...], "count": [...]}.
func (d *detector) isColumnar(members []literal.Value) bool {
	if len(members) < 2 || len(members) > maxWrapperKeys {
		return false
	}
	heightOf := func(column literal.Value) int { return len(literal.FirstOf(column.Members(), sampleRecords)) }
	height := heightOf(members[0])
	var hasWords, hasOthers bool
	for _, column := range members {
		if height == 0 || heightOf(column) != height {
			return false
		}
		top := literal.FirstOf(column.Members(), 1)[0]
		hasWords = hasWords || (isPlainWordHeading(column.Key) && top.IsString())
		hasOthers = hasOthers || isOtherHeading(column.Key) || d.headsSounds([]string{column.Key})
	}
	return hasWords && hasOthers
}

// findWrapped returns the position of the member that holds the list, or -1 if the object is no wrapper.
func (d *detector) findWrapped(members []literal.Value) (int, error) {
	if len(members) > maxWrapperKeys {
		return -1, nil
	}
	var containers, arrays, named []int
	for i, member := range members {
		if !member.IsContainer() {
			continue
		}
		if d.Column != "" && member.Key == d.Column {
			return i, nil
		}
		containers = append(containers, i)
		if member.IsArray() {
			arrays = append(arrays, i)
		}
		if isOneOf(member.Key, wrapperKeys...) {
			named = append(named, i)
		}
	}
	isListInString := func(member literal.Value) bool {
		return isOneOf(member.Key, wrapperKeys...) && d.isWordList(trim(member.Scalar()))
	}
	switch {
	case d.Column == keysColumn:
		return -1, nil
	case len(named) == 1:
		return named[0], nil
	case len(arrays) == 1:
		return arrays[0], checkOutnumbersKeys(members, arrays[0])
	case len(containers) == 1:
		return containers[0], checkOutnumbersKeys(members, containers[0])
	case len(containers) == 0 && slices.ContainsFunc(members, isListInString):
		return -1, errors.New(
			"its words are in one string; make them an array, or save that string as a file of its own")
	case len(arrays) > 1:
		return -1, fmt.Errorf("both %s and %s could hold the words; "+
			"name one with --column, or say --column %s if the keys are the words",
			Quote(members[arrays[0]].Key), Quote(members[arrays[1]].Key), keysColumn)
	}
	return -1, nil
}

// checkOutnumbersKeys returns an error if a member has fewer values than there are
// keys beside it. Under a name that says nothing, that is too few to be surely the list.
func checkOutnumbersKeys(members []literal.Value, inner int) error {
	size := len(literal.FirstOf(members[inner].Members(), len(members)))
	if size < len(members)-1 {
		return errKeysOrMember(members[inner].Key)
	}
	return nil
}

// wrapperLayout returns the layout of the list in one member. It accounts for the
// other members by name, and for what their arrays hold as skipped, unless the user chose.
func (d *detector) wrapperLayout(description string, members []literal.Value, inner, depth int) (*Layout, error) {
	list := members[inner]
	others := slices.Concat(members[:inner], members[inner+1:])
	for _, other := range others {
		d.found.Notes = append(d.found.Notes, Quote(other.Key)+" is beside the list, and was not read")
	}
	if list.Key == d.Column {
		d.Column = ""
		others = nil
	}
	layout, err := d.valueLayout(description+" under "+Quote(list.Key), list, depth+1)
	if err != nil {
		return nil, err
	}
	readList := layout.read
	layout.read = func(p *pass) {
		readList(p)
		if p.err == nil {
			d.skipArrays(p, others)
		}
	}
	return layout, nil
}

// skipArrays adds the elements of the members that are arrays, as outside the list.
func (d *detector) skipArrays(p *pass, members []literal.Value) {
	lineOf := lineCounter(d.text)
	for _, member := range members {
		if !member.IsArray() {
			continue
		}
		for element := range member.Members() {
			if !p.add(Entry{Text: trim(element.Scalar()), Line: lineOf(element.Offset), Skip: OutsideList}) {
				return
			}
		}
	}
}
