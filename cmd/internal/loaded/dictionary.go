// Package loaded holds an open index with all that requests share, such as its solver.
package loaded

import (
	"cmp"
	"strconv"
	"sync"

	"github.com/wordladder/wordladder/cmd/internal/param"
	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search"
	"github.com/wordladder/wordladder/search/neighborhood"
)

// An Edition is a version of the built-in English.
type Edition string

// The editions. The empty one is any other dictionary.
const (
	Standard Edition = "standard"
	Wide     Edition = "wide"
)

// An Audience says which words are not to be shown.
type Audience struct {
	// Language is such as "fr", or empty if nobody has said.
	Language   string
	ShowsCrude bool
	// Hide has the publisher's own words, which players may use all the same.
	Hide []string
}

// A Dictionary is safe for concurrent use.
type Dictionary struct {
	Index   *index.Index
	Info    index.Info
	Edition Edition
	// Audience has the dictionary's own language, if it has one.
	Audience
	// Name says what its user calls a parameter, for errors.
	Name param.Naming
	// Solver has the default options. Others come from its With.
	Solver *search.Solver
	// These are made on first use. Tiers reads much of the index, so no request should do that again.
	Measurer          func() (*neighborhood.Measurer, error)
	Tiers             func() ([]index.Tier, error)
	Names             func() ([]string, error)
	TakesEnglishClues func() bool
	speller           func() *spelling.Speller
}

// New returns the Dictionary of an index, which is still for its caller to close.
func New(ix *index.Index, edition Edition, audience Audience, name param.Naming) (*Dictionary, error) {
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
		Tiers: sync.OnceValues(ix.Tiers),
		Names: sync.OnceValues(ix.Names),
	}
	d.TakesEnglishClues = sync.OnceValue(d.takesEnglishClues)
	d.speller = sync.OnceValue(func() *spelling.Speller {
		speller, _ := spelling.New(d.Info.Spelling.WithoutForms()) // the index has accepted these rules
		return speller
	})
	d.Audience = audience
	d.Language = cmp.Or(d.ownLanguage(), spelling.LanguageOf(audience.Language))
	return d, nil
}

func (d *Dictionary) ownLanguage() string {
	if d.Edition != "" {
		return "en"
	}
	return spelling.LanguageOf(d.Info.Spelling.Lang)
}

// IsRanked reports whether some words are commoner than others.
func (d *Dictionary) IsRanked() bool { return d.Info.WorstRank > 1 }

// HasLength reports whether any word has so many letters.
func (d *Dictionary) HasLength(length int) bool { return d.Index.Len(length) > 0 }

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

// FormOf returns a word's form. It reads the index only if the rules make forms.
func (d *Dictionary) FormOf(word string) string {
	if d.Info.Spelling.HasForms() {
		term, _ := d.Index.Lookup(word) // a length that cannot be read shows no word
		return term.Form
	}
	spelt, _, _ := d.Index.Spell(word) // what is no word is the form of none
	return spelt
}

// SpellingOf returns text as the rules spell it, and never another spelling of its form. What is no word has none.
func (d *Dictionary) SpellingOf(text string) string {
	word, _, _ := d.speller().Word(text)
	return word
}

// FormsOf returns the set of some words' forms.
func (d *Dictionary) FormsOf(words []string) map[string]bool {
	forms := map[string]bool{}
	for _, word := range words {
		forms[d.FormOf(word)] = true
	}
	return forms
}

// Units returns a length in words, such as "3 letters" or "3 sounds".
func (d *Dictionary) Units(length int) string { return d.Info.Spelling.Units(strconv.Itoa(length)) }
