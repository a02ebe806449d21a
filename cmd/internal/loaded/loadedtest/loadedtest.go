// Package loadedtest makes small dictionaries for tests.
package loadedtest

import (
	"testing"

	"github.com/wordladder/wordladder/cmd/internal/loaded"
	"github.com/wordladder/wordladder/dictionaries"
	"github.com/wordladder/wordladder/index"
)

// Of returns the dictionary of some words, in memory. It calls a parameter by its bare name.
func Of(tb testing.TB, options dictionaries.Options, words ...string) *loaded.Dictionary {
	tb.Helper()
	list, err := dictionaries.Read(tb.Context(), options, dictionaries.Slice("words", words))
	if err != nil {
		tb.Fatal(err)
	}
	ix, err := index.New(tb.Context(), list, index.Options{})
	if err != nil {
		tb.Fatal(err)
	}
	d, err := loaded.New(ix, "", loaded.Audience{}, func(name, _ string) string { return name })
	if err != nil {
		tb.Fatal(err)
	}
	return d
}
