package builtin

import (
	"errors"
	"testing"

	"github.com/wordladder/wordladder/dictionaries"
	"github.com/wordladder/wordladder/index"
)

func TestWebAssemblyHasIndexesButNoFiles(t *testing.T) {
	ix, err := Open(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	matches, err := ix.Match("l_dd_r")
	if err != nil || len(matches) != 1 || matches[0].Word != "ladder" {
		t.Errorf("%v, %v", matches, err)
	}
	_, openErr := index.Open("words.ladder")
	_, addErr := index.Add(t.Context(), "words.ladder", []string{"cat"}, index.Options{})
	buildErr := index.Build(t.Context(), "words.ladder", new(dictionaries.List), index.Options{})
	for _, err := range []error{openErr, addErr, buildErr} {
		if !errors.Is(err, errors.ErrUnsupported) {
			t.Errorf("a call on a file gave %v", err)
		}
	}
}
