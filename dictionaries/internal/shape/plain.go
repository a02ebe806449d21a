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
	if p.Format == Words {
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
		for word := range strings.FieldsFuncSeq(text, isSeparator) {
			if word = unquote(trim(word)); word != "" && !yield(word) {
				return
			}
		}
	}
}

// readDefinitions reads the first word of each line.
func (p *parser) readDefinitions() error {
	body, inBlock := p.sampleBody()
	style := func(l line) [2]bool {
		head, _ := cutHeadword(l.text)
		return [2]bool{isUpper(head), head == strings.ToLower(head)}
	}
	// A title is set apart, or is the only line with its kind of capitals.
	isTitle := func(l line) bool {
		alike := share(body, func(other line) bool { return other.number != l.number && style(other) == style(l) })
		_, rest := cutHeadword(l.text)
		return len(body) > 1 && (alike == 0 && !style(l)[1] || inBlock(l) && (alike < 0.5 || isUpper(rest)))
	}
	// Where a dash or a colon ends the headword, what comes before it may be a phrase.
	cut := cutHeadword
	for _, mark := range []string{" - ", " – ", " — ", ": ", " = "} {
		if share(body, func(l line) bool { return strings.HasPrefix(l.text[len(firstWord(l.text)):], mark) }) > 0.5 {
			cut = func(text string) (string, string) {
				head, rest, _ := strings.Cut(text, mark)
				return trim(head), rest
			}
		}
	}
	return p.readEntries("a word and its definition", isTitle, one(func(text string) string {
		head, _ := cut(text)
		return head
	}))
}

func firstWord(text string) string {
	head, _ := cutHeadword(text)
	return head
}

func cutHeadword(text string) (head, rest string) {
	end := strings.IndexFunc(text, func(r rune) bool { return unicode.IsSpace(r) || r == ':' || r == ',' })
	if end < 0 {
		return text, ""
	}
	return text[:end], trim(text[end:])
}
