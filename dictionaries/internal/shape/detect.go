package shape

import (
	"errors"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/wordladder/wordladder/dictionaries/internal/literal"
	"github.com/wordladder/wordladder/dictionaries/internal/number"
	"github.com/wordladder/wordladder/dictionaries/spelling"
)

const (
	// separators are tried in this order. The commonest in running text come last.
	separators = "\t;,|:="
	// maxTitleLines bounds the block of lines that can be a title.
	maxTitleLines = 20
)

var errNoCounts = errors.New("--input-format counts wants a word and a plain number on each line")

// A detector decides the layout of one list.
type detector struct {
	Options
	syntax
	text, sample string
	notes        []string
}

// Detect works out the layout of a list.
func Detect(text string, options Options) (*Layout, error) {
	d := &detector{Options: options, syntax: syntax{allow: options.Speller.Rules().Allow}, text: unifyLineEnds(text)}
	layout, err := d.decide()
	if err != nil {
		return nil, err
	}
	layout.notes = d.notes
	return layout, nil
}

func (d *detector) decide() (*Layout, error) {
	start := trim(d.text[d.preamble():])
	switch {
	case d.Extract != nil:
		return d.extracted(), nil
	case isMarkup(start):
		return nil, errors.New("it is a web page or XML, not a word list; save the list itself as plain text, or pick its words with --extract")
	case d.Format == JSON || d.Format == JSONLines || d.Format == "" && d.looksLikeJSON(start):
		return d.json()
	}
	d.text = unifyUnicodeLineEnds(d.text)
	d.sample = sample(d.text)
	if d.Stimuli && d.Column == "" {
		d.Column = d.stimulusHeading()
	}
	if separator, sepLine, rest := cutSepLine(d.text); separator != 0 && d.Format != Lines {
		d.notes = append(d.notes, sepLine.is("the name of the separator"))
		d.text = rest
		d.sample = sample(rest)
		return d.forcedTable(string(separator))
	}
	switch d.Format {
	case Lines:
		d.numbered = isNumbered(d.sampleLines())
		return d.lines()
	case Definitions:
		d.numbered = isNumbered(d.sampleLines())
		return d.definitions()
	case Words:
		return d.words()
	case Hunspell:
		return d.hunspell()
	case CMUdict:
		return d.cmudict()
	case Counts:
		if layout, err := d.table(separators + " "); layout != nil || err != nil {
			return layout, err
		}
		return nil, errNoCounts
	case TSV:
		return d.forcedTable("\t")
	case CSV:
		return d.forcedTable(",;\t|")
	}
	return d.guess()
}

func isMarkup(text string) bool {
	start := strings.ToLower(text[:min(len(text), 10)])
	return slices.ContainsFunc([]string{"<!doctype", "<html", "<head", "<!--", "<?xml"}, func(tag string) bool { return strings.HasPrefix(start, tag) })
}

func (d *detector) guess() (*Layout, error) {
	all := d.sampleLines()
	body := all[titleBlock(all):]
	switch {
	case len(all) == 0:
		return d.lines()
	case d.looksLikeSourceCode():
		arrays, _ := literal.FindArrays(d.text)
		return d.sourceCode(arrays)
	case share(all, isCMUdictLine) > 0.8:
		return d.cmudict()
	case d.looksLikeHunspell(all):
		return d.hunspell()
	case d.Column == "" && d.looksLikeManyWords(body):
		return d.words()
	}
	if layout, err := d.table(separators); layout != nil || err != nil {
		return layout, err
	}
	if !d.numbered && isNumbered(body) && !isHeaderRow(strings.Fields(body[0].text)) {
		d.numbered = true
		return d.guess()
	}
	if layout, err := d.table(" "); layout != nil || err != nil {
		return layout, err
	}
	isPhrase := func(l line) bool { return strings.ContainsFunc(withoutRemark(l.text), unicode.IsSpace) }
	switch {
	case share(body, isPhrase) <= 0.75:
		return d.lines()
	case d.looksLikeDefinitions(body):
		return d.definitions()
	}
	return nil, errors.New("its lines hold several words each; add --input-format words to take them all, " +
		"definitions to take the first, or lines to skip phrases, or pick the words with --extract")
}

// withoutColumns refuses to ignore an option that the shape has no use for.
func (d *detector) withoutColumns(description string, read func(*reading)) (*Layout, error) {
	if d.numbered {
		description += ", numbered"
	}
	if d.CountColumn != "" && d.CountColumn != NoColumn {
		return nil, errors.New("it has no columns for --count-column to choose from")
	}
	if d.Column != "" && d.Column != "1" {
		return nil, errors.New("it has no columns for --column to choose from")
	}
	return &Layout{Description: description, read: read}, nil
}

func (d *detector) extension() string {
	return path.Ext(strings.TrimSuffix(strings.ToLower(d.Name), ".gz"))
}

// titleBlock returns how many of the first lines stand apart, as a title does:
// above a gap, or as prose above a row of many cells. They may yet prove to be entries.
func titleBlock(lines []line) int {
	if i := linesAboveGap(lines); i > 0 {
		if i <= len(lines)-i || hasSpace(lines[0].text) && len(lines[i].text) > len(lines[0].text) {
			return i
		}
	}
	if len(lines) < 2 {
		return 0
	}
	cells := func(l line) []string {
		return strings.FieldsFunc(l.text, func(r rune) bool { return strings.ContainsRune(",;|\t", r) })
	}
	top := cells(lines[0])
	if len(top) > 0 && len(cells(lines[1])) > len(top)+1 && hasSpace(top[0]) || len(top) == 1 && strings.HasSuffix(top[0], ":") {
		return 1
	}
	return 0
}

func isNumbered(lines []line) bool {
	var labels []string
	punctuated := share(lines, func(l line) bool {
		label, _ := cutNumbering(l.text)
		if label != "" {
			labels = append(labels, label)
		}
		rest := l.text[len(label):]
		return label != "" && (!number.Is(label) || strings.HasPrefix(rest, ". ") || strings.HasPrefix(rest, ")"))
	})
	return punctuated > 0.5 || len(labels)*2 > len(lines) && number.SequenceOf(labels).CountsRows()
}

// isWordlike is looser than the spelling rules, so that a list with many
// hyphens or apostrophes is still seen for what it is.
func (d *detector) isWordlike(text string) bool {
	if _, _, err := d.Speller.Word(text); err == nil {
		return true
	}
	return strings.ContainsFunc(text, unicode.IsLetter) && !strings.ContainsFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune(separators, r)
	})
}

// looksLikeManyWords is true only on evidence that no column or first word is special.
func (d *detector) looksLikeManyWords(lines []line) bool {
	splitter := d.wordSplitter(lines)
	split := func(text string) []string { return slices.Collect(splitter(text)) }
	var words []string
	for i, l := range lines {
		row := split(l.text)
		if len(row) < 2 && (i == 0 || i < len(lines)-1) {
			return false
		}
		words = append(words, row...)
	}
	wordlike := share(words, d.isWordlike)
	if len(lines) == 1 {
		defines := headwordMark(lines) != "" && !strings.Contains(lines[0].text, ",")
		return wordlike > 0.5 && !defines && (len(words) > 6 || !isHeaderRow(words))
	}
	distinct := distinctShare(words)
	if wordlike < 0.98 || distinct < 0.9 || isHeaderRow(split(lines[0].text)) {
		return false
	}
	oneLength := share(words, func(w string) bool { return spelling.Count(w) == spelling.Count(words[0]) }) == 1
	long := len(words) >= 8*len(lines) && distinct > 0.98
	return len(words) > 3 && slices.IsSorted(words) || oneLength && len(words) > 2*len(lines) || long
}
