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
	if strings.Contains(v.Text, `\`) {
		var unescaped string
		if err := json.Unmarshal([]byte(v.Text), &unescaped); err == nil {
			return unescaped
		}
	}
	return v.Text[1 : len(v.Text)-1]
}

// Series yields each of the values that follow one another in v, as in JSON Lines.
func (v Value) Series() Values {
	return func(yield func(Value) bool) {
		_ = v.walkSeries(yield) // it is known to be valid
	}
}

// Check returns the last of the series of values in v and their number, or else a fault and its offset.
func (v Value) Check() (last Value, count, faultOffset int, err error) {
	last.Offset = v.Offset
	err = v.walkSeries(func(value Value) bool {
		last = value
		count++
		return true
	})
	if errors.Is(err, io.EOF) {
		return last, count, 0, nil
	}
	// A Decoder's offsets leave out the white space between values, so the broken one is parsed again.
	faultOffset = last.Offset + len(last.Text)
	rest := v.Text[faultOffset-v.Offset:]
	restErr := json.Unmarshal([]byte(rest), new(json.RawMessage))
	if syntaxErr, ok := errors.AsType[*json.SyntaxError](restErr); ok {
		faultOffset += max(0, int(syntaxErr.Offset)-1)
	}
	return last, count, faultOffset, err
}

// walkSeries passes each of a series of values to yield. At their end it returns io.EOF.
func (v Value) walkSeries(yield func(Value) bool) error {
	decoder := newValueDecoder(v)
	for {
		value, err := decoder.next()
		if err != nil {
			return err
		}
		if !yield(value) {
			return nil
		}
	}
}

// Members yields what an array or an object holds, and nothing for a scalar.
func (v Value) Members() Values {
	return func(yield func(Value) bool) {
		if !v.IsContainer() {
			return
		}
		decoder := newValueDecoder(v)
		_, _ = decoder.Token() // the opening bracket
		for decoder.More() {
			var key json.Token
			if v.IsObject() {
				key, _ = decoder.Token() // a fault shows again in the value
			}
			member, err := decoder.next()
			if err != nil {
				return
			}
			member.Key, _ = key.(string)
			if !yield(member) {
				return
			}
		}
	}
}

// A valueDecoder finds the values within another, as stretches of its text.
type valueDecoder struct {
	*json.Decoder
	parent Value
	buffer json.RawMessage
}

func newValueDecoder(parent Value) *valueDecoder {
	return &valueDecoder{Decoder: json.NewDecoder(strings.NewReader(parent.Text)), parent: parent}
}

func (d *valueDecoder) next() (Value, error) {
	if err := d.Decode(&d.buffer); err != nil {
		return Value{}, err
	}
	end := int(d.InputOffset())
	start := end - len(d.buffer)
	return Value{Text: d.parent.Text[start:end], Offset: d.parent.Offset + start}, nil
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
