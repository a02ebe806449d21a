// Package crude lists crude, sexual and upsetting words with their inflections, for a game not to show.
// The lists are model-labelled, and no guarantee. They leave out everyday words that have a second, coarse sense.
//
// It serves the rest of this module, and carries no promise.
package crude

import (
	"embed"
	"slices"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/english"
)

//go:embed *.txt
var lists embed.FS

// Languages returns those that have a list.
func Languages() []string { return []string{"en", "de", "es", "fr", "ko"} }

// Words returns the list of a language such as "fr", which may have none. For "" it returns them all.
func Words(language string) []string {
	switch language {
	case "":
		var all []string
		for _, each := range Languages() {
			all = slices.Concat(all, Words(each))
		}
		return all
	case "en":
		return english.Unfit()
	default:
		list, _ := lists.ReadFile(language + ".txt") // a language with no file has no words
		return strings.Fields(string(list))
	}
}
