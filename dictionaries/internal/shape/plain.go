package shape

import (
	"iter"
	"strings"
	"unicode"
)

// skipTitles notes the lines at the top that isTitle accepts, and returns the number of the last.
func (d *detector) skipTitles(isTitle func(line) bool) (last int) {
	for l := range d.contentLines(d.text, new(int)) {
		if len(d.notes) >= maxTitleLines || !isTitle(l) {
			break
		}
		d.notes, last = append(d.notes, l.is("a title")), l.number
	}
	return last
}

// eachLine is the layout in which find gives the one entry of each line below the titles.
func (d *detector) eachLine(description string, titles int, find func(line) string) (*Layout, error) {
	return d.withoutColumns(description, func(r *reading) {
		for l := range d.contentLines(d.text, &r.Comments) {
			if l.number > titles && !r.add(Entry{Text: find(l), Line: l.number}) {
				return
			}
		}
	})
}

// sampleBody returns sample lines from below any title block, and a test for
// being in that block.
func (d *detector) sampleBody() (body []line, inBlock func(line) bool) {
	all := d.sampleLines()
	body = all[titleBlock(all):]
	return body, func(l line) bool { return len(body) > 0 && l.number < body[0].number }
}

// lines is one entry a line.
func (d *detector) lines() (*Layout, error) {
	if first, ok := d.soleHeader(); ok {
		return d.tableLayout(table{separator: '\t', columns: columns{number: -1}, header: first, firstLine: first.number + 1}), nil
	}
	_, inBlock := d.sampleBody()
	titles := d.skipTitles(func(l line) bool { return inBlock(l) && !d.isWordlike(unquote(withoutRemark(l.text))) })
	return d.eachLine("one word a line", titles, func(l line) string {
		if l.text[0] == '"' && !d.allows('"') {
			l.text = unquote(l.text)
		}
		return withoutRemark(l.text)
	})
}

// soleHeader finds the header of a table with one column. In any other file a
// first line of "word" is an entry.
func (d *detector) soleHeader() (row, bool) {
	if d.Format == Lines || d.numbered {
		return row{}, false
	}
	for _, l := range d.sampleLines() {
		name := unquote(l.text)
		if d.Column == "" && d.isTabular() && isWordHeading(name) || strings.EqualFold(name, d.Column) {
			return row{l, []string{name}}, true
		}
		if d.isWordlike(name) {
			break
		}
	}
	return row{}, false
}

func (d *detector) isTabular() bool {
	return d.Format == CSV || d.Format == TSV || d.extension() == ".csv" || d.extension() == ".tsv"
}

// words is many entries a line.
func (d *detector) words() (*Layout, error) {
	body, inBlock := d.sampleBody()
	split := d.wordSplitter(body)
	titles := d.skipTitles(func(l line) bool {
		return d.Format != Words && inBlock(l) && !d.looksLikeManyWords(append([]line{l}, body...))
	})
	return d.withoutColumns("many words a line", func(r *reading) {
		for l := range d.contentLines(d.text, &r.Comments) {
			for word := range split(l.text) {
				if l.number > titles && !r.add(Entry{Text: word, Line: l.number}) {
					return
				}
			}
		}
	})
}

// wordSplitter splits at punctuation if the lines have any, so that a phrase
// between two commas stays a phrase, and otherwise at spaces.
func (d *detector) wordSplitter(lines []line) func(text string) iter.Seq[string] {
	isSeparator := func(r rune) bool {
		return !unicode.IsLetter(r) && strings.ContainsRune(",;|\t、，", r) && !d.allows(r)
	}
	if share(lines, func(l line) bool { return strings.ContainsFunc(l.text, isSeparator) }) < 0.5 {
		isSeparator = unicode.IsSpace
	}
	return func(text string) iter.Seq[string] {
		return func(yield func(string) bool) {
			// A label, as in "Pets: cat, dog", keeps its colon and so is reported as skipped.
			if label, rest, found := strings.Cut(text, ": "); found && !strings.ContainsFunc(label, isSeparator) {
				if text = rest; !yield(label + ":") {
					return
				}
			}
			for word := range strings.FieldsFuncSeq(text, isSeparator) {
				if word = d.unwrapLiteral(trim(word)); word != "" && !yield(word) {
					return
				}
			}
		}
	}
}

// unwrapLiteral takes off the quotation marks and brackets of a list such as ['cat', 'dog'].
func (d *detector) unwrapLiteral(word string) string {
	if (strings.HasPrefix(word, "[") || strings.HasSuffix(word, "]")) && !d.allows('[') && !d.allows(']') {
		word = trim(strings.Trim(word, "[]"))
	}
	if last := len(word) - 1; last > 0 && word[0] == '\'' && word[last] == '\'' {
		return word[1:last]
	}
	return unquote(word)
}
