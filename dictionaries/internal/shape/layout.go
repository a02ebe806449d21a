package shape

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/internal/number"
	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// A Layout is all that was decided about a list. Reading does not change it.
type Layout struct {
	Description string
	// IsHunspell says that each entry is a whole line of a .dic file.
	IsHunspell bool
	// Notation is that of the entries' sounds. HasUnreadSounds says that there are some, but none were asked for.
	Notation        Notation
	HasUnreadSounds bool

	numberKind NumberKind
	separator  rune
	decimal    number.Decimal // if the format fixes one
	// found is what detection noted, and skipped the text that it was told to pass over.
	found   Summary
	skipped string
	// speller tells a word with a number attached from one with digits in it. If nil, entries stay whole.
	speller *spelling.Speller
	// hasSpacedCounts is set if an entry such as "coat 900" is a word and a count.
	hasSpacedCounts bool
	// guessedWords is set if nothing but the look of the cells chose the column of words.
	guessedWords bool
	// read adds each entry of the list to a pass.
	read func(*pass)
	// lines is what read uses, if the list can be read in parts, and otherwise nil.
	lines *lineReader
}

// A Summary is what reading a list shows.
type Summary struct {
	NumberKind NumberKind
	Comments   int
	// PassedOver counts the other lines on which no entry starts, unless they are blank.
	PassedOver map[Role]int
	// Notes tell of lines that were not taken as entries, and the like.
	Notes []string
}

// A pass is one reading of a list, from its first line to its last.
type pass struct {
	Summary
	layout  *Layout
	emit    func(Entry) error
	decimal number.Decimal
	numbers number.Column
	err     error
	entries int
	// distinct has the first few different entries, if the layout guessed the words.
	distinct []string
	// hasEntry, unless nil, says by its number whether an entry starts on a line.
	hasEntry []bool
	// shortened counts the entries that lost a number, and firstShortened is the first as it was written.
	shortened      int
	firstShortened line
}

// fewWords is how many different words are too few for a long list.
const fewWords = 10

// Read passes each entry to emit, and stops at emit's first error. If the
// decimal mark is not given it tries a point, and may return [number.ErrDecimalComma].
func (l *Layout) Read(decimal number.Decimal, emit func(Entry) error) (Summary, error) {
	p := l.newPass()
	p.emit = emit
	p.decimal = cmp.Or(decimal, l.decimal)
	l.read(p)
	if p.err != nil {
		return Summary{}, p.err
	}
	p.noteShortened()
	if l.guessedWords {
		if err := p.checkGuessedWords(); err != nil {
			return Summary{}, err
		}
	}
	if p.NumberKind == GuessedCount {
		p.reviewGuessedCounts()
	}
	if p.decimal != 0 || p.NumberKind == NoNumber {
		return p.Summary, nil
	}
	return p.Summary, p.numbers.CheckDecimal(l.separator)
}

func (l *Layout) newPass() *pass {
	summary := Summary{
		NumberKind: l.numberKind,
		PassedOver: maps.Clone(l.found.PassedOver),
		Notes:      slices.Clone(l.found.Notes),
	}
	return &pass{Summary: summary, layout: l}
}

// checkGuessedWords returns an error if the column held parts of speech, or keys as in word=cat.
func (p *pass) checkGuessedWords() error {
	areCategories := p.entries >= 1000 && len(p.distinct) <= fewWords
	areKeys := p.entries >= 4 && len(p.distinct) <= 2 && slices.ContainsFunc(p.distinct, isWordHeading)
	if areCategories || areKeys {
		return fmt.Errorf("its %d rows would give only %s; choose the words with --column or --extract",
			p.entries, Quote(strings.Join(p.distinct, ", ")))
	}
	return nil
}

// reviewGuessedCounts drops numbers that prove to count the rows, and notes those that could be ranks.
func (p *pass) reviewGuessedCounts() {
	switch {
	case p.numbers.CountsRows():
		p.NumberKind = NoNumber
		p.Notes = append(p.Notes, "its numbers count the rows, so they were not taken as commonness")
	case p.numbers.CouldBeRanks():
		p.Notes = append(p.Notes,
			`its numbers were taken as counts, higher being commoner; if they are ranks, head their column "rank"`)
	}
}

// add reads an entry's number and emits it. It reports whether to go on.
func (p *pass) add(entry Entry) bool {
	if entry.Number.Text != "" {
		entry.Number.Value = p.numbers.Read(entry.Number.Text, p.decimal)
		if p.couldBeTotal(&entry) {
			// Its name and its sum could be chance, so it stays a word.
			row := line{number: entry.Line, text: entry.Text + " " + entry.Number.Text}
			p.Notes = append(p.Notes, row.noteAs("read as a word, but may be a total")+"; --exclude would leave it out")
		}
	}
	return p.take(entry)
}

// couldBeTotal reports whether an entry is named as a total, and its count is the sum of those above.
func (p *pass) couldBeTotal(entry *Entry) bool {
	isNamedTotal := strings.EqualFold(entry.Text, "total") || strings.EqualFold(entry.Text, "sum")
	return isNamedTotal && p.NumberKind != Rank && p.numbers.IsTotal(entry.Number.Value)
}

// take emits an entry whose number has been read. It reports whether to go on.
func (p *pass) take(entry Entry) bool {
	if p.layout.speller != nil && entry.Skip == "" && p.mayHaveNumber(entry.Text) {
		p.dropNumber(&entry)
	}
	p.entries++
	if p.layout.guessedWords && len(p.distinct) <= fewWords && !slices.Contains(p.distinct, entry.Text) {
		p.distinct = append(p.distinct, entry.Text)
	}
	if p.hasEntry != nil {
		p.hasEntry[entry.Line] = true
	}
	p.err = p.emit(entry)
	return p.err == nil
}
