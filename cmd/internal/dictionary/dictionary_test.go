package dictionary

import (
	"slices"
	"testing"

	"github.com/wordladder/wordladder/dictionaries"
	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
)

func dictionaryOf(t *testing.T, allow string, words ...string) *Dictionary {
	t.Helper()
	options := dictionaries.Options{Spelling: spelling.Rules{Allow: allow}, Ranked: true}
	list, err := dictionaries.Read(t.Context(), options, dictionaries.Slice("words", words))
	if err != nil {
		t.Fatal(err)
	}
	ix, err := index.New(t.Context(), list, index.Options{})
	if err != nil {
		t.Fatal(err)
	}
	d, err := New(ix, "", func(name, _ string) string { return name })
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestACommaSplitsWordsUnlessOneIsListedWithIt(t *testing.T) {
	got := dictionaryOf(t, ",", "a,b").SplitWords([]string{"a,b c,d", "e"})
	if want := []string{"a,b", "c", "d", "e"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSuggestionsAreCommonestFirstAndOfTheLengthAsked(t *testing.T) {
	d := dictionaryOf(t, "", "cold", "cod", "coal")
	if got := d.Suggestions("codl", 0); !slices.Equal(got, []string{"cold", "cod", "coal"}) {
		t.Errorf("of any length: %q", got)
	}
	if got := d.Suggestions("codl", 3); !slices.Equal(got, []string{"cod"}) {
		t.Errorf("of three letters: %q", got)
	}
}

func TestALadderMayBeTypedInManyWays(t *testing.T) {
	d := dictionaryOf(t, "-", "x-")
	for _, typed := range []string{"cold -> cord -> x-", "cold cord,x-", "cold→cord; x-", "cold-->cord=>x-"} {
		if got := d.SplitLadder([]string{typed}); !slices.Equal(got, []string{"cold", "cord", "x-"}) {
			t.Errorf("%s: got %q", typed, got)
		}
	}
}

func TestOnlyAnEnglishDictionaryHoldsBackUnfitWords(t *testing.T) {
	german := dictionaryOf(t, "", "dick", "dich", "nach")
	if got := german.Suggestions("dikc", 0); !slices.Contains(got, "dick") {
		t.Errorf("German suggests %q", got)
	}
	english := dictionaryOf(t, "", "dick", "that", "with", "have", "they")
	if got := english.Suggestions("dikc", 0); len(got) > 0 {
		t.Errorf("English suggests %q", got)
	}
}
