package shape

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
)

// errOutline is for an outline: a file of keys and values, such as YAML, whose keys may name its fields.
var errOutline = errors.New("its lines are fields, and their names may not be words; name the field of words " +
	"with --column, say --column " + keysColumn + " if the outermost keys are the words, or pick them with --extract")

// A field is one line of an outline: "key: value", "- key: value", "key=value" or "- value".
type field struct {
	key, value string
	isItem     bool
	depth      int // the width of its indent
	line       int
}

func (f field) hasKey() bool { return f.key != "" }

// holds reports whether a later line is part of f's value.
func (f field) holds(later field) bool {
	isItemOfKey := later.depth == f.depth && later.isItem && !f.isItem
	return later.depth > f.depth || isItemOfKey
}

// fields yields the lines that are neither blank nor comments.
func (d *detector) fields(text string) iter.Seq[field] {
	return func(yield func(field) bool) {
		lineNumber := 0
		for raw := range strings.Lines(text) {
			lineNumber++
			trimmed := trim(raw)
			if trimmed == "" || d.isComment(trimmed) {
				continue
			}
			f := d.fieldOf(withoutRemark(trimmed))
			f.depth = len(raw) - len(strings.TrimLeft(raw, " \t"))
			f.line = lineNumber
			if !yield(f) {
				return
			}
		}
	}
}

func (d *detector) fieldOf(text string) field {
	text, isItem := strings.CutPrefix(text, "- ")
	end := strings.IndexAny(text, ":=")
	if end < 0 || d.allows(rune(text[end])) {
		return field{value: trim(text), isItem: isItem}
	}
	key := d.unwrapLiteral(trim(text[:end]))
	if strings.ContainsAny(key, separators) {
		return field{value: trim(text), isItem: isItem}
	}
	return field{key: key, value: trim(text[end+1:]), isItem: isItem}
}

// looksLikeOutline reports whether reading the sample as a table would make words of the names of fields.
func (d *detector) looksLikeOutline() bool {
	if !strings.ContainsAny(d.sample, ":=") {
		return false
	}
	fields := slices.Collect(d.fields(d.sample))
	var keys, values []string
	isNested := false
	for i, f := range fields {
		if !f.hasKey() {
			continue
		}
		keys = append(keys, f.key)
		values = append(values, f.value)
		if i+1 == len(fields) || !opensBlock(f, fields[i+1]) {
			continue
		}
		if d.namesColumn() && sameName(f.key, d.Column) {
			return true
		}
		isTitleOfItems := i == 0 && !f.isItem && fields[1].isItem
		isNested = isNested || !isTitleOfItems
	}
	if len(keys) == 0 || 2*len(keys) < len(fields) {
		return false
	}
	if fields[0].hasKey() && areRepeatedFields(keys) {
		return true
	}
	return isNested || areFieldNames(keys, values)
}

// opensBlock reports whether the next line is a field or an item within f.
func opensBlock(f, next field) bool {
	isOpen := f.value == "" || f.isItem
	return isOpen && f.holds(next) && (next.hasKey() || next.isItem)
}

// areRepeatedFields reports whether keys are those of one record after another.
func areRepeatedFields(keys []string) bool {
	isKnown := func(key string) bool { return isWordHeading(key) || isFieldName(key) }
	return distinctFraction(keys) <= 0.5 && fraction(keys, isKnown) >= 0.2
}

// outlineLayout returns the layout that takes what the column names: the outermost keys, or the values of one field.
func (d *detector) outlineLayout() (*Layout, error) {
	if d.CountColumn != "" && d.CountColumn != NoColumn {
		return nil, errors.New("--count-column cannot choose among its fields; pick the counts with --extract")
	}
	if !d.namesColumn() {
		return nil, errOutline
	}
	if d.Column == keysColumn {
		return d.countingStructure(&Layout{Description: "fields, words from the keys", read: d.readOutermostKeys}), nil
	}
	for f := range d.fields(d.text) {
		if sameName(f.key, d.Column) {
			layout := &Layout{Description: "fields, words from " + Quote(f.key), read: d.readNamedField}
			return d.countingStructure(layout), nil
		}
	}
	return nil, fmt.Errorf("--column %s: no field has that name", d.Column)
}

func (d *detector) readOutermostKeys(p *pass) {
	for f := range d.fields(d.text) {
		isOutermost := f.depth == 0 && f.hasKey() && !f.isItem
		if isOutermost && !p.add(Entry{Text: f.key, Line: f.line}) {
			return
		}
	}
}

// readNamedField adds the values of the field that the column names, and the items or keys just below it.
func (d *detector) readNamedField(p *pass) {
	var block field // the named field, while the lines are within it
	childDepth := -1
	for f := range d.fields(d.text) {
		if block.hasKey() && !block.holds(f) {
			block = field{}
		}
		text := ""
		switch {
		case sameName(f.key, d.Column) && !block.hasKey():
			text = f.value
			if text == "" {
				block = f
				childDepth = -1
			}
		case block.hasKey() && (childDepth < 0 || f.depth == childDepth):
			childDepth = f.depth
			text = childText(f)
		}
		for word := range d.splitWords(text, func(r rune) bool { return r == ',' }) {
			if !p.add(Entry{Text: word, Line: f.line}) {
				return
			}
		}
	}
}

// childText returns the word in "- cat" or "cat: 5". It is "" for "- word: cat", which starts a record.
func childText(f field) string {
	switch {
	case !f.hasKey():
		return f.value
	case f.isItem:
		return ""
	default:
		return f.key
	}
}
