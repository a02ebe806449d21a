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
	wrapperNames   = " words wordlist entries data items list dictionary results records rows vocabulary vocab counts frequencies "
	maxWrappers    = 64
	// keysColumn, as the word column, says that an object's keys are the words.
	keysColumn = "keys"
	// sampleRecords is how many records decide which fields to read.
	sampleRecords = 500
)

func (d *detector) looksLikeJSON(start string) bool {
	return strings.HasPrefix(start, "[") || strings.HasPrefix(start, "{") ||
		strings.HasPrefix(start, `"`) && (d.extension() == ".jsonl" || d.extension() == ".ndjson")
}

// preamble returns the size of the comments and blank lines at the top.
func (d *detector) preamble() (size int) {
	for raw := range strings.Lines(d.text) {
		if text := trim(raw); text != "" && !d.isComment(text) {
			break
		}
		size += len(raw)
	}
	return size
}

func (d *detector) json() (*Layout, error) {
	start := d.preamble()
	document := literal.Value{Text: strings.TrimSuffix(strings.TrimRightFunc(d.text[start:], unicode.IsSpace), "```"), Offset: start}
	if strings.Count(d.text, ",") >= d.MaxEntries && strings.Count(d.text, "[")+strings.Count(d.text, "{") <= 2 {
		return nil, fmt.Errorf("%w of %d", ErrTooMany, d.MaxEntries)
	}
	last, values, at, err := document.Check()
	switch {
	case err == nil && values == 1:
		return d.jsonList("JSON", last, 0)
	case err == nil:
		return d.jsonElements("JSON Lines", document.Series())
	}
	if arrays, strays := literal.FindArrays(d.text); len(arrays) > 0 && strays == 0 { // as with single quotes, or a comma at the end
		return d.sourceCode(arrays)
	}
	return nil, &LineError{lineCounter(d.text)(at), fmt.Errorf("broken JSON: %w; if it is not meant as JSON, add --input-format lines", err)}
}

func all(members []literal.Value, test func(literal.Value) bool) bool {
	return share(members, test) == 1
}

// jsonList finds the list in one value, which is inside so many wrappers.
func (d *detector) jsonList(description string, value literal.Value, wrappers int) (*Layout, error) {
	members := literal.FirstOf(value.Members(), maxWrapperKeys+1)
	isRecord, err := d.isRecord(members)
	switch {
	case wrappers == maxWrappers:
		return nil, fmt.Errorf("its JSON is nested deeper than the limit of %d", maxWrappers)
	case value.IsArray() && len(members) == 1 && members[0].IsArray() && !isPair(members[0]):
		return d.jsonList(description, members[0], wrappers+1)
	case value.IsArray():
		return d.jsonElements(description, value.Members())
	case err != nil:
		return nil, err
	case isRecord || !value.IsObject():
		return d.jsonElements(description, slices.Values([]literal.Value{value}))
	case len(members) > 1 && all(members, func(m literal.Value) bool {
		return m.IsArray() && (number.Is(m.Key) || utf8.RuneCountInString(m.Key) < 2)
	}):
		return d.jsonElements(description, literal.Flatten(value.Members())) // words filed under their length or their first letter
	case !d.allows('0') && all(members, func(m literal.Value) bool { return number.Is(m.Key) && m.IsString() }):
		return d.jsonElements(description, value.Members()) // words under their row numbers
	case isColumnar(members):
		return d.jsonColumns(description, members)
	}
	inner, err := d.unwrap(members)
	switch {
	case err != nil:
		return nil, err
	case inner < 0:
		return d.jsonKeys(description, value.Members())
	}
	return d.jsonWrapper(description, members, inner, wrappers)
}

func isPair(array literal.Value) bool {
	cells := literal.FirstOf(array.Members(), 3)
	return len(cells) == 2 && !cells[0].IsContainer()
}

// isRecord tells {"word": "cat"} from a dictionary that defines "word" or "name".
func (d *detector) isRecord(members []literal.Value) (bool, error) {
	if len(members) > maxWrapperKeys || d.Column == keysColumn || slices.ContainsFunc(members, literal.Value.IsContainer) {
		return false, nil
	}
	var keys []string
	for _, m := range members {
		keys = append(keys, m.Key)
	}
	for _, m := range members {
		switch named := m.IsString() && isWordHeading(m.Key) && d.isWordlike(trim(m.Scalar())); {
		case m.IsString() && strings.EqualFold(m.Key, d.Column), named && (len(keys) == 1 || isHeaderRow(keys)):
			return true, nil
		case named && isPlainWordHeading(m.Key):
			return false, errKeysOr(m.Key)
		}
	}
	return false, nil
}

func errKeysOr(key string) error {
	return fmt.Errorf("the words could be its keys, or under %s; say --column %s, or name that with --column", Quote(key), keysColumn)
}

// isColumnar recognises a table stored by column: {"word": [...], "count": [...]}.
func isColumnar(members []literal.Value) bool {
	height := func(column literal.Value) int { return len(literal.FirstOf(column.Members(), sampleRecords)) }
	return len(members) > 1 && len(members) <= maxWrapperKeys &&
		!slices.ContainsFunc(members, func(m literal.Value) bool { return height(m) == 0 || height(m) != height(members[0]) }) &&
		slices.ContainsFunc(members, func(m literal.Value) bool {
			return isPlainWordHeading(m.Key) && literal.FirstOf(m.Members(), 1)[0].IsString()
		}) &&
		slices.ContainsFunc(members, func(m literal.Value) bool { return isCountHeading(m.Key) || place(otherHeadings, m.Key) >= 0 })
}

// unwrap returns the place of the member that holds the list, or -1 if the object is no wrapper.
func (d *detector) unwrap(members []literal.Value) (inner int, err error) {
	where := func(test func(literal.Value) bool) (places []int) {
		for i, m := range members {
			if test(m) {
				places = append(places, i)
			}
		}
		return places
	}
	isNamed := func(m literal.Value) bool { return place(wrapperNames, m.Key) >= 0 }
	containers, arrays := where(literal.Value.IsContainer), where(literal.Value.IsArray)
	asked := where(func(m literal.Value) bool { return m.IsContainer() && m.Key == d.Column && m.Key != "" })
	switch named := where(func(m literal.Value) bool { return m.IsContainer() && isNamed(m) }); {
	case len(members) > maxWrapperKeys:
	case len(asked) > 0:
		return asked[0], nil
	case d.Column == keysColumn:
	case len(named) == 1:
		return named[0], nil
	case len(containers) == 1 || len(arrays) == 1:
		// Under a name that says nothing, a list must at least outnumber the keys beside it.
		if inner = slices.Concat(arrays, containers)[0]; len(literal.FirstOf(members[inner].Members(), len(members))) < len(members)-1 {
			return -1, errKeysOr(members[inner].Key)
		}
		return inner, nil
	case len(containers) == 0 && len(where(func(m literal.Value) bool { return isNamed(m) && d.isWordList(trim(m.Scalar())) })) > 0:
		err = errors.New("its words are in one string; make them an array, or save that string as a file of its own")
	case len(arrays) > 1:
		err = fmt.Errorf("both %s and %s could hold the words; name one with --column, or say --column %s if the keys are the words",
			Quote(members[arrays[0]].Key), Quote(members[arrays[1]].Key), keysColumn)
	}
	return -1, err
}

// jsonWrapper reads one member, and accounts for the others: by name, and as skipped unless the user chose.
func (d *detector) jsonWrapper(description string, members []literal.Value, inner, wrappers int) (*Layout, error) {
	list, others := members[inner], slices.Concat(members[:inner], members[inner+1:])
	for _, other := range others {
		d.notes = append(d.notes, fmt.Sprintf("%s is beside the list, and was not read", Quote(other.Key)))
	}
	if list.Key == d.Column {
		d.Column, others = "", nil
	}
	layout, err := d.jsonList(description+" under "+Quote(list.Key), list, wrappers+1)
	if err != nil {
		return nil, err
	}
	readList := layout.read
	layout.read = func(r *reading) {
		readList(r)
		lineOf := lineCounter(d.text)
		for _, other := range others {
			for element := range other.Members() {
				if other.IsArray() && (r.err != nil || !r.add(Entry{Text: trim(element.Scalar()), Line: lineOf(element.Offset), Skip: OutsideList})) {
					return
				}
			}
		}
	}
	return layout, nil
}
