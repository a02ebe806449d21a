package literal

import (
	"iter"
	"strconv"
	"strings"
	"text/scanner"
)

// tokens yields those of JavaScript, Python or Go, with one kind for all strings. Go's scanner is near enough to all three.
func tokens(text string) iter.Seq2[rune, *scanner.Scanner] {
	return func(yield func(rune, *scanner.Scanner) bool) {
		s := new(scanner.Scanner).Init(strings.NewReader(text))
		s.Error = func(*scanner.Scanner, string) {} // 'cat' is no character in Go
		for token := s.Scan(); token != scanner.EOF; token = s.Scan() {
			for token == '#' && s.Peek() != '\n' && s.Peek() != scanner.EOF {
				s.Next()
			}
			if token == scanner.Char || token == scanner.RawString {
				token = scanner.String
			}
			if token != '#' && !yield(token, s) {
				return
			}
		}
	}
}

// An Array is the offsets of the brackets around nothing but strings and commas.
type Array struct{ start, end int }

// FindArrays also counts the strings that are in none.
func FindArrays(text string) (arrays []Array, strays int) {
	start, size, isValue, previous := -1, 0, false, '='
	for token, s := range tokens(text) {
		switch {
		case token == '[' || token == '{' || token == '(' && previous == '=':
			start, size, isValue = s.Offset, 0, previous == '=' || token == '{'
		case token == scanner.String && previous != scanner.String:
			size++
		case token == ',':
		case strings.ContainsRune("]})", token) && start >= 0 && (size > 1 || size == 1 && isValue): // and not words["cat"]
			arrays, strays, start = append(arrays, Array{start, s.Offset}), strays-size, -1
		default:
			start = -1
		}
		if previous = token; token == scanner.String {
			strays++
		}
	}
	return arrays, strays
}

// A String is one of source code, without its quotation marks.
type String struct {
	Text    string
	Line    int
	InArray bool
}

// Strings yields all those of the text in which the arrays were found.
func Strings(text string, arrays []Array) iter.Seq[String] {
	return func(yield func(String) bool) {
		rest := arrays
		for token, s := range tokens(text) {
			if len(rest) > 0 && s.Offset == rest[0].end {
				rest = rest[1:]
			}
			if token == scanner.String && !yield(String{stringValue(s.TokenText()), s.Line, len(rest) > 0 && s.Offset > rest[0].start}) {
				return
			}
		}
	}
}

func stringValue(literal string) string {
	content := strings.TrimSuffix(literal[1:], literal[:1])
	if value, err := strconv.Unquote(`"` + strings.ReplaceAll(content, `\'`, "'") + `"`); err == nil {
		content = value
	}
	return content
}
