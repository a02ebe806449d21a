package shape

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/internal/number"
)

// A Layout is all that was decided about a list. Reading does not change it.
type Layout struct {
	Description string
	// IsHunspell says that each entry is a whole line of a .dic file.
	IsHunspell bool

	numberKind NumberKind
	separator  rune
	decimal    number.Decimal // if the format fixes one
	notes      []string
	// guessedWords is set if nothing but the look of the cells chose the column of words.
	guessedWords bool
	// read adds each entry of the list to a pass.
	read func(*pass)
}

// A Summary is what reading a list shows.
type Summary struct {
	NumberKind NumberKind
	Comments   int
	// Notes tell of lines that were not taken as entries, and the like.
	Notes []string
}

// A pass is one reading of a list, from its first line to its last.
type pass struct {
	Summary
	emit    func(Entry) error
	decimal number.Decimal
	numbers number.Column
	err     error
	entries int
	// distinct has the first few different entries, if guessedWords is set.
	guessedWords bool
	distinct     []string
}

// fewWords is how many different words are too few for a long list.
const fewWords = 10

// Read passes each entry to emit, and stops at emit's first error. If the
// decimal mark is not given it tries a point, and may return [number.ErrDecimalComma].
func (l *Layout) Read(decimal number.Decimal, emit func(Entry) error) (Summary, error) {
	p := &pass{
		Summary:      Summary{NumberKind: l.numberKind, Notes: slices.Clone(l.notes)},
		emit:         emit,
		decimal:      cmp.Or(decimal, l.decimal),
		guessedWords: l.guessedWords,
	}
	l.read(p)
	if p.err != nil {
		return Summary{}, p.err
	}
	if p.guessedWords {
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
		isNamedTotal := strings.EqualFold(entry.Text, "total") || strings.EqualFold(entry.Text, "sum")
		if isNamedTotal && p.NumberKind != Rank && p.numbers.TakeTotal(entry.Number.Value) {
			p.note(line{number: entry.Line, text: entry.Text + " " + entry.Number.Text}, "a total")
			return true
		}
	}
	p.entries++
	if p.guessedWords && len(p.distinct) <= fewWords && !slices.Contains(p.distinct, entry.Text) {
		p.distinct = append(p.distinct, entry.Text)
	}
	p.err = p.emit(entry)
	return p.err == nil
}

// note records that a line is no entry, but has some other role.
func (p *pass) note(l line, role string) {
	if len(p.Notes) <= 2*maxTitleLines {
		p.Notes = append(p.Notes, l.noteAs(role))
	}
}
