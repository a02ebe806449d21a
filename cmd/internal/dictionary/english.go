package dictionary

import (
	"context"
	"maps"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/english"
	"github.com/wordladder/wordladder/index"
)

// UnfitForms returns the forms of [english.Unfit] in an index. To hide one spelling is to hide its form.
func UnfitForms(ix *index.Index) map[string]bool {
	hasForms := ix.Info().Spelling.HasForms()
	forms := map[string]bool{}
	for _, word := range english.Unfit() {
		if !hasForms {
			forms[word] = true
		} else if term, _ := ix.Lookup(word); term.Listed { // a length that cannot be read shows no word
			forms[term.Form] = true
		}
	}
	return forms
}

// englishMarkers are in any English list that has words of their length, and in few others.
const englishMarkers = "the you she why  that with have they  which would their about  should though  through because"

// unfitIfEnglish returns the forms not to volunteer. In another language the same spellings are harmless.
func (d *Dictionary) unfitIfEnglish() map[string]bool {
	if !d.IsEnglish() {
		return nil
	}
	return UnfitForms(d.Index)
}

// IsEnglish reports whether the words are English, to which the list of unfit ones applies.
func (d *Dictionary) IsEnglish() bool {
	if d.Edition != "" {
		return true
	}
	if language, _, _ := strings.Cut(d.Info.Spelling.Lang, "-"); language != "" {
		return strings.EqualFold(language, "en")
	}
	expected := 0
	listed := 0
	for marker := range strings.FieldsSeq(englishMarkers) {
		if d.HasLength(len(marker)) {
			expected++
		}
		if d.IsListed(marker) {
			listed++
		}
	}
	return 4*listed > 3*expected
}

// IsOnlyInWide reports whether this is the standard English, and lacks a word that the wide one has.
func (d *Dictionary) IsOnlyInWide(ctx context.Context, word string) bool {
	if d.Edition != Standard {
		return false
	}
	onlyWide, _ := english.IsOnlyWide(ctx, word) // it fails only with the context
	return onlyWide
}

// Clues returns some clues of the user's own, over the built-in ones if those suit the dictionary.
func (d *Dictionary) Clues(own map[string]string) map[string]string {
	clues := english.Clues()
	if !d.IsEnglish() && !d.isLargelyClued(clues) {
		clear(clues)
	}
	maps.Copy(clues, own)
	return clues
}

// isLargelyClued recognises a short English list, such as a class's spelling words, by the words that have clues.
func (d *Dictionary) isLargelyClued(clues map[string]string) bool {
	words := 0
	for _, info := range d.Info.Lengths {
		if info.Length >= 3 && info.Length <= 5 {
			words += info.Words
		}
	}
	clued := 0
	for word := range clues {
		if d.IsListed(word) {
			clued++
		}
	}
	return d.Info.Spelling.Lang == "" && 3*clued > words
}
