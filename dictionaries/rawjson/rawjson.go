// Package rawjson finds the parts of JSON text without decoding them. That keeps
// their order and their places, and is several times as fast as a [json.Decoder].
//
// It checks nothing, so its results mean something only for text that [json.Valid] accepts.
// It lies under dictionaries because every other folder may import from there.
package rawjson

import (
	"encoding/json"
	"iter"
	"strings"
)

// A Part is one value of a larger text.
type Part struct {
	// Key is the value's name as it is written, with its quotation marks. It is empty outside an object.
	Key, Value string
	// Offset is where Value starts.
	Offset int
}

// Series yields the values that follow one another in text, as in JSON Lines.
func Series(text string) iter.Seq[Part] {
	return func(yield func(Part) bool) {
		for at := skipSpace(text, 0); at < len(text); {
			end := endOfValue(text, at)
			if !yield(Part{Value: text[at:end], Offset: at}) {
				return
			}
			at = skipSpace(text, end)
		}
	}
}

// Members yields what an array or an object holds, and nothing for any other value.
func Members(value string) iter.Seq[Part] {
	return func(yield func(Part) bool) {
		isObject := strings.HasPrefix(value, "{")
		if !isObject && !strings.HasPrefix(value, "[") {
			return
		}
		closing := len(value) - 1
		for at := skipSpace(value, 1); at < closing; {
			var member Part
			if isObject {
				end := endOfValue(value, at)
				member.Key = value[at:end]
				at = skipSeparator(value, end)
			}
			end := endOfValue(value, at)
			member.Value = value[at:end]
			member.Offset = at
			if !yield(member) {
				return
			}
			at = skipSeparator(value, end)
		}
	}
}

// Unquote returns the text of a value that is a string, and "" for any other.
func Unquote(value string) string {
	if len(value) < 2 || value[0] != '"' {
		return ""
	}
	if !strings.Contains(value, `\`) {
		return value[1 : len(value)-1]
	}
	var text string
	_ = json.Unmarshal([]byte(value), &text) // it is valid
	return text
}

func isSpace(char byte) bool { return char == ' ' || char == '\n' || char == '\t' || char == '\r' }

func skipSpace(text string, at int) int {
	for at < len(text) && isSpace(text[at]) {
		at++
	}
	return at
}

// skipSeparator passes over a comma or a colon, and the space around it.
func skipSeparator(text string, at int) int {
	return skipSpace(text, min(skipSpace(text, at)+1, len(text)))
}

func endOfValue(text string, start int) int {
	depth := 0
	for at := start; at < len(text); at++ {
		switch char := text[at]; {
		case char == '"':
			at = closingQuote(text, at)
		case char == '[' || char == '{':
			depth++
		case char == ']' || char == '}':
			depth--
		case depth == 0:
			return endOfLiteral(text, at)
		}
		if depth <= 0 {
			return min(at+1, len(text))
		}
	}
	return len(text)
}

func closingQuote(text string, opening int) int {
	at := opening + 1
	for at < len(text) && text[at] != '"' {
		if text[at] == '\\' {
			at++
		}
		at++
	}
	return at
}

// endOfLiteral finds the end of a number, true, false or null.
func endOfLiteral(text string, start int) int {
	for at := start + 1; at < len(text); at++ {
		switch text[at] {
		case ',', ']', '}', '[', '{', '"', ' ', '\n', '\t', '\r':
			return at
		}
	}
	return len(text)
}
