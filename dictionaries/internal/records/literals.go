package records

import (
	"slices"
	"strconv"
	"strings"
	textscanner "text/scanner"
	"unicode"
)

// literals are the arrays and objects of some source code.
type literals struct {
	// json is one object. It has each literal under the name that it is given, and each other string under "".
	json jsonWriter
	// found has the offset of each literal.
	found []int
	// isWhole is unset if a bracket outside them opens a string, as in a literal that is broken or cut short.
	isWhole bool
}

type token struct {
	kind         rune
	text         string
	line, offset int
}

// tokensOf reads JavaScript, Python or Go, with one kind for all strings. Go's scanner is near enough to all three.
func tokensOf(code string) []token {
	s := new(textscanner.Scanner).Init(strings.NewReader(code))
	s.Error = func(*textscanner.Scanner, string) {} // 'cat' is no character in Go
	var tokens []token
	for kind := s.Scan(); kind != textscanner.EOF; kind = s.Scan() {
		for kind == '#' && s.Peek() != '\n' && s.Peek() != textscanner.EOF {
			s.Next()
		}
		if kind == textscanner.Char || kind == textscanner.RawString {
			kind = textscanner.String
		}
		// Code that was copied from a web page has no-break spaces.
		if kind != '#' && !unicode.IsSpace(kind) {
			text := code[s.Offset:s.Pos().Offset]
			tokens = append(tokens, token{kind: kind, text: text, line: s.Line, offset: s.Offset})
		}
	}
	return append(tokens, token{kind: textscanner.EOF})
}

func findLiterals(code string) literals {
	l := literals{isWhole: true}
	l.json.write(0, "{")
	tokens := tokensOf(code)
	previous := token{kind: ';'}
	for tokens[0].kind != textscanner.EOF {
		current := tokens[0]
		before := l.json
		rest := tokens[1:]
		switch {
		case current.kind == textscanner.String:
			l.json.write(0, `"":`)
			l.json.writeString(current.line, stringValue(current.text))
			l.json.write(0, ",")
		case mayOpenLiteral(previous, current):
			l.json.writeString(0, nameBefore(code[:current.offset]))
			l.json.write(0, ":")
			after, isLiteral := l.json.writeLiteral(tokens, 0)
			if isLiteral && holdsWords(previous, tokens[:len(tokens)-len(after)], after[0]) {
				l.json.write(0, ",")
				l.found = append(l.found, current.offset)
				rest = after
			} else {
				l.json = before
				l.isWhole = l.isWhole && isLiteral
			}
		}
		previous = tokens[len(tokens)-len(rest)-1]
		tokens = rest
	}
	l.json.close('}')
	return l
}

// mayOpenLiteral is false for the brackets of a call or of an index, as in words["cat"].
func mayOpenLiteral(previous, current token) bool {
	touchesName := previous.offset+len(previous.text) == current.offset &&
		(previous.kind == textscanner.Ident || previous.kind == ']' || previous.kind == ')')
	return current.kind == '{' || current.kind == '[' && !touchesName || current.kind == '(' && previous.kind == '='
}

// holdsWords reports whether a literal has a string, or is an empty array that is assigned and is no type.
func holdsWords(previous token, literal []token, next token) bool {
	isEmptyList := len(literal) == 2 && literal[0].kind == '[' && previous.kind == '=' &&
		(next.kind != textscanner.Ident || next.line > literal[1].line)
	return isEmptyList || slices.ContainsFunc(literal, func(t token) bool { return t.kind == textscanner.String })
}

// writeLiteral writes the value that some tokens start with, and returns those after it.
func (w *jsonWriter) writeLiteral(tokens []token, depth int) (rest []token, isLiteral bool) {
	first := tokens[0]
	closing, isContainer := map[rune]rune{'[': ']', '(': ')', '{': '}'}[first.kind]
	switch {
	case depth > maxDepth:
		return nil, false
	case first.kind == textscanner.String:
		w.writeString(first.line, stringValue(first.text))
		return tokens[1:], true
	case first.kind == textscanner.Int, first.kind == textscanner.Float:
		w.write(first.line, first.text)
		return tokens[1:], true
	case first.kind == '-':
		w.write(first.line, "-")
		return w.writeLiteral(tokens[1:], depth+1)
	case first.kind == textscanner.Ident:
		w.write(first.line, "null")
		return tokens[1:], true
	case !isContainer:
		return nil, false
	}
	return w.writeMembers(tokens, closing, depth)
}

func (w *jsonWriter) writeMembers(tokens []token, closing rune, depth int) (rest []token, isLiteral bool) {
	isObject := closing == '}' && len(tokens) > 2 && tokens[2].kind == ':'
	brackets := "[]"
	if isObject {
		brackets = "{}"
	}
	w.write(tokens[0].line, brackets[:1])
	for rest = tokens[1:]; rest[0].kind != closing; {
		if isObject {
			if len(rest) < 3 || rest[1].kind != ':' {
				return nil, false
			}
			w.writeString(rest[0].line, stringValue(rest[0].text))
			w.write(0, ":")
			rest = rest[2:]
		}
		rest, isLiteral = w.writeLiteral(rest, depth+1)
		if !isLiteral || rest[0].kind != ',' && rest[0].kind != closing {
			return nil, false
		}
		w.write(0, ",")
		if rest[0].kind == ',' {
			rest = rest[1:]
		}
	}
	w.close(brackets[1])
	return rest[1:], true
}

// nameBefore returns the name that is given to the value after some code, or "".
func nameBefore(code string) string {
	const longestDeclaration = 200
	code = strings.TrimSpace(code[max(0, len(code)-longestDeclaration):])
	code = code[strings.LastIndexAny(code, "\n;")+1:]
	end := strings.LastIndexByte(code, '=')
	if key, isKey := strings.CutSuffix(code, ":"); isKey {
		end = len(key)
	}
	if end < 0 || strings.Count(code[end:], "]") > strings.Count(code[end:], "[]") {
		return ""
	}
	declaration := code[strings.LastIndexAny(code[:end], "={")+1 : end]
	declaration, _, _ = strings.Cut(declaration, ":") // a type may follow
	names := strings.FieldsFunc(declaration, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_'
	})
	if len(names) == 0 {
		return ""
	}
	if names[0] == "var" && len(names) > 1 { // in Go the type comes after the name
		return names[1]
	}
	return names[len(names)-1]
}

// stringValue returns the content of a string literal, with its escapes resolved if Go knows them.
// Any other token is returned as it is.
func stringValue(literal string) string {
	quote := literal[:1]
	if !strings.ContainsAny(quote, "\"'`") {
		return literal
	}
	content := strings.TrimSuffix(literal[1:], quote)
	value, err := strconv.Unquote(`"` + strings.ReplaceAll(content, `\'`, "'") + `"`)
	if err != nil {
		return content
	}
	return value
}
