package records

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/wordladder/wordladder/dictionaries/internal/advice"
)

// claimJSON claims a text that starts as an array or an object does.
func claimJSON(d *document) (*Table, error) {
	start := strings.Join(strings.Fields(strings.Join(d.lines[:min(len(d.lines), 2)], "")), "")
	start, isOpened := strings.CutPrefix(strings.Replace(start, "{", "[", 1), "[")
	hasValue := start == "" || strings.ContainsAny(start[:1], `"'[{]}0123456789`) || strings.HasPrefix(start, "null")
	if isOpened && hasValue || d.Extension == ".jsonl" {
		return readJSON(d)
	}
	return nil, nil
}

// readJSON reads one value, or one a line. What is only nearly JSON is read as source code.
func readJSON(d *document) (*Table, error) {
	text := d.codeText()
	if lines, areValues := jsonLines(text); areValues {
		return tree{document: d, text: text, description: "JSON lines"}.readSeries(lines)
	}
	raw := []byte(text)
	if json.Valid(raw) {
		return tree{document: d, text: text, description: "JSON"}.readValue(gjson.Parse(text))
	}
	if literals := findLiterals(text); len(literals.found) > 0 && literals.isWhole {
		return literals.read(d)
	}
	line := 0
	err := json.Unmarshal(raw, new(json.RawMessage))
	if syntax, isSyntax := errors.AsType[*json.SyntaxError](err); isSyntax {
		line = 1 + strings.Count(strings.TrimRight(text[:syntax.Offset], "\n"), "\n")
	}
	return nil, advice.Refuse(line, fmt.Errorf("broken JSON: %w", err),
		"if it is not meant as JSON, add %v", advice.Format.Set("lines"))
}

// codeText returns the text with blank lines in place of those above its first row, and of a closing fence.
func (d *document) codeText() string {
	text := d.text
	if rows := rowsOf(d.sample(wholeLine)); len(rows) > 0 && rows[0].Line > 1 {
		_, rest := cutLines(text, rows[0].Line-1)
		text = strings.Repeat("\n", rows[0].Line-1) + rest
	}
	return strings.TrimSuffix(strings.TrimRight(text, " \t\n"), "```")
}

// jsonLines returns the values of a text of several lines, each of which is a value of one type.
func jsonLines(text string) (_ members, areValues bool) {
	var first byte
	var buffer []byte
	count := 0
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		buffer = append(buffer[:0], line...)
		if count > 0 && line[0] != first || len(line) == len(text) || !json.Valid(buffer) {
			return nil, false
		}
		first = line[0]
		count++
	}
	return func(yield func(member) bool) {
		offset := 0
		for line := range strings.Lines(text) {
			value := gjson.Parse(line)
			value.Index += offset
			offset += len(line)
			if value.Exists() && !yield(member{value: value}) {
				return
			}
		}
	}, count > 1
}

// A jsonWriter turns another syntax into JSON, with each value on the line that it came from.
type jsonWriter struct {
	text []byte
	// lineFeeds counts those in the text.
	lineFeeds int
}

func (w *jsonWriter) write(line int, json string) {
	for ; w.lineFeeds < line-1; w.lineFeeds++ {
		w.text = append(w.text, '\n')
	}
	w.text = append(w.text, json...)
}

func (w *jsonWriter) writeString(line int, text string) {
	w.write(line, "")
	w.text = gjson.AppendJSONString(w.text, text)
}

// close ends an array or an object, whose every member has been followed by a comma.
func (w *jsonWriter) close(bracket byte) {
	if last := len(w.text) - 1; w.text[last] == ',' {
		w.text = slices.Delete(w.text, last, last+1)
	}
	w.text = append(w.text, bracket)
}
