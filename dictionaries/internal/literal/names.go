package literal

import (
	"slices"
	"text/scanner"
)

// maxNames bounds the names of one array, so that deep nesting costs little.
const maxNames = 16

// A namer follows the tokens of source code, to tell which name each pair of brackets is given.
type namer struct {
	// last is the latest identifier or string, as written, and name the one that the current value is given.
	last, name string
	// declared is the name after Go's "var", which its type follows.
	declared string
	// isTyped is set after a colon, so that "words: string[] =" is named for what came before it.
	isTyped bool
	line    int
	// open has the name, or "", of each bracket that is not yet closed.
	open []string
}

// see takes note of the scanner's current token.
func (n *namer) see(token, previous rune, s *scanner.Scanner) {
	opens := token == '[' || token == '{' || token == '('
	continuesValue := opens || previous == '=' || previous == ':'
	if s.Line != n.line && !continuesValue {
		n.endStatement()
	}
	n.line = s.Line

	switch token {
	case scanner.Ident:
		if previous == scanner.Ident && n.last == "var" {
			n.declared = s.TokenText()
		}
		n.last = s.TokenText()
	case scanner.String:
		n.last = s.TokenText()
	case ':':
		n.name = n.last
		if previous == scanner.String {
			n.name = stringValue(n.last)
		}
		n.isTyped = true
	case '=':
		n.assign()
	case ';':
		n.endStatement()
	case '[', '{', '(':
		n.open = append(n.open, n.name)
		n.name = ""
	case ']', '}', ')':
		if depth := len(n.open); depth > 0 {
			n.name = n.open[depth-1]
			n.open = n.open[:depth-1]
		}
	case ',':
		if !n.isTyped {
			n.name = ""
		}
	}
}

func (n *namer) assign() {
	if n.declared != "" {
		n.name = n.declared
	} else if !n.isTyped {
		n.name = n.last
	}
	n.declared = ""
	n.isTyped = false
}

func (n *namer) endStatement() {
	n.name = ""
	n.declared = ""
	n.isTyped = false
}

// enclosing returns the names of the open brackets, from the outermost.
func (n *namer) enclosing() []string {
	innermost := n.open[max(0, len(n.open)-maxNames):]
	return slices.DeleteFunc(slices.Clone(innermost), func(name string) bool { return name == "" })
}
