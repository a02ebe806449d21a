package shape

import (
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"strings"
)

// A jsonValue is a stretch of a document. encoding/json judges the syntax and
// decodes the strings; walking the text in place keeps the order of keys and
// the line numbers, and builds no tree of millions of values.
type jsonValue struct {
	key    string // empty outside an object
	text   string
	offset int
}

type jsonValues = iter.Seq[jsonValue]

func (v jsonValue) isArray() bool     { return strings.HasPrefix(v.text, "[") }
func (v jsonValue) isObject() bool    { return strings.HasPrefix(v.text, "{") }
func (v jsonValue) isString() bool    { return strings.HasPrefix(v.text, `"`) }
func (v jsonValue) isContainer() bool { return v.isArray() || v.isObject() }

// scalar returns a string's content, or else the text. Literals give "", so
// that null and true are not taken for words.
func (v jsonValue) scalar() string {
	switch {
	case v.text == "null" || v.text == "true" || v.text == "false":
		return ""
	case !v.isString():
		return v.text
	case !strings.Contains(v.text, `\`):
		return unquote(v.text)
	}
	var text string
	if err := json.Unmarshal([]byte(v.text), &text); err != nil {
		return v.text
	}
	return trim(text)
}

// keyAsValue returns a member's key as if it were a field of the given name.
func (v jsonValue) keyAsValue(name string) jsonValue {
	quoted, _ := json.Marshal(v.key) // a string always marshals
	return jsonValue{key: name, text: string(quoted), offset: v.offset}
}

// sequence yields the values in text, passing over what parts them.
func (v jsonValue) sequence() jsonValues {
	return func(yield func(jsonValue) bool) {
		for rest := v.text; ; {
			if rest = strings.TrimLeft(rest, " \t\n,:"); rest == "" {
				return
			}
			size, _ := scanJSON(rest)
			if !yield(jsonValue{text: rest[:size], offset: v.offset + len(v.text) - len(rest)}) {
				return
			}
			rest = rest[size:]
		}
	}
}

// members yields what an array or an object holds, and nothing for a scalar.
func (v jsonValue) members() jsonValues {
	return func(yield func(jsonValue) bool) {
		if !v.isContainer() {
			return
		}
		key, wantKey := "", v.isObject()
		for member := range (jsonValue{text: v.text[1 : len(v.text)-1], offset: v.offset + 1}).sequence() {
			if wantKey {
				key, wantKey = member.scalar(), false
				continue
			}
			if member.key, wantKey = key, v.isObject(); !yield(member) {
				return
			}
		}
	}
}

// scanJSON returns the size of the value that starts text, at least 1, and how deeply it nests.
func scanJSON(text string) (size, deepest int) {
	depth := 0
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '"':
			for i++; i < len(text) && text[i] != '"'; i++ {
				if text[i] == '\\' {
					i++
				}
			}
		case '[', '{':
			depth++
			deepest = max(deepest, depth)
		case ']', '}':
			depth--
		default:
			if depth > 0 || i+1 < len(text) && strings.IndexByte(" \t\n,:", text[i+1]) < 0 {
				continue
			}
		}
		if depth <= 0 {
			return min(i+1, len(text)), deepest
		}
	}
	return len(text), deepest
}

func firstOf(values jsonValues, most int) []jsonValue {
	var first []jsonValue
	for value := range values {
		if first = append(first, value); len(first) == most {
			break
		}
	}
	return first
}

// flatten yields the members of each container in turn, and scalars as they are.
func flatten(containers jsonValues) jsonValues {
	return func(yield func(jsonValue) bool) {
		for container := range containers {
			if !container.isContainer() && !yield(container) {
				return
			}
			for member := range container.members() {
				if !yield(member) {
					return
				}
			}
		}
	}
}

// A lineCounter turns offsets, which must not decrease, into line numbers.
type lineCounter struct {
	text          string
	offset, feeds int
}

func (c *lineCounter) at(offset int) int {
	c.feeds += strings.Count(c.text[c.offset:offset], "\n")
	c.offset = offset
	return c.feeds + 1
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
