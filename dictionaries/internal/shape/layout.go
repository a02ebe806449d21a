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

	measure   Measure
	separator rune
	decimal   number.Decimal // if the format fixes one
	notes     []string
	// guessed is set if nothing but the look of the cells chose the column of words.
	guessed bool
	read    func(*reading)
}

// A Summary is what reading a list shows.
type Summary struct {
	Measure  Measure
	Comments int
	// Notes tell of lines that were not taken as entries, and the like.
	Notes []string
}

// A reading is one pass over a list.
type reading struct {
	Summary
	emit    func(Entry) error
	decimal number.Decimal
	numbers number.Column
	err     error
	// For a column that was guessed: how many entries it has, and the first few different ones.
	guessed  bool
	entries  int
	distinct []string
}

// Read passes each entry to emit, and stops at emit's first error. If the
// decimal mark is not given it tries a point, and may return [number.ErrDecimalComma].
func (l *Layout) Read(decimal number.Decimal, emit func(Entry) error) (Summary, error) {
	r := &reading{Summary: Summary{Measure: l.measure, Notes: slices.Clone(l.notes)}, emit: emit, guessed: l.guessed, decimal: cmp.Or(decimal, l.decimal)}
	if l.read(r); r.err != nil {
		return Summary{}, r.err
	}
	// A column of keys, as in word=cat, or of parts of speech.
	if few := len(r.distinct); l.guessed && (r.entries >= 1000 && few <= fewWords || r.entries >= 4 && few <= 2 && slices.ContainsFunc(r.distinct, isWordHeading)) {
		return Summary{}, fmt.Errorf("its %d rows would give only %s; choose the words with --column or --extract", r.entries, Quote(strings.Join(r.distinct, ", ")))
	}
	switch {
	case r.Measure == ByUnnamedCount && r.numbers.CountsRows():
		r.Measure, r.Notes = Unmeasured, append(r.Notes, "its numbers count the rows, so they were not taken as commonness")
	case r.Measure == ByUnnamedCount && r.numbers.CouldBeRanks():
		r.Notes = append(r.Notes, `its numbers were taken as counts, higher being commoner; if they are ranks, head their column "rank"`)
	}
	if r.decimal != 0 || r.Measure == Unmeasured {
		return r.Summary, nil
	}
	return r.Summary, r.numbers.CheckDecimal(l.separator)
}

const fewWords = 10

// add reads an entry's number and emits it. It reports whether to go on.
func (r *reading) add(entry Entry) bool {
	if entry.Number.Text != "" {
		entry.Number.Value = r.numbers.Read(entry.Number.Text, r.decimal)
		named := strings.EqualFold(entry.Text, "total") || strings.EqualFold(entry.Text, "sum")
		if named && r.Measure != ByRank && r.numbers.TakeTotal(entry.Number.Value) {
			r.note(line{number: entry.Line, text: entry.Text + " " + entry.Number.Text}, "a total")
			return true
		}
	}
	if r.entries++; r.guessed && len(r.distinct) <= fewWords && !slices.Contains(r.distinct, entry.Text) {
		r.distinct = append(r.distinct, entry.Text)
	}
	r.err = r.emit(entry)
	return r.err == nil
}

func (r *reading) note(at line, role string) {
	if len(r.Notes) <= 2*maxTitleLines {
		r.Notes = append(r.Notes, at.is(role))
	}
}
