package hunspell

import (
	"strings"
	"unicode/utf8"
)

// An affix is one rule: a word that meets the condition loses strip and gains text.
type affix struct {
	isPrefix bool
	// crossProduct lets it combine with an affix at the other end of the word.
	crossProduct bool
	strip, text  string
	condition    []charClass
	// continuation has the flags that a word gains with it.
	continuation flags
}

// A class is the affixes of one flag.
type class struct {
	isPrefix     bool
	crossProduct bool
	// rulesLeft counts the rules that its header announced and that are yet to be read.
	rulesLeft int
	// byEdge has the affixes that strip something, by the byte that a word must
	// have at their end of it. anyEdge has the others.
	byEdge  map[byte][]*affix
	anyEdge []*affix
}

func (c *class) add(a *affix) {
	if a.strip == "" {
		c.anyEdge = append(c.anyEdge, a)
		return
	}
	edge := c.edgeOf(a.strip)
	c.byEdge[edge] = append(c.byEdge[edge], a)
}

// edgeOf returns the byte at that end of text where the class's affixes go.
func (c *class) edgeOf(text string) byte {
	if c.isPrefix {
		return text[0]
	}
	return text[len(text)-1]
}

// A charClass matches one character of a condition. A dot is a negated class of nothing.
type charClass struct {
	chars   string
	negated bool
}

// parseCondition reads a condition such as "[^aeiou]y". It fails if a bracket is left open.
func parseCondition(text string) (condition []charClass, ok bool) {
	for text != "" {
		_, size := utf8.DecodeRuneInString(text)
		first := text[:size]
		text = text[size:]
		switch first {
		case ".":
			condition = append(condition, charClass{negated: true})
		case "[":
			inside, rest, isClosed := strings.Cut(text, "]")
			if !isClosed {
				return nil, false
			}
			chars, negated := strings.CutPrefix(inside, "^")
			condition = append(condition, charClass{chars: chars, negated: negated})
			text = rest
		default:
			condition = append(condition, charClass{chars: first})
		}
	}
	return condition, true
}

// apply returns the word with the affix, if the rule fits it.
func (a *affix) apply(word string, fullStrip bool) (wordForm string, fits bool) {
	var rest string
	if a.isPrefix {
		rest, fits = strings.CutPrefix(word, a.strip)
	} else {
		rest, fits = strings.CutSuffix(word, a.strip)
	}
	stripsTooMuch := rest == "" && !fullStrip
	if !fits || stripsTooMuch || !a.matches(word) {
		return "", false
	}
	if a.isPrefix {
		return a.text + rest, true
	}
	return rest + a.text, true
}

// matches reports whether the start of a word, or its end for a suffix, meets the condition.
func (a *affix) matches(word string) bool {
	for i := range a.condition {
		var wanted charClass
		var r rune
		var size int
		if a.isPrefix {
			wanted = a.condition[i]
			r, size = utf8.DecodeRuneInString(word)
			word = word[size:]
		} else {
			wanted = a.condition[len(a.condition)-1-i]
			r, size = utf8.DecodeLastRuneInString(word)
			word = word[:len(word)-size]
		}
		if size == 0 || strings.ContainsRune(wanted.chars, r) == wanted.negated {
			return false
		}
	}
	return true
}
