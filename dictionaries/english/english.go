// Package english holds the built-in English dictionary: about 113,000 words
// in a few tiers of commonness, derived from SCOWL by Kevin Atkinson and
// others. A program that ships it must ship [Notice] too.
package english

import (
	"bytes"
	"context"
	_ "embed"
	"strings"

	"github.com/wordladder/wordladder/dictionaries"
)

//go:generate go run ./internal/generate

//go:embed english.tsv.gz
var standardGzip []byte

//go:embed wide.tsv.gz
var additionGzip []byte

//go:embed unfit.txt
var unfit string

//go:embed grown-up.txt
var grownUp string

//go:embed NOTICE
var notice string

// Read returns the standard dictionary, whose words and ranks never change.
//
// It serves the rest of this module, and carries no promise.
func Read(ctx context.Context) (*dictionaries.List, error) {
	return dictionaries.Read(ctx, dictionaries.Options{Strict: true}, standardSource())
}

// ReadWide returns the standard dictionary with British spellings, loanwords
// without their accents, and some recent everyday words. Those join its tiers,
// and no rank moves.
//
// It serves the rest of this module, and carries no promise.
func ReadWide(ctx context.Context) (*dictionaries.List, error) {
	addition := dictionaries.Stream("built-in English, wide (SCOWL)", bytes.NewReader(additionGzip))
	return dictionaries.Read(ctx, dictionaries.Options{Strict: true}, standardSource(), addition)
}

func standardSource() dictionaries.Source {
	return dictionaries.Stream("built-in English (SCOWL)", bytes.NewReader(standardGzip))
}

// Unfit returns crude, sexual and upsetting words with their inflections, for
// a game not to show. The list is model-labelled, and no guarantee.
func Unfit() []string { return wordsOf(unfit) }

// GrownUp returns further words that a sheet for young children should not volunteer. They keep their clues.
//
// It serves the rest of this module, and carries no promise.
func GrownUp() []string { return wordsOf(grownUp) }

func wordsOf(list string) []string {
	var words []string
	for line := range strings.Lines(list) {
		if !strings.HasPrefix(line, "#") {
			words = append(words, strings.Fields(line)...)
		}
	}
	return words
}

// Notice returns SCOWL's copyright and licence.
func Notice() string { return notice }
