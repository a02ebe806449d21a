// Package english holds the built-in English dictionary: about 113,000 words
// in a few tiers of commonness, derived from SCOWL by Kevin Atkinson and
// others. A program that ships it must ship [Notice] too.
package english

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/hex"
	"slices"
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

//go:embed NOTICE
var notice string

// Read returns the standard dictionary, whose words and ranks never change.
func Read(ctx context.Context) (*dictionaries.List, error) { return read(ctx, standardSource()) }

// ReadWide returns the standard dictionary with British spellings, loanwords
// without their accents, and some recent everyday words. Those join its tiers,
// and no rank moves.
func ReadWide(ctx context.Context) (*dictionaries.List, error) {
	return read(ctx, standardSource(), additionSource())
}

// IsOnlyWide reports whether a word, in lower case, is one that ReadWide adds.
func IsOnlyWide(ctx context.Context, word string) (bool, error) {
	list, err := read(ctx, additionSource())
	if err != nil {
		return false, err
	}
	return slices.Contains(list.Words(), word), nil
}

func standardSource() dictionaries.Source {
	return dictionaries.Stream("built-in English (SCOWL)", bytes.NewReader(standardGzip))
}

func additionSource() dictionaries.Source {
	return dictionaries.Stream("built-in English, wide (SCOWL)", bytes.NewReader(additionGzip))
}

func read(ctx context.Context, sources ...dictionaries.Source) (*dictionaries.List, error) {
	return dictionaries.Read(ctx, dictionaries.Options{Strict: true}, sources...)
}

// Fingerprint returns a short name that changes whenever the standard dictionary does.
func Fingerprint() string { return fingerprint(standardGzip) }

// WideFingerprint is the same for the wide one.
func WideFingerprint() string { return fingerprint(standardGzip) + "-" + fingerprint(additionGzip) }

// fingerprint returns the last bytes of a gzip in hex. They are the checksum and
// the size of its content, so this costs no hashing.
func fingerprint(gzipped []byte) string { return hex.EncodeToString(gzipped[len(gzipped)-8:]) }

// Unfit returns crude, sexual and upsetting words with their inflections, for
// a game not to show. The list is model-labelled, and no guarantee.
func Unfit() []string {
	var words []string
	for line := range strings.Lines(unfit) {
		if !strings.HasPrefix(line, "#") {
			words = append(words, strings.Fields(line)...)
		}
	}
	return words
}

// Notice returns SCOWL's copyright and licence.
func Notice() string { return notice }
