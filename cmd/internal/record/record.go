// Package record reads a line of JSON so that its fields can be written again, in order and as they were.
// Its errors are of type [lines.BadLineError].
package record

import (
	"bufio"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/wordladder/wordladder/cmd/internal/lines"
	"github.com/wordladder/wordladder/dictionaries/rawjson"
)

// A Record is the fields of one JSON object.
type Record []Field

// A Field is one name and its value.
type Field struct {
	Name string
	// source is the name and the value as they were written.
	source rawjson.Part
}

func badLine(format string, about string) error {
	return lines.BadLineError(fmt.Sprintf(format, about))
}

// Parse returns the fields of a trimmed line that holds one object, and is no longer than so many bytes.
func Parse(line string, longest int) (Record, error) {
	if len(line) > longest || line == lines.Overlong {
		return nil, lines.BadLineError(fmt.Sprintf("the line is longer than the limit of %d bytes", longest))
	}
	if !strings.HasPrefix(line, "{") || !json.Valid([]byte(line)) {
		return nil, badLine("expected one JSON object, found %.48q", line)
	}
	const usualFields = 8
	fields := make(Record, 0, usualFields)
	for member := range rawjson.Members(line) {
		fields = append(fields, Field{Name: rawjson.Unquote(member.Key), source: member})
	}
	return fields, nil
}

func (r Record) valueOf(name string) (string, error) {
	for _, field := range slices.Backward(r) { // of two with one name the last counts, as in most readers
		if field.Name == name {
			return field.source.Value, nil
		}
	}
	return "", badLine("it has no field %q", name)
}

// Text returns a field that is a string, and is not empty.
func (r Record) Text(name string) (string, error) {
	value, err := r.valueOf(name)
	if err != nil {
		return "", err
	}
	text := strings.TrimSpace(rawjson.Unquote(value))
	if text == "" {
		return "", badLine("its %q is not a word", name)
	}
	return text, nil
}

// Texts returns a field that is a string, an array of strings, or null.
func (r Record) Texts(name string) ([]string, error) {
	value, err := r.valueOf(name)
	if err != nil {
		return nil, err
	}
	if value[0] == '"' {
		return []string{rawjson.Unquote(value)}, nil
	}
	var texts []string
	if json.Unmarshal([]byte(value), &texts) != nil {
		return nil, badLine("its %q is neither a string nor an array of strings", name)
	}
	return texts, nil
}

// WriteWith writes a line with the record's fields, and then those of an object that has some.
// A failure is left for the writer's Flush to report.
func (r Record) WriteWith(out *bufio.Writer, object []byte) {
	_ = out.WriteByte('{')
	for _, field := range r {
		_, _ = out.WriteString(field.source.Key)
		_ = out.WriteByte(':')
		_, _ = out.WriteString(field.source.Value)
		_ = out.WriteByte(',')
	}
	_, _ = out.Write(object[len("{"):])
	_ = out.WriteByte('\n')
}
