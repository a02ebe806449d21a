// Package english holds the built-in English dictionary: about 113,000 words
// in a few tiers of commonness, derived from SCOWL by Kevin Atkinson and
// others. A program that ships it must ship [Notice] too.
package english

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/hex"

	"github.com/wordladder/wordladder/dictionaries"
)

//go:generate go run ./internal/generate

//go:embed english.tsv.gz
var packed []byte

//go:embed NOTICE
var notice string

// Read returns the dictionary.
func Read(ctx context.Context) (*dictionaries.List, error) {
	return dictionaries.Read(ctx, dictionaries.Options{Strict: true}, dictionaries.Stream("built-in English (SCOWL)", bytes.NewReader(packed)))
}

// Fingerprint returns a short name that changes whenever the dictionary does.
func Fingerprint() string {
	// A gzip ends with the checksum and size of its content, so this costs no hashing.
	return hex.EncodeToString(packed[len(packed)-8:])
}

// Notice returns SCOWL's copyright and licence.
func Notice() string { return notice }
