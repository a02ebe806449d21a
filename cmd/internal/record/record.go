// Package record reads a line of JSON so that its fields can be written again, in order and as they were.
// Its errors are of type [lines.BadLineError].
package record

import (
	"bufio"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/wordladder/wordladder/cmd/internal/lines"
)

// A Record is the fields of one JSON object.
type Record []Field

// A Field is one name and its value.
type Field struct {
	Name       string
	key, value gjson.Result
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
	gjson.Parse(line).ForEach(func(key, value gjson.Result) bool {
		fields = append(fields, Field{Name: key.Str, key: key, value: value})
		return true
	})
	return fields, nil
}

func (r Record) valueOf(name string) (gjson.Result, error) {
	for _, field := range slices.Backward(r) { // of two with one name the last counts, as in most readers
		if field.Name == name {
			return field.value, nil
		}
	}
	return gjson.Result{}, badLine("it has no field %q", name)
}

// Text returns a field that is a string, and is not empty.
func (r Record) Text(name string) (string, error) {
	value, err := r.valueOf(name)
	if err != nil {
		return "", err
	}
	text := strings.TrimSpace(value.Str)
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
	if value.Type == gjson.String {
		return []string{value.Str}, nil
	}
	var texts []string
	if json.Unmarshal([]byte(value.Raw), &texts) != nil {
		return nil, badLine("its %q is neither a string nor an array of strings", name)
	}
	return texts, nil
}

// WriteWith writes a line with the record's fields, and then those of an object that has some.
// A failure is left for the writer's Flush to report.
func (r Record) WriteWith(out *bufio.Writer, object []byte) {
	_ = out.WriteByte('{')
	for _, field := range r {
		_, _ = out.WriteString(field.key.Raw)
		_ = out.WriteByte(':')
		_, _ = out.WriteString(field.value.Raw)
		_ = out.WriteByte(',')
	}
	_, _ = out.Write(object[len("{"):])
	_ = out.WriteByte('\n')
}
