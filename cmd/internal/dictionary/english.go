package dictionary

import (
	"context"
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
		if d.isListed(marker) {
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
