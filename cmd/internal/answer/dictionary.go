package answer

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/wordladder/wordladder/dictionaries/english"
	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search"
	"github.com/wordladder/wordladder/search/neighborhood"
	"github.com/wordladder/wordladder/search/puzzle"
)

// An Edition is a form of the built-in English.
type Edition string

// The editions. The empty one is any other dictionary.
const (
	Standard Edition = "standard"
	Wide     Edition = "wide"
)

// A Dictionary is an open index, as one face asks it questions. It is safe for concurrent use.
type Dictionary struct {
	Index   *index.Index
	Edition Edition

	name     Naming
	info     index.Info
	solver   *search.Solver
	unfit    func() map[string]bool
	measurer func() (*neighborhood.Measurer, error)
	calendar calendar
}

// NewDictionary leaves the index for its caller to close.
func NewDictionary(ix *index.Index, edition Edition, name Naming) (*Dictionary, error) {
	solver, err := search.New(ix, search.Options{})
	if err != nil {
		return nil, err
	}
	return &Dictionary{
		Index: ix, Edition: edition, name: name, info: ix.Info(), solver: solver,
		calendar: calendar{years: map[int][]puzzle.Puzzle{}},
		unfit:    sync.OnceValue(UnfitWords),
		measurer: sync.OnceValues(func() (*neighborhood.Measurer, error) { return neighborhood.New(ix, neighborhood.Options{}) }),
	}, nil
}

// UnfitWords returns [english.Unfit] as a set.
func UnfitWords() map[string]bool {
	words := map[string]bool{}
	for _, word := range english.Unfit() {
		words[word] = true
	}
	return words
}

// rank returns text as the index spells it, and its rank, which is 0 if it is not listed.
func (d *Dictionary) rank(text string) (word string, rank int, err error) {
	word, length, err := d.Index.Spell(text)
	if err != nil {
		return word, 0, err
	}
	words, err := d.Index.Lexicon(length)
	if err != nil {
		return word, 0, err
	}
	if id, listed := words.Find(word); listed {
		rank = words.Rank(id)
	}
	return word, rank, nil
}

// splitWords cuts a parameter's values at spaces and commas, except within a listed word.
func (d *Dictionary) splitWords(values []string) (words []string) {
	for field := range strings.FieldsSeq(strings.Join(values, " ")) {
		if strings.Contains(d.info.Spelling.Allow, ",") {
			if _, rank, _ := d.rank(field); rank > 0 { // text that is no word is cut up, and judged later
				words = append(words, field)
				continue
			}
		}
		words = slices.AppendSeq(words, strings.FieldsFuncSeq(field, func(r rune) bool { return r == ',' }))
	}
	return words
}

// wordsOf is splitWords for a parameter that may hold only words.
func (d *Dictionary) wordsOf(param string, values []string) ([]string, error) {
	words := d.splitWords(values)
	for _, word := range words {
		if _, _, err := d.Index.Spell(word); err != nil {
			return nil, fmt.Errorf("%s: %w", d.name(param, ""), err)
		}
	}
	return words, nil
}

func (d *Dictionary) checkTop(remarks *Remarks, top int) {
	if top > 0 {
		d.warnIfUnranked(remarks, "top", "leaves nothing out")
	}
}

func (d *Dictionary) warnIfUnranked(remarks *Remarks, param, effect string) {
	if d.info.WorstRank == 1 {
		remarks.warn(fmt.Sprintf("this dictionary has no ranks, so %s %s; build it with counts or --ranked", d.name(param, ""), effect))
	}
}

// suggestions returns listed words that a slip may be for, of so many letters unless that is 0. It volunteers nothing unfit.
func (d *Dictionary) suggestions(slip string, length int) []string {
	const most = 5
	near, _ := d.solver.Suggest(slip) // an answer stands even if the lengths beside it cannot be read
	near = slices.DeleteFunc(near, func(word string) bool { return d.unfit()[word] || length != 0 && spelling.Count(word) != length })
	return near[:min(len(near), most)]
}

// remedy is what to add to the news that a word is not listed.
func (d *Dictionary) remedy(ctx context.Context, word string, length int) string {
	if wide := d.wideRemedy(ctx, word); wide != "" {
		return wide
	}
	if near := d.suggestions(word, length); len(near) > 0 {
		return "; did you mean " + strings.Join(near, ", ") + "?"
	}
	return ""
}

func (d *Dictionary) wideRemedy(ctx context.Context, word string) string {
	if d.Edition == Standard {
		if onlyWide, _ := english.IsOnlyWide(ctx, word); onlyWide { // it fails only with the context
			return "; " + d.name("english", string(Wide)) + " has it"
		}
	}
	return ""
}
