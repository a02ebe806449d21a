package records

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"github.com/wordladder/wordladder/dictionaries/internal/advice"
	"github.com/wordladder/wordladder/dictionaries/internal/number"
)

// This file finds the list within a tree.

const (
	// keysColumn names the outermost keys, and everyArray the strings of all the arrays.
	keysColumn = "keys"
	everyArray = "*"
	maxDepth   = 64
	// mostFields is the most members of an object that describes a list. One with more is a list itself.
	mostFields = 24
)

// fieldNames are keys that are far likelier to describe a list than to be among its first words.
var fieldNames = strings.Fields("about author comment count created data date description edition id info items " +
	"lang language licence license list locale meta metadata name note size source tags title total type updated url " +
	"version year")

// isFieldName is true of those, and of identifiers such as bestStreak.
func isFieldName(key string) bool {
	_, size := utf8.DecodeRuneInString(key)
	isCamelCase := strings.ContainsFunc(key[size:], unicode.IsUpper) && strings.ContainsFunc(key, unicode.IsLower)
	return isCamelCase || strings.ContainsAny(key, "_$@") || slices.Contains(fieldNames, strings.ToLower(key))
}

func (t tree) readValue(root gjson.Result) (*Table, error) {
	var rows members
	var err error
	switch {
	case isTooDeep(root):
		err = fmt.Errorf("it is nested deeper than the limit of %d levels", maxDepth)
	case t.Column == keysColumn && root.IsObject():
		rows = membersOf(root)
	case t.Column == everyArray:
		rows = flatten(slices.DeleteFunc(leavesOf(root), func(leaf gjson.Result) bool { return !leaf.IsArray() }))
	case root.IsArray() && t.startsWithRecord(membersOf(root)):
		rows = t.searchRecords(root)
	case !isNumber(t.Column):
		rows, err = t.search(root, t.Column)
	default:
		rows, err = t.locate(root)
	}
	if err != nil {
		return nil, err
	}
	return t.read(rows)
}

// readSeries is readValue for the values of JSON lines.
func (t tree) readSeries(values members) (*Table, error) {
	if isNumber(t.Column) {
		return t.read(t.pairsOrItems(values))
	}
	if t.startsWithRecord(values) {
		return t.read(values)
	}
	return t.read(func(yield func(member) bool) {
		for line := range values {
			if !t.searchIn(line.value, t.Column, 0, yield) {
				return
			}
		}
	})
}

// startsWithRecord reports whether the first value has the named field. Then each is a row, even one that lacks it.
func (t *tree) startsWithRecord(values members) bool {
	isField := func(m member) bool { return IsNamed(m.key.Str, t.Column) && !isContainer(m.value) }
	first := firstOf(values, 1)
	return len(first) > 0 && slices.ContainsFunc(firstOf(membersOf(first[0].value), maxCells), isField)
}

func isTooDeep(value gjson.Result) bool {
	for depth := 0; isContainer(value); depth++ {
		first := firstOf(membersOf(value), 1)
		if len(first) == 0 || depth == maxDepth {
			return depth == maxDepth
		}
		value = first[0].value
	}
	return false
}

func firstOf(all members, most int) []member {
	var first []member
	for m := range all {
		if first = append(first, m); len(first) == most {
			break
		}
	}
	return first
}

// leavesOf returns the values within a tree that are scalars, or arrays of scalars.
func leavesOf(value gjson.Result) []gjson.Result {
	first := firstOf(membersOf(value), 1)
	if !isContainer(value) || value.IsArray() && (len(first) == 0 || !isContainer(first[0].value)) {
		return []gjson.Result{value}
	}
	var leaves []gjson.Result
	for m := range membersOf(value) {
		leaves = append(leaves, leavesOf(m.value)...)
	}
	return leaves
}

// search returns the rows of every object that has a key, at any depth.
func (t *tree) search(root gjson.Result, key string) (members, error) {
	rows := func(yield func(member) bool) { t.searchIn(root, key, 0, yield) }
	if len(firstOf(rows, 1)) > 0 {
		return rows, nil
	}
	// The name may be in a header, above rows that are arrays.
	if first := firstOf(membersOf(root), 1); root.IsArray() && len(first) > 0 && first[0].value.IsArray() {
		return membersOf(root), nil
	}
	var keys []string
	for _, m := range firstOf(membersOf(root), mostFields) {
		if m.key.Str != "" {
			keys = append(keys, m.key.Str)
		}
	}
	if slices.ContainsFunc(keys, func(other string) bool { return strings.EqualFold(other, key) }) {
		return rows, nil // the list is empty
	}
	if len(keys) == 0 {
		return nil, advice.Errorf("%v: no field has that name", advice.Column.Set(key))
	}
	return nil, advice.Errorf("%v: no field has that name; it has %s", advice.Column.Set(key), quoteSome(keys))
}

// searchRecords is search for an array of records. One that lacks the key is a row too, so that it is accounted for.
func (t *tree) searchRecords(array gjson.Result) members {
	return func(yield func(member) bool) {
		for item := range membersOf(array) {
			isAccounted := !item.value.IsObject()
			wantsMore := t.searchIn(item.value, t.Column, 1, func(row member) bool {
				isAccounted = true
				return yield(row)
			})
			if !wantsMore || !isAccounted && !yield(item) {
				return
			}
		}
	}
}

func (t *tree) searchIn(value gjson.Result, key string, depth int, yield func(member) bool) (wantsMore bool) {
	if !isContainer(value) || depth > maxDepth {
		return true
	}
	var named []gjson.Result
	for m := range membersOf(value) {
		if m.key.Exists() && strings.EqualFold(m.key.Str, key) {
			named = append(named, m.value)
		}
	}
	if len(named) == 0 {
		for m := range membersOf(value) {
			if !t.searchIn(m.value, key, depth+1, yield) {
				return false
			}
		}
		return true
	}
	for row := range t.rowsUnder(value, named) {
		if !yield(row) {
			return false
		}
	}
	return true
}

// rowsUnder returns the rows that an object gives, from its values under the key that was named.
func (t *tree) rowsUnder(object gjson.Result, named []gjson.Result) members {
	if len(named) == 1 && !isContainer(named[0]) {
		return slices.Values([]member{{value: object}})
	}
	fields := firstOf(membersOf(object), mostFields)
	if columns := t.byColumn(named[0], fields); columns != nil {
		return columns
	}
	if len(named) > 1 || named[0].IsArray() {
		return t.pairsOrItems(flatten(named))
	}
	if groups := groupsOf(named[0]); groups != nil {
		return groups
	}
	return membersOf(named[0])
}

// locate returns the rows of a tree in which no key was named.
func (t *tree) locate(value gjson.Result) (members, error) {
	if !value.IsObject() {
		value = t.listAmongArguments(value)
		return t.pairsOrItems(flatten([]gjson.Result{value})), nil
	}
	if groups := groupsOf(value); groups != nil {
		return groups, nil
	}
	fields := firstOf(membersOf(value), mostFields+1)
	if len(fields) > mostFields {
		return membersOf(value), nil
	}
	if list := t.listAmong(fields); list >= 0 {
		return t.descend(fields, list)
	}
	if t.isRecord(fields) {
		return slices.Values([]member{{value: value}}), nil
	}
	if len(fields) > 0 && !t.areWords(fields) {
		return nil, advice.Refuse(0, errors.New("its keys could be words, or the names of fields"),
			"name the field of the words with %v, say %v if the keys are the words, or pick them with %v",
			advice.Column, advice.Column.Set(keysColumn), advice.Extract)
	}
	return membersOf(value), nil
}

// listAmongArguments returns the list in such as ["hit","cog",["hot","dot"]]. Any other value is returned as it is.
func (t *tree) listAmongArguments(array gjson.Result) gjson.Result {
	const mostArguments = 3
	isText := func(m member) bool { return m.value.Type == gjson.String }
	arguments := firstOf(membersOf(array), mostArguments+1)
	others := slices.DeleteFunc(slices.Clone(arguments), isText)
	if len(arguments) != mostArguments || len(others) != 1 || !others[0].value.IsArray() ||
		!Every(firstOf(membersOf(others[0].value), mostFields), isText) {
		return array
	}
	t.outside = append(t.outside, array)
	return others[0].value
}

// pairsOrItems returns the rows of an array. Its objects may each be one word and its value, as in {"cat":900}.
func (t *tree) pairsOrItems(items members) members {
	sample := firstOf(items, mostFields)
	var lone []member
	keys := map[string]bool{}
	for _, item := range sample {
		if fields := firstOf(membersOf(item.value), 2); item.value.IsObject() && len(fields) == 1 {
			lone = append(lone, fields[0])
			keys[fields[0].key.Str] = true
		}
	}
	isField := func(m member) bool { return t.isWordField(m) || isFieldName(m.key.Str) && m.value.Type == gjson.String }
	if len(keys) < 2 || 2*len(keys) <= len(sample) || Most(lone, isField) {
		return items
	}
	return func(yield func(member) bool) {
		for item := range items {
			for field := range membersOf(item.value) {
				if !yield(field) {
					return
				}
			}
		}
	}
}

// listAmong returns the field that holds the list, or -1. It is the one that is
// headed as words, or else the only container beside fields that describe it.
func (t *tree) listAmong(fields []member) int {
	holdsWords := func(m member) bool { return isContainer(m.value) && t.IsWordHeading(m.key.Str) }
	if list := slices.IndexFunc(fields, holdsWords); list >= 0 {
		return list
	}
	var lists []int
	for i, field := range fields {
		inner := firstOf(membersOf(field.value), mostFields)
		isDescription := isFieldName(field.key.Str) &&
			!slices.Contains([]string{"data", "items", "list"}, field.key.Str)
		switch {
		case isContainer(field.value) && (!isDescription || slices.ContainsFunc(inner, holdsWords) || len(fields) == 1):
			lists = append(lists, i)
		case !isFieldName(field.key.Str):
			return -1
		}
	}
	if len(lists) != 1 {
		return -1
	}
	return lists[0]
}

// descend takes one field as the list, and reports the others.
func (t *tree) descend(fields []member, list int) (members, error) {
	words := fields[list]
	if columns := t.byColumn(words.value, fields); columns != nil {
		return columns, nil
	}
	var others []string
	for _, field := range slices.Delete(slices.Clone(fields), list, list+1) {
		others = append(others, field.key.Str)
		if field.value.IsArray() {
			t.outside = append(t.outside, field.value)
		}
	}
	if len(others) > 0 {
		t.notes = append(t.notes,
			fmt.Errorf("the words are under %s, and not under %s", Quote(words.key.Str), quoteSome(others)))
	}
	return t.locate(words.value)
}

// byColumn returns the rows of a table that has an array or an object for each column, or nil.
func (t *tree) byColumn(words gjson.Result, fields []member) members {
	var columns [][]member
	var names []gjson.Result
	for _, field := range fields {
		if isContainer(field.value) && t.IsHeading(field.key.Str) && !t.IsWordHeading(field.key.Str) &&
			field.value.Index != words.Index {
			columns = append(columns, slices.Collect(membersOf(field.value)))
			names = append(names, field.key)
		}
	}
	if len(columns) == 0 {
		return nil
	}
	rows := slices.Collect(membersOf(words))
	for i, column := range columns {
		if len(column) != len(rows) {
			return nil
		}
		for row, cell := range column {
			rows[row].key = gjson.Result{}
			rows[row].beside = append(rows[row].beside, member{key: names[i], value: cell.value})
		}
	}
	return slices.Values(rows)
}

// groupsOf returns the values of an object whose keys only label them, or nil. Such keys are numbers,
// or else they name arrays that each have words of one length or with one first letter.
func groupsOf(object gjson.Result) members {
	var groups []gjson.Result
	for field := range membersOf(object) {
		key := field.key.Str
		isLabel := utf8.RuneCountInString(key) == 1 || isFieldName(key) || strings.ContainsFunc(key, unicode.IsDigit)
		isNumbered := number.Is(key) && field.value.Type != gjson.Number
		isGroup := isLabel && field.value.IsArray() && isUniform(field.value)
		if !isNumbered && !isGroup {
			return nil
		}
		groups = append(groups, field.value)
	}
	if len(groups) < 2 {
		return nil
	}
	return flatten(groups)
}

func isUniform(array gjson.Result) bool {
	initials := map[rune]bool{}
	for _, item := range firstOf(membersOf(array), mostFields) {
		initial, _ := utf8.DecodeRuneInString(item.value.Str)
		initials[unicode.ToLower(initial)] = true
	}
	return len(initials) <= 1 && !initials[utf8.RuneError] || haveOneLength([]gjson.Result{array})
}

// isRecord reports whether an object is one row: it has a word, and all its keys are headings.
func (t *tree) isRecord(fields []member) bool {
	return slices.ContainsFunc(fields, t.isWordField) && Every(fields, func(m member) bool {
		return t.IsHeading(m.key.Str)
	})
}

func (t *tree) isWordField(m member) bool {
	return t.IsWordHeading(m.key.Str) && m.value.Type == gjson.String && !hasSpace(m.value.Str)
}

// areWords reports whether the few keys of an object are surely words: its values are alike, and none is a list.
func (t *tree) areWords(fields []member) bool {
	if Most(fields, func(m member) bool { return m.value.Type == gjson.Number }) {
		return !slices.ContainsFunc(fields, func(m member) bool { return isContainer(m.value) })
	}
	isLikeFirst := func(m member) bool {
		first := fields[0].value
		return isContainer(m.value) == isContainer(first) && !m.value.IsArray()
	}
	namesAnotherWord := func(m member) bool {
		return slices.ContainsFunc(firstOf(membersOf(m.value), mostFields), func(inner member) bool {
			return t.IsWordHeading(inner.key.Str) && !strings.EqualFold(inner.value.Str, m.key.Str)
		})
	}
	return Every(fields, isLikeFirst) && !Most(fields, func(m member) bool { return isFieldName(m.key.Str) }) &&
		!slices.ContainsFunc(fields, t.isWordField) && !slices.ContainsFunc(fields, namesAnotherWord)
}
