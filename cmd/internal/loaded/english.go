package loaded

import (
	"context"
	"maps"

	"github.com/wordladder/wordladder/dictionaries/english"
	"github.com/wordladder/wordladder/index/builtin"
)

// IsOnlyInWide reports whether this is the standard English, and lacks a word that the wide one has.
func (d *Dictionary) IsOnlyInWide(ctx context.Context, word string) bool {
	if d.Edition != Standard || d.IsListed(word) {
		return false
	}
	wide, err := builtin.OpenWide(ctx)
	if err != nil {
		return false // only a piece of advice is lost
	}
	defer wide.Close()
	term, _ := wide.Lookup(word)
	return term.Listed
}

// Clues returns some clues of the user's own, over the built-in ones if those suit the dictionary.
func (d *Dictionary) Clues(own map[string]string) map[string]string {
	clues := map[string]string{}
	if d.TakesEnglishClues() {
		clues = english.Clues()
	}
	maps.Copy(clues, own)
	return clues
}

// takesEnglishClues knows a list with no language by the words that have clues: it has most of them, or they are
// much of it.
func (d *Dictionary) takesEnglishClues() bool {
	if language := d.ownLanguage(); language != "" {
		return language == "en"
	}
	words := 0
	for length := 3; length <= 5; length++ {
		words += d.Index.Len(length)
	}
	var possible, clued int
	for word := range english.Clues() {
		if d.HasLength(len(word)) {
			possible++
		}
		if d.IsListed(word) {
			clued++
		}
	}
	return 3*clued > words || 3*clued > 2*possible
}
