package loaded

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
	d, err := New(ix, "", Audience{}, func(name, _ string) string { return name })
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

func TestALadderMayBeTypedInManyWays(t *testing.T) {
	for allow, ladders := range map[string][]string{
		"-": {"cold -> cord - card", "cold cord,card", "cold→cord; card", "cold-->cord=>card"},
		"": {
			"cold – cord – card", "cold-cord-card", "cold > cord>card", "cold, cord, card.", `["cold", "cord", "card"]`,
			"1. cold\n2) cord\n3.card", "- cold\n* cord\n• card", "“cold” — cord | card!",
			"cold / cord − card", "`cold` ➡️ `cord`➡️card",
		},
	} {
		d := dictionaryOf(t, allow, "cold")
		for _, typed := range ladders {
			if got := d.SplitLadder(typed); !slices.Equal(got, []string{"cold", "cord", "card"}) {
				t.Errorf("%s: got %q", typed, got)
			}
		}
	}
	if got := dictionaryOf(t, "-", "x-").SplitLadder("e-mail - x-"); !slices.Equal(got, []string{"e-mail", "x-"}) {
		t.Errorf("where a hyphen is a letter: got %q", got)
	}
}
