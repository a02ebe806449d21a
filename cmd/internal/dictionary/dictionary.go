// Package dictionary holds an open index with all that requests share: its
// solver, its measurer and its calendar.
package dictionary

import (
	"slices"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/wordladder/wordladder/cmd/internal/param"
	"github.com/wordladder/wordladder/dictionaries/english"
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search"
	"github.com/wordladder/wordladder/search/neighborhood"
	"github.com/wordladder/wordladder/search/puzzle"
)

// An Edition is a version of the built-in English.
type Edition string

// The editions. The empty one is any other dictionary.
const (
	Standard Edition = "standard"
	Wide     Edition = "wide"
)

// A Dictionary is safe for concurrent use.
type Dictionary struct {
	Index   *index.Index
	Info    index.Info
	Edition Edition
	// Name says what its user calls a parameter, for errors.
	Name param.Naming
	// Solver has the default options. Others come from its With.
	Solver *search.Solver
	// These are made on first use. Tiers and Letters read much of the index, so no request should do that again.
	Measurer func() (*neighborhood.Measurer, error)
	Tiers    func() ([]index.Tier, error)
	Letters  func() ([]string, error)

	unfit func() map[string]bool
	// The rest are for the daily game: see SetGame. The schedule is by date, or nil.
	hide     []string
	calendar func() *puzzle.Calendar
	schedule map[string]puzzle.Puzzle
}

// New returns the Dictionary of an index, which is still for its caller to close.
func New(ix *index.Index, edition Edition, name param.Naming) (*Dictionary, error) {
	solver, err := search.New(ix, search.Options{})
	if err != nil {
		return nil, err
	}
	d := &Dictionary{
		Index:   ix,
		Info:    ix.Info(),
		Edition: edition,
		Name:    name,
		Solver:  solver,
		Measurer: sync.OnceValues(func() (*neighborhood.Measurer, error) {
			return neighborhood.New(ix, neighborhood.Options{})
		}),
		Tiers:   sync.OnceValues(ix.Tiers),
		Letters: sync.OnceValues(func() ([]string, error) { return puzzle.CommonLetters(ix) }),
	}
	d.unfit = sync.OnceValue(d.unfitIfEnglish)
	d.calendar = sync.OnceValue(func() *puzzle.Calendar {
		return puzzle.NewCalendar(ix, slices.Concat(english.Unfit(), d.hide))
	})
	return d, nil
}

// IsRanked reports whether some words are commoner than others.
func (d *Dictionary) IsRanked() bool { return d.Info.WorstRank > 1 }

// HasLength reports whether any word has so many letters.
func (d *Dictionary) HasLength(length int) bool {
	return slices.ContainsFunc(d.Info.Lengths, func(l index.LengthInfo) bool { return l.Length == length })
}

// IsListed reports whether some text is a word of the dictionary.
func (d *Dictionary) IsListed(text string) bool {
	term, _ := d.Index.Lookup(text) // the query that follows reports what is wrong
	return term.Listed
}

// LengthOf returns the number of letters in a word's form, or 0 if it has none.
func (d *Dictionary) LengthOf(word string) int {
	_, length, _ := d.Index.Spell(word) // a query has reported anything that is wrong with it
	return length
}

// LettersOfEach returns the letters of each word of a ladder, or nil if those are plain from their spellings.
func (d *Dictionary) LettersOfEach(ladder []string) [][]string {
	if !d.Info.Spelling.HasForms() || ladder == nil {
		return nil
	}
	letters := make([][]string, len(ladder))
	for i, word := range ladder {
		term, _ := d.Index.Lookup(word) // the search has just read it
		letters[i] = d.Index.Letters(term)
	}
	return letters
}

// Suggestions returns a few listed words that a typo may be for, of so many
// letters unless that is 0. It volunteers nothing unfit.
func (d *Dictionary) Suggestions(typo string, length int) []string {
	const most = 5
	near, _ := d.Solver.Suggest(typo) // an answer stands even if the lengths beside it cannot be read
	near = slices.DeleteFunc(near, func(word string) bool {
		term, _ := d.Index.Lookup(word) // it has just been read
		hasWrongLength := length != 0 && term.Length != length
		return d.unfit()[term.Form] || hasWrongLength
	})
	// A missing accent is the likeliest slip of all.
	slices.SortStableFunc(near, func(a, b string) int { return accentsAside(a, typo) - accentsAside(b, typo) })
	return near[:min(len(near), most)]
}

// accentsAside returns 0 for words that differ only in their accents, and otherwise 1.
func accentsAside(a, b string) int {
	bare := func(word string) []rune {
		return slices.DeleteFunc([]rune(norm.NFD.String(word)), unicode.IsMark)
	}
	if slices.Equal(bare(a), bare(b)) {
		return 0
	}
	return 1
}
