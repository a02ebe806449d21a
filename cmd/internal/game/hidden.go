package game

import (
	"slices"

	"github.com/wordladder/wordladder/cmd/internal/loaded"
	"github.com/wordladder/wordladder/dictionaries/english"
	"github.com/wordladder/wordladder/search/puzzle"
)

// Unfit returns the words that an answer leaves out when it is asked to be clean:
// crude ones, and those of the publisher's that the user has not named.
func Unfit(d *loaded.Dictionary, named ...string) []string {
	return append(crude(d), Except(d, slices.Clone(d.Hide), named...)...)
}

// Unshown returns the words that the page's views of a search leave out, but for those that the reader has typed.
func Unshown(d *loaded.Dictionary, typed ...string) []string {
	if d.ShowsCrude {
		return Except(d, slices.Clone(d.Hide), typed...)
	}
	return Except(d, Unfit(d), typed...)
}

// crude has, by sound, only the words that would be shown, so that but is not lost with its homophone.
func crude(d *loaded.Dictionary) []string {
	words := crudeWords(d.Language)
	if d.Info.Spelling.Sounds {
		return thoseShown(d, words)
	}
	return words
}

// A Choice says what words are being chosen for.
type Choice struct{ ShowsCrude, IsForChildren bool }

// Hidden returns the words that are left out wherever the program chooses what to show:
// the publisher's, names and abbreviations, and crude ones unless the user wants those.
func Hidden(d *loaded.Dictionary, choice Choice) ([]string, error) {
	words, err := hiddenByDefault(d, choice)
	return append(words, d.Hide...), err
}

// hiddenByDefault is [Hidden] without the publisher's words.
func hiddenByDefault(d *loaded.Dictionary, choice Choice) ([]string, error) {
	names, err := d.Names()
	words := slices.Clone(names)
	if d.Info.Spelling.HasForms() {
		words = thoseShown(d, words)
	}
	if choice.ShowsCrude || d.ShowsCrude {
		return words, err
	}
	if choice.IsForChildren && d.TakesEnglishClues() {
		words = append(words, english.GrownUp()...)
	}
	return append(words, crude(d)...), err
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
