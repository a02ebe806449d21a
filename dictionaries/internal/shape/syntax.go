package shape

import (
	"iter"
	"strings"
)

// A syntax tells the content of a file's lines from their comments and numbering.
type syntax struct {
	// allow holds the signs that count as letters, and so have no other meaning.
	allow string
	// numbered is set if each line starts with a number or a bullet.
	numbered bool
}

func (s *syntax) allows(r rune) bool { return strings.ContainsRune(s.allow, r) }

// isComment reports whether a line, trimmed and not empty, is a comment.
func (s *syntax) isComment(text string) bool {
	switch text[0] {
	case '#':
		return !s.allows('#') || strings.HasPrefix(text, "# ")
	case '/':
		return strings.HasPrefix(text, "//") && !s.allows('/')
	case '`': // the fence around text that was copied from Markdown
		return strings.HasPrefix(text, "```")
	case ';':
		return strings.HasPrefix(text, ";;; ") || text == ";;;"
	}
	return false
}

// contentLines yields the trimmed lines that are neither blank nor comments,
// without their numbering. It counts the comments.
func (s *syntax) contentLines(text string, comments *int) iter.Seq[line] {
	return func(yield func(line) bool) {
		for lineNumber := 1; text != ""; lineNumber++ {
			raw, rest, _ := strings.Cut(text, "\n")
			text = rest
			trimmed := trim(raw)
			if trimmed == "" {
				continue
			}
			if s.isComment(trimmed) {
				*comments++
				continue
			}
			l := line{number: lineNumber, text: s.withoutNumbering(trimmed)}
			isIndented := raw[0] == ' ' || raw[0] == '\t'
			if isIndented && !s.numbered {
				l.indent = raw[0]
			}
			if !yield(l) {
				return
			}
		}
	}
}

func (s *syntax) withoutNumbering(text string) string {
	if s.numbered {
		_, text = cutNumbering(text)
	}
	return text
}

// cutNumbering splits "12. cat", "12) cat", "12 cat" or "- cat" after the label.
func cutNumbering(text string) (label, rest string) {
	for _, bullet := range []string{"- ", "* ", "• "} {
		if rest, ok := strings.CutPrefix(text, bullet); ok {
			return bullet, trim(rest)
		}
	}
	afterDigits := strings.TrimLeft(text, "0123456789")
	if afterDigits == text {
		return "", text
	}
	rest = trim(strings.TrimLeft(afterDigits, ".):"))
	if rest == afterDigits || rest == "" {
		return "", text
	}
	return text[:len(text)-len(afterDigits)], rest
}

// withoutRemark cuts "cat  # a pet" down to its entry.
func withoutRemark(text string) string {
	hash := strings.IndexByte(text, '#')
	if hash > 0 && (text[hash-1] == ' ' || text[hash-1] == '\t') {
		return trim(text[:hash])
	}
	return text
}
