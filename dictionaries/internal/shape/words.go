package shape

import (
	"iter"
	"slices"
	"strings"
	"unicode"

	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// looksLikeManyWords reports whether the lines hold many entries each. That
// takes evidence that no column or first word is special.
func (d *detector) looksLikeManyWords(lines []line) bool {
	split := d.wordSplitter(lines)
	var words []string
	for i, l := range lines {
		lineWords := slices.Collect(split(l.text))
		mayBeShort := i > 0 && i == len(lines)-1
		if len(lineWords) < 2 && !mayBeShort {
			return false
		}
		for _, word := range lineWords {
			words = append(words, spelling.Visible(withoutAttachedNumber(d.Speller, word)))
		}
	}
	wordlike := fraction(words, d.isWordlike)
	if len(lines) == 1 {
		isDefinition := headwordMark(lines) != "" && !strings.Contains(lines[0].text, ",")
		isHeader := len(words) <= 6 && isHeaderRow(words)
		return wordlike > 0.5 && !isDefinition && !isHeader
	}
	distinct := distinctFraction(words)
	if wordlike < 0.98 || distinct < 0.9 || isHeaderRow(slices.Collect(split(lines[0].text))) {
		return false
	}
	isSorted := len(words) > 3 && slices.IsSorted(words)
	length := spelling.Count(words[0])
	hasOneLength := len(words) > 2*len(lines) &&
		every(words, func(word string) bool { return spelling.Count(word) == length })
	hasLongLines := len(words) >= 8*len(lines) && distinct > 0.98
	return isSorted || hasOneLength || hasLongLines
}

// wordsLayout returns the layout with many entries a line.
func (d *detector) wordsLayout() (*Layout, error) {
	body := d.sampleBody()
	split := d.wordSplitter(body)
	lastTitle := d.noteTitles(func(l line) bool {
		return d.Format != Words && l.isAbove(body) && !d.looksLikeManyWords(append([]line{l}, body...))
	})
	return d.layoutWithoutColumns("many words a line", func(p *pass) {
		for l := range d.contentLines(d.text, &p.Comments) {
			if l.number <= lastTitle {
				continue
			}
			entriesAbove := p.entries
			for word := range split(l.text) {
				if !p.add(Entry{Text: word, Line: l.number}) {
					return
				}
			}
			if p.entries == entriesAbove {
				p.passOver(EmptyRow, 1)
			}
		}
	})
}

// wordSplitter returns a function that yields the words of a line. It splits at punctuation
// if the lines have any, so that a phrase between two commas stays a phrase, and otherwise at spaces.
func (d *detector) wordSplitter(lines []line) func(text string) iter.Seq[string] {
	isSeparator := func(r rune) bool {
		return !unicode.IsLetter(r) && strings.ContainsRune(",;|\t、，", r) && !d.allows(r)
	}
	if fraction(lines, func(l line) bool { return strings.ContainsFunc(l.text, isSeparator) }) < 0.5 {
		isSeparator = unicode.IsSpace
	}
	return func(text string) iter.Seq[string] { return d.splitWords(text, isSeparator) }
}

func (d *detector) splitWords(text string, isSeparator func(rune) bool) iter.Seq[string] {
	return func(yield func(string) bool) {
		list := text
		// A label, as in "Pets: cat, dog", keeps its colon and so is reported as skipped.
		if label, rest, found := strings.Cut(text, ": "); found && !strings.ContainsFunc(label, isSeparator) {
			if !yield(label + ":") {
				return
			}
			list = rest
		}
		for field := range strings.FieldsFuncSeq(list, isSeparator) {
			word := d.unwrapLiteral(trim(field))
			if word != "" && !yield(word) {
				return
			}
		}
	}
}

// unwrapLiteral takes off the quotation marks and brackets of a list such as ['cat', 'dog'].
func (d *detector) unwrapLiteral(word string) string {
	hasBracket := strings.HasPrefix(word, "[") || strings.HasSuffix(word, "]")
	if hasBracket && !d.allows('[') && !d.allows(']') {
		word = trim(strings.Trim(word, "[]"))
	}
	if isEnclosedBy(word, '\'') {
		return word[1 : len(word)-1]
	}
	return unquote(word)
}
