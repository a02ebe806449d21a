// Package shape works out how a word list is laid out, and finds its entries.
//
// The shape is decided once, from a sample of the whole file, and then holds
// for every line. Where two readings are equally good it is an error that
// names the option which settles the matter.
package shape

import (
	"errors"
	"fmt"
	"path"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// A Format names a shape. The empty one asks for detection.
type Format string

// The formats, which package dictionaries documents.
const (
	Lines       Format = "lines"
	Words       Format = "words"
	Definitions Format = "definitions"
	Counts      Format = "counts"
	CSV         Format = "csv"
	TSV         Format = "tsv"
	JSON        Format = "json"
	JSONLines   Format = "jsonl"
	Hunspell    Format = "hunspell"
	CMUdict     Format = "cmudict"
)

// NoColumn is the count column that says to use none.
const NoColumn = "none"

// Options settle what detection cannot.
type Options struct {
	Format Format
	// Name is the file's name, whose extension is a weak hint.
	Name                string
	Column, CountColumn string
	// IgnoreCounts is for callers that have no use for them.
	IgnoreCounts bool
	// Decimal is the mark before a fraction, if it is known.
	Decimal Decimal
	Speller *spelling.Speller
}

// An Entry is text that stands where a word should.
type Entry struct {
	Text   string
	Number Number
	Line   int
}

// A Number is the count or rank beside an entry. Its Value is NaN if its Text is no number.
type Number struct {
	Text  string
	Value float64
}

// A Measure says what the numbers beside the entries are.
type Measure int

// The measures.
const (
	Unmeasured Measure = iota
	ByCount
	// ByUnnamedCount is a count by guesswork, so it could yet be a row number.
	ByUnnamedCount
	ByRank
)

// A Layout describes what was found.
type Layout struct {
	Description string
	Measure     Measure
	// Separator is the one between columns, if there are any.
	Separator rune
	// Decimal is the decimal mark, if the format fixes one.
	Decimal  Decimal
	Comments int
	// Notes tell of lines that were not taken as entries, and the like.
	Notes []string
}

// A LineError is a fault at a known line.
type LineError struct {
	Line int
	Err  error
}

func (e *LineError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }

func (e *LineError) Unwrap() error { return e.Err }

// A parser reads one list.
type parser struct {
	Options
	text    string
	layout  Layout
	numbers numberColumn
	emit    func(Entry) error
	// numbered is set if each line starts with a number or a bullet.
	numbered bool
	// wrapped is set if an indented line goes on from the one before.
	wrapped bool
}

// Parse passes each entry of text to emit, and stops at emit's first error.
func Parse(text string, options Options, emit func(Entry) error) (Layout, error) {
	p := &parser{Options: options, text: unifyLineEnds(text), emit: emit}
	err := p.parse()
	if err == nil {
		err = p.numbers.conclude(&p.layout, options.Decimal)
	}
	return p.layout, err
}

func (p *parser) parse() error {
	if p.Format == JSON || p.Format == JSONLines || p.Format == "" && p.looksLikeJSON() {
		return p.parseJSON()
	}
	p.text = unifyUnicodeLineEnds(p.text)
	read, err := p.chooseReader()
	if err != nil {
		return err
	}
	return read()
}

// withoutColumns refuses to ignore an option that the shape has no use for.
func (p *parser) withoutColumns(description string) error {
	p.layout.Description = description
	if p.numbered {
		p.layout.Description += ", numbered"
	}
	if p.CountColumn != "" && p.CountColumn != NoColumn {
		return errors.New("it has no columns for --count-column to choose from")
	}
	if p.Column != "" && p.Column != "1" {
		return errors.New("it has no columns for --column to choose from")
	}
	return nil
}

func (p *parser) extension() string {
	return path.Ext(strings.TrimSuffix(strings.ToLower(p.Name), ".gz"))
}

func (p *parser) noteLine(at line, role string) {
	p.layout.Notes = append(p.layout.Notes, fmt.Sprintf("line %d is %s: %s", at.number, role, Quote(at.text)))
}

// Quote makes text from a file short, and safe to print.
func Quote(text string) string {
	const most = 48
	quoted := fmt.Sprintf("%.*q", most, text)
	if len([]rune(text[:min(len(text), 4*most+4)])) > most {
		quoted += "…"
	}
	return quoted
}
