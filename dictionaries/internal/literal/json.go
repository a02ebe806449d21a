// Package literal walks the arrays and objects of JSON and of source code.
package literal

import (
	"encoding/json"
	"errors"
	"iter"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/rawjson"
)

// A Value is a stretch of a valid document. Decoding its members as they
// are wanted keeps their order and their lines, and builds no tree of millions.
type Value struct {
	Key, Text string // the key is empty outside an object
	Offset    int
}

// Values is a sequence of values.
type Values = iter.Seq[Value]

// A Kind is one of JSON's types.
type Kind int

// The kinds.
const (
	Null Kind = iota
	Boolean
	Number
	Text
	Container // an array or an object
)

// Kind returns the type of v.
func (v Value) Kind() Kind {
	switch {
	case v.Text == "null":
		return Null
	case v.Text == "true", v.Text == "false":
		return Boolean
	case v.IsString():
		return Text
	case v.IsContainer():
		return Container
	default:
		return Number
	}
}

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
func (v Value) Scalar() string {
	if v.Text == "null" || v.Text == "true" || v.Text == "false" {
		return ""
	}
	if !v.IsString() {
		return v.Text
	}
	return rawjson.Unquote(v.Text)
}

// Series yields each of the values that follow one another in v, as in JSON Lines.
func (v Value) Series() Values { return v.valuesOf(rawjson.Series(v.Text)) }

// Members yields what an array or an object holds, and nothing for a scalar.
func (v Value) Members() Values { return v.valuesOf(rawjson.Members(v.Text)) }

func (v Value) valuesOf(parts iter.Seq[rawjson.Part]) Values {
	return func(yield func(Value) bool) {
		for part := range parts {
			if !yield(Value{Key: rawjson.Unquote(part.Key), Text: part.Value, Offset: v.Offset + part.Offset}) {
				return
			}
		}
	}
}

// Check returns the last of the series of values in v and their number, or else a fault and its offset.
func (v Value) Check() (last Value, count, faultOffset int, err error) {
	last.Offset = v.Offset
	var text []byte
	for value := range v.Series() {
		text = append(text[:0], value.Text...)
		if json.Valid(text) {
			last = value
			count++
			continue
		}
		faultOffset = value.Offset
		err = json.Unmarshal(text, new(json.RawMessage))
		if syntaxErr, ok := errors.AsType[*json.SyntaxError](err); ok {
			faultOffset += max(0, int(syntaxErr.Offset)-1)
		}
		break
	}
	return last, count, faultOffset, err
}

// FirstOf returns the first values, up to a limit.
func FirstOf(values Values, limit int) []Value {
	var first []Value
	for value := range values {
		first = append(first, value)
		if len(first) == limit {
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
