package game

import (
	"slices"

	"github.com/wordladder/wordladder/cmd/internal/loaded"
	"github.com/wordladder/wordladder/dictionaries/crude"
	"github.com/wordladder/wordladder/dictionaries/english"
	"github.com/wordladder/wordladder/search/puzzle"
)

// Crude returns the words that an answer leaves out when it is asked to be clean.
// By sound, those are only the ones that would be shown, so that but is not lost with its homophone.
func Crude(d *loaded.Dictionary) []string {
	words := crude.Words(d.Language)
	if d.Info.Spelling.Sounds {
		return thoseShown(d, words)
	}
	return words
}

// Hidden returns the words that are left out wherever the program chooses what to show:
// crude ones, unless the user wants those, and names and abbreviations.
func Hidden(d *loaded.Dictionary, showsCrude bool) ([]string, error) {
	names, err := d.Names()
	names = slices.Clone(names)
	if d.Info.Spelling.HasForms() {
		names = thoseShown(d, names)
	}
	if showsCrude || d.ShowsCrude {
		return names, err
	}
	return append(names, Crude(d)...), err
}

// HiddenFromChildren returns the further words that are not chosen for a worksheet.
func HiddenFromChildren(d *loaded.Dictionary, showsCrude bool) []string {
	if showsCrude || !d.TakesEnglishClues() {
		return nil
	}
	return english.GrownUp()
}

// thoseShown returns the words that are the spelling by which their form is shown. It overwrites the others.
func thoseShown(d *loaded.Dictionary, words []string) []string {
	return slices.DeleteFunc(words, func(word string) bool {
		term, _ := d.Index.Lookup(word) // a length that cannot be read shows no word
		if !term.Listed {
			return true
		}
		lexicon, err := d.Index.Lexicon(term.Length)
		return err == nil && lexicon.Word(term.ID) != term.Word
	})
}

// Except returns some words without any that the user has named. It overwrites them.
func Except(d *loaded.Dictionary, words []string, named ...string) []string {
	if len(named) == 0 {
		return words
	}
	forms := d.FormsOf(named)
	return slices.DeleteFunc(words, func(word string) bool { return forms[d.FormOf(word)] })
}

// Conceal makes a plan hide some words, but for an end that it names and does not hide already.
func Conceal(plan *puzzle.Plan, d *loaded.Dictionary, words []string) {
	own := plan.Hide
	plan.Hide = slices.Concat(own, words)
	plan.ShowIfNamed = Except(d, words, own...)
}

func (g *Game) isHidden(word string) bool { return g.HiddenForms()[g.FormOf(word)] }
