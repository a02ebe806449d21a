package answer

import (
	"bytes"
	"encoding/json"
	"io"
	"iter"
)

// JSON says where and how to write a reply.
type JSON struct {
	Writer io.Writer
	// AsArray makes one array of a stream of values, which otherwise stand one a line.
	AsArray bool
}

// WriteValue writes one line of JSON.
func WriteValue[T any](w io.Writer, value T) error { return newEncoder(w).Encode(value) }

func newEncoder(w io.Writer) *json.Encoder {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder
}

// A stream writes values of one type, and must then be closed.
type stream[T any] struct {
	JSON
	begun bool
}

func (s *stream[T]) write(value T) error {
	before := "["
	if s.begun {
		before = ","
	}
	s.begun = true
	if err := s.punctuate(before); err != nil {
		return err
	}
	return WriteValue(s.Writer, value)
}

func (s *stream[T]) close() error {
	if !s.begun {
		return s.punctuate("[]\n")
	}
	return s.punctuate("]\n")
}

func (s *stream[T]) punctuate(text string) error {
	if !s.AsArray {
		return nil
	}
	_, err := io.WriteString(s.Writer, text)
	return err
}

// writeEach writes a stream of what convert makes of each item.
func writeEach[Item, Value any](out JSON, items []Item, convert func(Item) Value) error {
	values := stream[Value]{JSON: out}
	for _, item := range items {
		if err := values.write(convert(item)); err != nil {
			return err
		}
	}
	return values.close()
}

// asItIs is the convert of writeEach for items that are their own JSON.
func asItIs[T any](item T) T { return item }

// writeArray writes what WriteValue would for a slice of the words, without holding them all.
func writeArray(w io.Writer, words iter.Seq[string]) error {
	const bytesPerWrite = 4096
	buffer := bytes.NewBufferString("[")
	encoder := newEncoder(buffer)
	separator := ""
	for word := range words {
		buffer.WriteString(separator)
		separator = ","
		if err := encoder.Encode(word); err != nil {
			return err
		}
		buffer.Truncate(buffer.Len() - len("\n"))
		if buffer.Len() < bytesPerWrite {
			continue
		}
		if _, err := buffer.WriteTo(w); err != nil {
			return err
		}
	}
	buffer.WriteString("]\n")
	_, err := buffer.WriteTo(w)
	return err
}

// orNull returns a number that JSON gives as null unless it is known.
func orNull(number int, known bool) *int {
	if !known {
		return nil
	}
	return &number
}

// orEmpty returns a slice that JSON gives as [], and never as null.
func orEmpty[T any](items []T) []T {
	if items == nil {
		return []T{}
	}
	return items
}
