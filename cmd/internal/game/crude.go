package game

import (
	"embed"
	"slices"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/english"
)

// The lists have crude, sexual and upsetting words with their inflections. They are model-labelled,
// and no guarantee. They leave out everyday words that have a second, coarse sense.
//
//go:embed crude/*.txt
var crudeLists embed.FS

var crudeLanguages = []string{"en", "de", "es", "fr", "ko"}

// HasCrudeList reports whether a language such as "fr" has one.
func HasCrudeList(language string) bool { return slices.Contains(crudeLanguages, language) }

// crudeWords returns the list of a language, which may have none. For "" it returns them all.
func crudeWords(language string) []string {
	switch language {
	case "":
		var all []string
		for _, each := range crudeLanguages {
			all = slices.Concat(all, crudeWords(each))
		}
		return all
	case "en":
		return english.Unfit()
	default:
		list, _ := crudeLists.ReadFile("crude/" + language + ".txt") // a language with no file has no words
		return strings.Fields(string(list))
	}
}
