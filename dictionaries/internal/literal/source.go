package literal

import (
	"iter"
	"strconv"
	"strings"
	"text/scanner"
	"unicode"
)

// tokens yields the tokens of JavaScript, Python or Go, with one kind for all strings.
// Go's scanner is near enough to all three.
func tokens(text string) iter.Seq2[rune, *scanner.Scanner] {
	return func(yield func(rune, *scanner.Scanner) bool) {
		s := new(scanner.Scanner).Init(strings.NewReader(text))
		s.Error = func(*scanner.Scanner, string) {} // 'cat' is no character in Go
		for token := s.Scan(); token != scanner.EOF; token = s.Scan() {
			if token == '#' {
				skipLine(s)
				continue
			}
			if unicode.IsSpace(token) { // such as the no-break spaces of code that was copied from a web page
				continue
			}
			if token == scanner.Char || token == scanner.RawString {
				token = scanner.String
			}
			if !yield(token, s) {
				return
			}
		}
	}
}

// skipLine passes over the rest of a comment in Python.
func skipLine(s *scanner.Scanner) {
	for s.Peek() != '\n' && s.Peek() != scanner.EOF {
		s.Next()
	}
}

// An Array is a pair of brackets around nothing but strings and commas.
type Array struct {
	// Names are those of the variable and the keys that it stands under, from the outermost.
	Names      []string
	start, end int // the offsets of the brackets
}

// FindArrays returns the arrays of strings in source code, and the number of strings that are in none.
func FindArrays(text string) (arrays []Array, strays int) {
	start := -1 // the offset of the bracket that may have opened an array
	size := 0
	// One string in brackets may be an index, as in words["cat"], unless it is assigned or in braces.
	minSize := 0
	previous := '='
	var names namer
	for token, s := range tokens(text) {
		isAssigned := previous == '='
		opens := token == '[' || token == '{' || (token == '(' && isAssigned)
		closes := token == ']' || token == '}' || token == ')'
		switch {
		case opens:
			start = s.Offset
			size = 0
			minSize = 2
			if isAssigned || token == '{' {
				minSize = 1
			}
		case token == scanner.String && previous != scanner.String:
			size++
		case closes && start >= 0 && size >= minSize:
			arrays = append(arrays, Array{Names: names.enclosing(), start: start, end: s.Offset})
			strays -= size
			start = -1
		case token != ',':
			start = -1
		}
		if token == scanner.String {
			strays++
		}
		names.see(token, previous, s)
		previous = token
	}
	return arrays, strays
}

// A String is a string in source code, without its quotation marks.
type String struct {
	Text string
	Line int
	// Array is the position of the array that it is in, or -1.
	Array int
}

// Strings yields all the strings of the text in which the arrays were found.
func Strings(text string, arrays []Array) iter.Seq[String] {
	return func(yield func(String) bool) {
		rest := arrays
		for token, s := range tokens(text) {
			if len(rest) > 0 && s.Offset == rest[0].end {
				rest = rest[1:]
			}
			if token != scanner.String {
				continue
			}
			array := -1
			if len(rest) > 0 && s.Offset > rest[0].start {
				array = len(arrays) - len(rest)
			}
			if !yield(String{Text: stringValue(s.TokenText()), Line: s.Line, Array: array}) {
				return
			}
		}
	}
}

// stringValue returns the content of a string literal, with its escapes resolved if Go knows them.
func stringValue(literal string) string {
	quote := literal[:1]
	content := strings.TrimSuffix(literal[1:], quote)
	value, err := strconv.Unquote(`"` + strings.ReplaceAll(content, `\'`, "'") + `"`)
	if err != nil {
		return content
	}
	return value
}
