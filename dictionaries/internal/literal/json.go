// Package literal walks the arrays and objects of JSON and of source code.
package literal

import (
	"encoding/json"
	"errors"
	"io"
	"iter"
	"strings"
)

// A Value is a stretch of a valid document. Decoding its members as they
// are wanted keeps their order and their lines, and builds no tree of millions.
type Value struct {
	Key, Text string // the key is empty outside an object
	Offset    int
}

// Values are some that follow one another.
type Values = iter.Seq[Value]

// IsArray reports whether v is an array.
func (v Value) IsArray() bool { return strings.HasPrefix(v.Text, "[") }

// IsObject reports whether v is an object.
func (v Value) IsObject() bool { return strings.HasPrefix(v.Text, "{") }

// IsString reports whether v is a string.
func (v Value) IsString() bool { return strings.HasPrefix(v.Text, `"`) }

// IsContainer reports whether v is an array or an object.
func (v Value) IsContainer() bool { return v.IsArray() || v.IsObject() }

// Scalar returns a string's content, or else the text. Literals give "", so
// that null and true are not taken for words.
func (v Value) Scalar() (text string) {
	switch {
	case v.Text == "null" || v.Text == "true" || v.Text == "false":
		return ""
	case !v.IsString():
		return v.Text
	case strings.Contains(v.Text, `\`) && json.Unmarshal([]byte(v.Text), &text) == nil:
		return text
	}
	return v.Text[1 : len(v.Text)-1]
}

// Series yields each of the values that follow one another in v, as in JSON Lines.
func (v Value) Series() Values {
	return func(yield func(Value) bool) { _ = v.decode(false, yield) } // it is known to be valid
}

// Check returns the last of the series of values in v and their number, or else a fault and its offset.
func (v Value) Check() (last Value, count, offset int, err error) {
	last.Offset = v.Offset
	err = v.decode(false, func(value Value) bool {
		last, count = value, count+1
		return true
	})
	if errors.Is(err, io.EOF) {
		return last, count, 0, nil
	}
	// A Decoder's offsets leave out the white space between values.
	offset = last.Offset + len(last.Text)
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(v.Text[offset-v.Offset:]), new(json.RawMessage))); ok {
		offset += max(0, int(syntax.Offset)-1)
	}
	return last, count, offset, err
}

// decode yields the members of a container, or else each of a series of values.
func (v Value) decode(inside bool, yield func(Value) bool) (err error) {
	decoder := json.NewDecoder(strings.NewReader(v.Text))
	if inside {
		_, err = decoder.Token()
	}
	var raw json.RawMessage
	for err == nil && (!inside || decoder.More()) {
		var key json.Token
		if inside && v.IsObject() {
			key, _ = decoder.Token() // a fault shows again in the value
		}
		if err = decoder.Decode(&raw); err == nil {
			name, _ := key.(string)
			start := int(decoder.InputOffset()) - len(raw)
			if !yield(Value{name, v.Text[start:][:len(raw)], v.Offset + start}) {
				break
			}
		}
	}
	return err
}

// Members yields what an array or an object holds, and nothing for a scalar.
func (v Value) Members() Values {
	return func(yield func(Value) bool) {
		if v.IsContainer() {
			_ = v.decode(true, yield) // it is known to be valid
		}
	}
}

// FirstOf returns at most so many values.
func FirstOf(values Values, most int) (first []Value) {
	for value := range values {
		if first = append(first, value); len(first) == most {
			break
		}
	}
	return first
}

// Flatten yields the members of each container in turn, and scalars as they are.
func Flatten(containers Values) Values {
	return func(yield func(Value) bool) {
		for container := range containers {
			if !container.IsContainer() && !yield(container) {
				return
			}
			for member := range container.Members() {
				if !yield(member) {
					return
				}
			}
		}
	}
}
