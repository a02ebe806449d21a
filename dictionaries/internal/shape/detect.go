package shape

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/wordladder/wordladder/dictionaries/internal/number"
)

// separators are tried in this order. The commonest in running text come last.
const separators = "\t;,|:="

// csvSeparators are those of a file that is known to be CSV.
const csvSeparators = ",;\t|"

var (
	errNoCounts = errors.New("--input-format counts wants a word and a plain number on each line")
	errMarkup   = errors.New("it is a web page or XML, not a word list; " +
		"save the list itself as plain text, or pick its words with --extract")
	errSeveralWords = errors.New("its lines hold several words each; add --input-format words to take them all, " +
		"definitions to take the first, or lines to skip phrases, or pick the words with --extract")
)

// A detector decides the layout of one list.
type detector struct {
	Options
	syntax
	text string
	// sample is the part of the text from which the layout is decided.
	sample string
	// found has the notes so far, and the lines that they tell of.
	found Summary
	// isTrial is set if it looks for pronunciations that nobody asked for.
	isTrial bool
}

// Detect works out the layout of a list.
func Detect(text string, options Options) (*Layout, error) {
	d := &detector{
		Options: options,
		syntax:  syntax{allow: options.Speller.Rules().Allow},
		text:    unifyLineEnds(text),
	}
	var skipped string
	if d.SkipLines > 0 {
		skipped, d.text = cutLines(d.text, d.SkipLines)
	}
	layout, err := d.decideWithSounds()
	if err != nil {
		return nil, err
	}
	if layout.IsHunspell && findCountLine(d.sampleLines()) >= 0 {
		d.found.passOver(Header, 1)
	}
	if !layout.IsHunspell && d.Extract == nil {
		layout.speller = d.Speller
	}
	layout.found = d.found
	layout.skipped = skipped
	return layout, nil
}

// decideWithSounds is decide, with a check that the list has the pronunciations that are wanted.
// If none are, it sees whether there are some.
func (d *detector) decideWithSounds() (*Layout, error) {
	layout, err := d.decide()
	isEmpty := trim(d.text[d.preambleSize():]) == ""
	if d.Sounds && err == nil && layout.Notation == NoSounds && !isEmpty {
		return nil, ErrNoSounds
	}
	if d.Sounds || d.Stimuli || d.Frequencies || !d.sampleHasSounds() {
		return layout, err
	}
	if err != nil {
		return nil, fmt.Errorf("%w (it seems to have pronunciations, which --sounds reads)", err)
	}
	layout.HasUnreadSounds = true
	return layout, nil
}

// decide returns the layout that the options or the start of the text settle, or else a guess.
func (d *detector) decide() (*Layout, error) {
	if d.Extract != nil {
		return d.extractLayout()
	}
	start := trim(d.text[d.preambleSize():])
	if isMarkup(start) {
		return nil, errMarkup
	}
	if d.isJSON(start) {
		return d.jsonLayout()
	}

	d.text = unifyUnicodeLineEnds(d.text)
	d.sample = sampleOf(d.text)
	if d.Stimuli && d.Column == "" {
		d.Column = d.stimulusHeading()
	}
	if separator, sepLine, rest := cutSepLine(d.text); separator != 0 && d.Format != Lines {
		d.found.note(sepLine, Header, "the name of the separator")
		d.text = rest
		d.sample = sampleOf(rest)
		return d.tableOrLines(string(separator))
	}
	if d.Sounds && start != "" {
		return d.soundLayout()
	}

	switch d.Format {
	case Lines:
		d.numbered = isNumbered(d.sampleLines())
		return d.linesLayout()
	case Definitions:
		d.numbered = isNumbered(d.sampleLines())
		return d.definitionsLayout()
	case Words:
		return d.wordsLayout()
	case Hunspell:
		return d.hunspellLayout()
	case CMUdict:
		return d.cmudictLayout()
	case Counts:
		if layout, err := d.findTable(separators + " "); layout != nil || err != nil {
			return layout, err
		}
		return nil, errNoCounts
	case TSV:
		return d.tableOrLines("\t")
	case CSV:
		return d.tableOrLines(csvSeparators)
	}
	return d.guess()
}

func isMarkup(text string) bool {
	start := strings.ToLower(text[:min(len(text), 10)])
	tags := []string{"<!doctype", "<html", "<head", "<!--", "<?xml"}
	hasKnownTag := slices.ContainsFunc(tags, func(tag string) bool { return strings.HasPrefix(start, tag) })
	return hasKnownTag || isElement(text)
}

// isElement reports whether text starts with a tag and ends with one that closes it.
// A list of tokens may run from <s> to </s>, which mark a sentence.
func isElement(text string) bool {
	rest, found := strings.CutPrefix(text, "<")
	end := strings.IndexAny(rest, "> \n")
	if !found || end <= 0 {
		return false
	}
	name := rest[:end]
	return name != "s" && strings.HasSuffix(text, "</"+name+">")
}

// guess returns the layout that has what the user named, or else the one that the sample looks like.
func (d *detector) guess() (*Layout, error) {
	if arrays := d.namedArrays(); len(arrays) > 0 {
		return d.namedArraysLayout(arrays)
	}
	if d.looksLikeSourceCode() {
		return d.sourceCodeOrTable()
	}
	if d.columnNumber() < 2 && d.looksLikeOutline() {
		return d.outlineLayout()
	}
	if separator := d.separatorOfNamedHeader(separators + " "); separator != "" {
		return d.tableOrLines(separator)
	}
	if separator := d.separatorOfHashRows(); separator != "" {
		return d.tableOrLines(separator)
	}
	return d.guessFromLines()
}

// guessFromLines tries each shape on the sample's lines, from the most distinctive to the least.
func (d *detector) guessFromLines() (*Layout, error) {
	lines := d.sampleLines()
	body := lines[titleBlockSize(lines):]
	mayLackColumns := d.columnNumber() < 2
	switch {
	case len(lines) == 0:
		return d.linesLayout()
	case d.Stimuli && slices.ContainsFunc(lines, d.hasSoundQuery):
		return d.tableOrLines(csvSeparators) // since spaces separate phonemes, and not columns
	case mayLackColumns && fraction(lines, isCMUdictLine) > 0.8:
		return d.cmudictLayout()
	case mayLackColumns && d.looksLikeJoinedCounts(lines):
		return d.joinedCountsLayout()
	case mayLackColumns && d.looksLikeHunspell(lines):
		return d.hunspellLayout()
	case d.Column == "" && d.looksLikeManyWords(body):
		return d.wordsLayout()
	}
	if layout, err := d.findTable(separators); layout != nil || err != nil {
		return layout, err
	}
	if !d.numbered && isNumbered(body) && !isHeaderRow(strings.Fields(body[0].text)) {
		d.numbered = true
		return d.guessFromLines()
	}
	if layout, err := d.findTable(" "); layout != nil || err != nil {
		return layout, err
	}
	isPhrase := func(l line) bool { return strings.ContainsFunc(withoutRemark(l.text), unicode.IsSpace) }
	if fraction(body, isPhrase) <= 0.75 {
		return d.linesLayout()
	}
	if d.looksLikeDefinitions(body) {
		return d.definitionsLayout()
	}
	return nil, errSeveralWords
}

// layoutWithoutColumns returns the layout of a shape that has no columns. It
// refuses an option that chooses one, which would otherwise be ignored.
func (d *detector) layoutWithoutColumns(description string, read func(*pass)) (*Layout, error) {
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

// extension returns that of the file's name, in lower case and before any ".gz".
func (d *detector) extension() string {
	return path.Ext(strings.TrimSuffix(strings.ToLower(d.Name), ".gz"))
}

// isNumbered reports whether most lines start with a bullet or with their own number.
func isNumbered(lines []line) bool {
	var labels []string
	punctuated := 0
	for _, l := range lines {
		label, _ := cutNumbering(l.text)
		if label == "" {
			continue
		}
		labels = append(labels, label)
		rest := l.text[len(label):]
		if !number.Is(label) || strings.HasPrefix(rest, ". ") || strings.HasPrefix(rest, ")") {
			punctuated++
		}
	}
	if 2*punctuated > len(lines) {
		return true
	}
	// Bare numbers could be counts, unless they go up in ones.
	return 2*len(labels) > len(lines) && number.SequenceOf(labels).CountsRows()
}

// isWordlike reports whether text could be meant as a word. It is looser than the spelling
// rules, so that a list with many hyphens or apostrophes is still seen for what it is.
func (d *detector) isWordlike(text string) bool {
	if isWord(d.Speller, text) || d.isSoundQuery(text) {
		return true
	}
	isBreak := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(separators, r) }
	return strings.ContainsFunc(text, unicode.IsLetter) && !strings.ContainsFunc(text, isBreak)
}
