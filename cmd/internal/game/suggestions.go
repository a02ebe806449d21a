package game

import (
	"slices"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/wordladder/wordladder/cmd/internal/loaded"
)

// Suggest returns a few listed words that a typo may be for, of so many
// letters unless that is 0. It volunteers nothing crude, and none of the publisher's hidden words.
func Suggest(d *loaded.Dictionary, typo string, length int) []string {
	const most = 5
	near, _ := d.Solver.Suggest(typo) // an answer stands even if the lengths beside it cannot be read
	// These go by their spelling, since to find their forms would load every length.
	isCrude := map[string]bool{}
	for _, word := range crudeWords(d.Language) {
		isCrude[d.SpellingOf(word)] = !d.ShowsCrude
	}
	near = slices.DeleteFunc(Except(d, near, d.Hide...), func(word string) bool {
		return isCrude[word] || length != 0 && d.LengthOf(word) != length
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
