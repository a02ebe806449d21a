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
)

// A Record is the fields of one JSON object.
type Record []Field

// A Field is one name and its value.
type Field struct {
	Name  string
	value string
	// source is the name and the value as they were written.
	source string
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
	rest := strings.TrimSpace(line[len("{") : len(line)-len("}")])
	for rest != "" {
		var source string
		source, rest = cutOutside(rest, ',')
		name, value := cutOutside(source, ':')
		fields = append(fields, Field{Name: unquote(name), value: value, source: source})
	}
	return fields, nil
}

// cutOutside cuts valid JSON at the first separator that is in no string, array or object.
// The tokens of a json.Decoder could find it too, but take twice as long as a search for a ladder.
func cutOutside(text string, separator byte) (before, after string) {
	depth := 0
	isInString := false
	for i := 0; i < len(text); i++ {
		switch char := text[i]; {
		case char == '\\':
			i++
		case char == '"':
			isInString = !isInString
		case isInString:
		case char == '[' || char == '{':
			depth++
		case char == ']' || char == '}':
			depth--
		case char == separator && depth == 0:
			return strings.TrimSpace(text[:i]), strings.TrimSpace(text[i+1:])
		}
	}
	return text, ""
}

// unquote returns the text of a valid JSON value, or "" if it is not a string.
func unquote(value string) string {
	if value[0] == '"' && !strings.Contains(value, `\`) {
		return value[1 : len(value)-1]
	}
	var text string
	_ = json.Unmarshal([]byte(value), &text) // what is no string leaves it empty
	return text
}

func (r Record) valueOf(name string) (string, error) {
	for _, field := range slices.Backward(r) { // of two with one name the last counts, as in most readers
		if field.Name == name {
			return field.value, nil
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
	text := strings.TrimSpace(unquote(value))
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
		return []string{unquote(value)}, nil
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
		_, _ = out.WriteString(field.source)
		_ = out.WriteByte(',')
	}
	_, _ = out.Write(object[len("{"):])
	_ = out.WriteByte('\n')
}
