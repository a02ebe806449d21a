package hunspell

import (
	"strings"
	"unicode/utf8"
)

// An affix is one rule: a word that meets the condition loses strip and gains text.
type affix struct {
	flag flag
	// line is its place in the affix file.
	line     int
	isPrefix bool
	// crossProduct lets it combine with an affix at the other end of the word.
	crossProduct bool
	strip, text  string
	condition    []charClass
	// continuation has the flags that a word gains with it.
	continuation flags
	// needsAffix and isCircumfix say whether the flags of those properties are among them.
	needsAffix, isCircumfix bool
	// mayOverhang lets the last character of the condition lie past the end of a word.
	mayOverhang bool
	// steps is what it costs to try the rule. See [Cost].
	steps int
	// growth is the weight that it adds to a word, and leastGrowth the least that it
	// adds with any affixes that may follow. Both are 0 unless there is a [lengthLimit].
	growth, leastGrowth int
	// isSpoiler is set by [AffixFile.MarkSpoilers].
	isSpoiler bool
}

// A class is the affixes of one flag.
type class struct {
	isPrefix     bool
	crossProduct bool
	// rulesLeft counts the rules that its header announced and that are yet to be read.
	rulesLeft int
	// byEdge has the affixes that need a certain byte at their end of a word,
	// by that byte. anyEdge has the others.
	byEdge  map[byte][]*affix
	anyEdge []*affix
	// allowingInner has, once more, the outer affixes that may allow an inner one.
	allowingInner []*affix
	// reach is the most characters of a word that any of them strips or tests.
	reach int
}

func (c *class) add(a *affix) {
	c.reach = max(c.reach, len(a.condition), utf8.RuneCountInString(a.strip))
	required := a.strip
	if required == "" && len(a.condition) > 0 && a.conditionAt(0).plain != 0 {
		required = string(a.conditionAt(0).plain)
	}
	if required == "" {
		c.anyEdge = append(c.anyEdge, a)
		return
	}
	edge := c.edgeOf(required)
	c.byEdge[edge] = append(c.byEdge[edge], a)
}

// candidates returns the affixes that might fit a word, in two parts.
func (c *class) candidates(word string) [2][]*affix {
	if word == "" || len(c.byEdge) == 0 {
		return [2][]*affix{c.anyEdge}
	}
	return [2][]*affix{c.anyEdge, c.byEdge[c.edgeOf(word)]}
}

// decidingPart returns as much of the class's end of a word as decides which affixes
// fit it. That is one character more than their reach, to show whether any is left.
func (c *class) decidingPart(word string) string {
	rest := word
	for taken := 0; taken <= c.reach && rest != ""; taken++ {
		if c.isPrefix {
			_, size := utf8.DecodeRuneInString(rest)
			rest = rest[size:]
		} else {
			_, size := utf8.DecodeLastRuneInString(rest)
			rest = rest[:len(rest)-size]
		}
	}
	if c.isPrefix {
		return word[:len(word)-len(rest)]
	}
	return word[len(rest):]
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
	chars string
	// plain is the one character, if it is written without brackets, or else 0.
	plain   rune
	negated bool
}

func (c *charClass) matches(r rune) bool {
	if c.plain != 0 {
		return r == c.plain
	}
	return strings.ContainsRune(c.chars, r) != c.negated
}

// parseCondition reads a condition such as "[^aeiou]y". It fails if a bracket is left open.
func parseCondition(text string) (condition []charClass, ok bool) {
	if text == "." { // no condition, which even a fully stripped word meets
		return nil, true
	}
	for text != "" {
		first, size := utf8.DecodeRuneInString(text)
		text = text[size:]
		switch first {
		case '.':
			condition = append(condition, charClass{negated: true})
		case '[':
			inside, rest, isClosed := strings.Cut(text, "]")
			if !isClosed {
				return nil, false
			}
			chars, negated := strings.CutPrefix(inside, "^")
			condition = append(condition, charClass{chars: chars, negated: negated})
			text = rest
		default:
			condition = append(condition, charClass{plain: first})
		}
	}
	return condition, true
}

// canOverhang reports whether Hunspell lets the condition of an outer affix be one character longer
// than the word. Its last two, from the edge inwards, must be a plain one and a dot or a negated class.
func (a *affix) canOverhang() bool {
	size := len(a.condition)
	return size >= 2 && a.conditionAt(size-2).plain != 0 && a.conditionAt(size-1).negated
}

// conditionAt returns what the condition asks of a character, counted from the affix's end of the word.
func (a *affix) conditionAt(i int) *charClass {
	if a.isPrefix {
		return &a.condition[i]
	}
	return &a.condition[len(a.condition)-1-i]
}

// fits reports whether the rule can be applied to a word.
func (a *affix) fits(word string, fullStrip bool) bool {
	hasStrip := strings.HasSuffix(word, a.strip)
	if a.isPrefix {
		hasStrip = strings.HasPrefix(word, a.strip)
	}
	stripsTooMuch := len(word) == len(a.strip) && !fullStrip
	return hasStrip && !stripsTooMuch && a.matches(word)
}

// apply returns a word that the rule fits, with the affix.
func (a *affix) apply(word string) string {
	if a.isPrefix {
		return a.text + word[len(a.strip):]
	}
	return word[:len(word)-len(a.strip)] + a.text
}

// sizeWith returns the size in bytes of what apply would return.
func (a *affix) sizeWith(word string) int { return len(word) - len(a.strip) + len(a.text) }

// matches reports whether the start of a word, or its end for a suffix, meets the condition.
func (a *affix) matches(word string) bool {
	for i := range a.condition {
		var r rune
		var size int
		if a.isPrefix {
			r, size = utf8.DecodeRuneInString(word)
			word = word[size:]
		} else {
			r, size = utf8.DecodeLastRuneInString(word)
			word = word[:len(word)-size]
		}
		if size == 0 {
			return a.mayOverhang && i == len(a.condition)-1
		}
		if !a.conditionAt(i).matches(r) {
			return false
		}
	}
	return true
}
