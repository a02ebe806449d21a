package hunspell

import (
	"cmp"
	"strings"
	"unicode"
)

// maxWordBytes is a size past which package spelling takes no text for a word.
const maxWordBytes = 4096

// A conversionTable is the OCONV table, as a trie of the bytes of its patterns.
type conversionTable struct {
	// next leads from one node to another. The root is node 0.
	next map[edge]int
	// startsPattern has the edges from the root again, since most bytes of a word start no pattern.
	startsPattern [256]bool
	// conversions has an entry for each node at which a pattern ends.
	conversions map[int]conversion
	// rules are the same as they were written, less their anchors.
	rules []conversionRule
}

type conversionRule struct{ pattern, text string }

type edge struct {
	from  int
	label byte
}

// A conversion is what replaces one pattern, by where in a word that stands. An empty text is no replacement.
type conversion struct{ anywhere, atStart, atEnd, whole string }

// replacement returns the text with the narrowest anchors that fit.
func (c conversion) replacement(isAtStart, isAtEnd bool) string {
	switch {
	case isAtStart && isAtEnd:
		return cmp.Or(c.whole, c.atEnd, c.atStart, c.anywhere)
	case isAtStart:
		return cmp.Or(c.atStart, c.anywhere)
	case isAtEnd:
		return cmp.Or(c.atEnd, c.anywhere)
	default:
		return c.anywhere
	}
}

// add enters one conversion. An underscore at an end of the pattern anchors it there, and any other is a space.
func (t *conversionTable) add(pattern, text string) {
	// A letter is converted, as Dutch ĳ is to ij, but not an apostrophe to a prettier one.
	if !strings.ContainsFunc(pattern, unicode.IsLetter) || len(pattern) > maxWordBytes {
		return
	}
	if t.next == nil {
		t.next = map[edge]int{}
		t.conversions = map[int]conversion{}
	}
	pattern, isAtStart := strings.CutPrefix(pattern, "_")
	pattern, isAtEnd := strings.CutSuffix(pattern, "_")
	node := t.insert(strings.ReplaceAll(pattern, "_", " "))
	text = strings.ReplaceAll(text, "_", " ")

	t.rules = append(t.rules, conversionRule{pattern: pattern, text: text})

	c := t.conversions[node]
	switch {
	case isAtStart && isAtEnd:
		c.whole = text
	case isAtStart:
		c.atStart = text
	case isAtEnd:
		c.atEnd = text
	default:
		c.anywhere = text
	}
	t.conversions[node] = c
}

// insert returns the node at which a pattern ends, and makes the way to it.
func (t *conversionTable) insert(pattern string) (node int) {
	t.startsPattern[pattern[0]] = true
	for _, b := range []byte(pattern) {
		e := edge{from: node, label: b}
		if t.next[e] == 0 {
			t.next[e] = len(t.next) + 1
		}
		node = t.next[e]
	}
	return node
}

// longestMatch returns the longest pattern that text starts with, by its size, which is 0 if there is none.
func (t *conversionTable) longestMatch(text string) (match conversion, size, steps int) {
	node := 0
	for i := range len(text) {
		steps++
		node = t.next[edge{from: node, label: text[i]}]
		if node == 0 {
			break
		}
		if c, ok := t.conversions[node]; ok {
			match = c
			size = i + 1
		}
	}
	return match, size, steps
}

// convert returns a word as the table writes it, and the steps that this took. A
// word that passes maxWordBytes, before or after, is cut one byte past that.
func (t *conversionTable) convert(word string) (converted string, steps int) {
	if t.next == nil || len(word) > maxWordBytes {
		return cutIfTooLong(word), 0
	}
	var result strings.Builder
	copiedTo := 0
	for i := 0; i < len(word) && result.Len() <= maxWordBytes; i++ {
		if i < copiedTo || !t.startsPattern[word[i]] {
			continue
		}
		match, size, matchSteps := t.longestMatch(word[i:])
		steps += matchSteps
		// As in Hunspell, a shorter pattern is not tried when the anchors of the longest do not fit.
		if text := match.replacement(i == 0, i+size == len(word)); text != "" {
			result.WriteString(word[copiedTo:i])
			result.WriteString(cutIfTooLong(text))
			copiedTo = i + size
		}
	}
	if copiedTo == 0 {
		return word, steps
	}
	result.WriteString(word[copiedTo:])
	return cutIfTooLong(result.String()), steps
}

// cutIfTooLong returns a word, or just enough of it to show that it is too long. That is a copy, which frees the rest.
func cutIfTooLong(word string) string {
	if len(word) <= maxWordBytes {
		return word
	}
	return strings.Clone(word[:maxWordBytes+1])
}

// Written returns a word form as a text would have it. One that is too long to be a word is cut, but stays too long.
func (f *AffixFile) Written(form Form) string {
	written, _ := f.output.convert(form.Text())
	return written
}
