package shape

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/wordladder/wordladder/dictionaries/spelling"
)

const (
	// separators are tried in this order. The commonest in running text come last.
	separators = "\t;,|:="
	// maxTitleLines bounds the block of lines that can be a title.
	maxTitleLines = 20
)

var errNoCounts = errors.New("--input-format counts wants a word and a plain number on each line")

// A reader emits the entries of a list whose shape is settled.
type reader func() error

func (p *parser) chooseReader() (reader, error) {
	text := sample(p.text)
	switch p.Format {
	case "":
		return p.detect(text)
	case Lines, Definitions:
		p.numbered = isNumbered(slices.Collect(p.content(text)))
		if p.Format == Lines {
			return p.readLines, nil
		}
		return p.readDefinitions, nil
	case Words:
		return p.readWords, nil
	case Hunspell:
		return p.readHunspell, nil
	case CMUdict:
		return p.readCMUdict, nil
	case Counts:
		read, err := p.detectTable(text, separators+" ")
		if read == nil && err == nil {
			err = errNoCounts
		}
		return read, err
	case TSV:
		return p.forcedTable(text, "\t")
	case CSV:
		return p.forcedTable(text, ",;\t|")
	default:
		return nil, fmt.Errorf("unknown format %q", p.Format)
	}
}

func (p *parser) detect(text string) (reader, error) {
	all := slices.Collect(p.content(text))
	body := all[titleBlock(all):]
	switch {
	case len(all) == 0:
		return p.readLines, nil
	case share(all, isCMUdictLine) > 0.8:
		return p.readCMUdict, nil
	case p.looksLikeHunspell(all):
		return p.readHunspell, nil
	case p.Column == "" && (p.looksLikeManyWords(body) || isPythonList(sample(p.text[p.preamble():]))):
		return p.readWords, nil
	}
	if read, err := p.detectTable(text, separators); read != nil || err != nil {
		return read, err
	}
	if !p.numbered && isNumbered(body) && !isHeaderRow(strings.Fields(body[0].text)) {
		p.numbered = true
		return p.detect(text)
	}
	if read, err := p.detectTable(text, " "); read != nil || err != nil {
		return read, err
	}
	isPhrase := func(l line) bool { return strings.ContainsFunc(withoutRemark(l.text), unicode.IsSpace) }
	switch {
	case share(body, isPhrase) <= 0.75:
		return p.readLines, nil
	case p.looksLikeDefinitions(body):
		return p.readDefinitions, nil
	}
	return nil, errors.New("its lines hold several words each; add --input-format words to take them all, " +
		"definitions to take the first, or lines to skip phrases")
}

// titleBlock returns how many of the first lines stand apart, as a title does:
// above a gap, or as prose above a row of many cells. They may yet prove to be entries.
func titleBlock(lines []line) int {
	for i := 1; i < min(len(lines), maxTitleLines); i++ {
		if lines[i].number > lines[i-1].number+1 {
			if i <= len(lines)-i || hasSpace(lines[0].text) && len(lines[i].text) > len(lines[0].text) {
				return i
			}
			break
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
		return label != "" && (!isNumber(label) || strings.HasPrefix(rest, ". ") || strings.HasPrefix(rest, ")"))
	})
	return punctuated > 0.5 || len(labels)*2 > len(lines) && sequenceOf(labels).countsRows()
}

// isWordlike is looser than the spelling rules, so that a list with many
// hyphens or apostrophes is still seen for what it is.
func (p *parser) isWordlike(text string) bool {
	if _, _, err := p.Speller.Word(text); err == nil {
		return true
	}
	return strings.ContainsFunc(text, unicode.IsLetter) && !strings.ContainsFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune(separators, r)
	})
}

// looksLikeManyWords is true only on evidence that no column or first word is special.
func (p *parser) looksLikeManyWords(lines []line) bool {
	split := p.wordSplitter(lines).all
	var words []string
	for i, l := range lines {
		row := split(l.text)
		if len(row) < 2 && (i == 0 || i < len(lines)-1) {
			return false
		}
		words = append(words, row...)
	}
	wordlike := share(words, p.isWordlike)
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
