package shape

import (
	"slices"
	"strings"
	"testing"

	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// The cases of every shape are in the tests of package dictionaries.
func TestDetectAndThenRead(t *testing.T) {
	speller, err := spelling.New(spelling.Rules{})
	if err != nil {
		t.Fatal(err)
	}
	layout, err := Detect("# pets\nword;count\ncat;900\nhot dog;80\n", Options{Speller: speller})
	if err != nil {
		t.Fatal(err)
	}
	const description = `columns parted by semicolons, words from "word", counts from "count"`
	if layout.Description != description {
		t.Errorf("got %q, want %q", layout.Description, description)
	}

	var entries []Entry
	summary, err := layout.Read(0, func(entry Entry) error {
		entries = append(entries, entry)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	want := []Entry{
		{Text: "cat", Number: Number{Text: "900", Value: 900}, Line: 3},
		{Text: "hot dog", Number: Number{Text: "80", Value: 80}, Line: 4},
	}
	if !slices.Equal(entries, want) {
		t.Errorf("got %+v, want %+v", entries, want)
	}
	if summary.NumberKind != Count || summary.Comments != 1 {
		t.Errorf("got %+v, want counts and one comment", summary)
	}
}

func TestUnifyLineEnds(t *testing.T) {
	replacer := strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")
	// These are all the texts of up to six characters.
	for texts := []string{""}; len(texts[0]) <= 6; texts = texts[1:] {
		text := texts[0]
		if got, want := unifyLineEnds(text), replacer.Replace(text); got != want {
			t.Errorf("%q became %q, want %q", text, got, want)
		}
		texts = append(texts, text+"a", text+"\r", text+"\n")
	}
}
