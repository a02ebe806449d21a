package shape

import (
	"slices"
	"strings"
	"unicode"
)

// A splitter passes the entries of one line to yield, until that returns false.
type splitter func(text string, yield func(entry string) bool)

func (split splitter) all(text string) (entries []string) {
	split(text, func(entry string) bool {
		entries = append(entries, entry)
		return true
	})
	return entries
}

// one makes a splitter of a function that finds a line's only entry.
func one(find func(string) string) splitter {
	return func(text string, yield func(string) bool) { yield(find(text)) }
}

// readEntries emits the entries of each line. Lines at the top that isTitle
// accepts are noted instead.
func (p *parser) readEntries(description string, isTitle func(line) bool, split splitter) error {
	err := p.withoutColumns(description)
	number, titles := 0, 0
	emit := func(text string) bool {
		err = p.emit(Entry{Text: text, Line: number})
		return err == nil
	}
	for l := range p.content(p.text) {
		switch {
		case err != nil:
			return err
		case titles < maxTitleLines && isTitle(l):
			p.noteLine(l, "a title")
			titles++
		case p.wrapped && l.indented:
			number = l.number
			emit(" " + l.text) // the space keeps even a lone word from being taken as one
		default:
			number, titles = l.number, maxTitleLines
			split(l.text, emit)
		}
	}
	return err
}

// sampleBody returns sample lines from below any title block, and a test for
// being in that block.
func (p *parser) sampleBody() (body []line, inBlock func(line) bool) {
	all := slices.Collect(p.content(sample(p.text)))
	body = all[titleBlock(all):]
	return body, func(l line) bool { return len(body) > 0 && l.number < body[0].number }
}

// readLines reads one entry a line.
func (p *parser) readLines() error {
	if first, ok := p.soleHeader(); ok {
		return p.readTable(table{separator: '\t', columns: columns{number: -1}, header: first, firstLine: first.number + 1})
	}
	_, inBlock := p.sampleBody()
	isTitle := func(l line) bool { return inBlock(l) && !p.isWordlike(unquote(withoutRemark(l.text))) }
	return p.readEntries("one word a line", isTitle, one(func(text string) string {
		if text[0] == '"' && !p.allows('"') {
			text = unquote(text)
		}
		return withoutRemark(text)
	}))
}

// soleHeader finds the header of a table with one column. In any other file a
// first line of "word" is an entry.
func (p *parser) soleHeader() (row, bool) {
	if p.Format == Lines || p.numbered {
		return row{}, false
	}
	tabular := p.Format == CSV || p.Format == TSV || p.extension() == ".csv" || p.extension() == ".tsv"
	for l := range p.content(sample(p.text)) {
		name := unquote(l.text)
		if p.Column == "" && tabular && isWordHeading(name) || strings.EqualFold(name, p.Column) {
			return row{l, []string{name}}, true
		}
		if p.isWordlike(name) {
			break
		}
	}
	return row{}, false
}

// readWords reads many entries a line.
func (p *parser) readWords() error {
	body, inBlock := p.sampleBody()
	split := p.wordSplitter(body)
	isTitle := func(l line) bool { return inBlock(l) && !p.looksLikeManyWords(append([]line{l}, body...)) }
	if p.Format == Words || len(body) > 0 && strings.HasPrefix(body[0].text, "[") {
		isTitle = never
	}
	return p.readEntries("many words a line", isTitle, split)
}

// wordSplitter splits at punctuation if the lines have any, so that a phrase
// between two commas stays a phrase, and otherwise at spaces.
func (p *parser) wordSplitter(lines []line) splitter {
	isSeparator := func(r rune) bool { return strings.ContainsRune(",;|\t、，", r) && !p.allows(r) }
	if share(lines, func(l line) bool { return strings.ContainsFunc(l.text, isSeparator) }) < 0.5 {
		isSeparator = unicode.IsSpace
	}
	return func(text string, yield func(string) bool) {
		// A label, as in "Pets: cat, dog", keeps its colon and so is reported as skipped.
		if label, rest, found := strings.Cut(text, ": "); found && !strings.ContainsFunc(label, isSeparator) {
			if text = rest; !yield(label + ":") {
				return
			}
		}
		for word := range strings.FieldsFuncSeq(text, isSeparator) {
			if word = p.unwrapLiteral(trim(word)); word != "" && !yield(word) {
				return
			}
		}
	}
}

// unwrapLiteral takes off the quotation marks and brackets of a list such as ['cat', 'dog'].
func (p *parser) unwrapLiteral(word string) string {
	if !p.allows('[') && !p.allows(']') {
		word = trim(strings.Trim(word, "[]"))
	}
	if last := len(word) - 1; last > 0 && word[0] == '\'' && word[last] == '\'' {
		return word[1:last]
	}
	return unquote(word)
}
