package english

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/wordladder/wordladder/dictionaries"
)

func TestDictionary(t *testing.T) {
	list, err := Read(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	words := list.Words()
	if len(words) != 113_181 {
		t.Errorf("%d words", len(words))
	}
	for word, want := range map[string]bool{
		"cold":  true,
		"grey":  true,
		"axe":   true,
		"donut": true,
		"kb":    false,
		"hims":  false,
		"paris": false,
	} {
		if slices.Contains(words, word) != want {
			t.Errorf("%q listed: %v", word, !want)
		}
	}
	if !strings.Contains(Notice(), "Kevin Atkinson") {
		t.Error("the notice does not credit SCOWL's author")
	}
}

func TestWideOnlyAdds(t *testing.T) {
	ranks := func(list *dictionaries.List, err error) map[string]int {
		if err != nil {
			t.Fatal(err)
		}
		all := map[string]int{}
		for _, length := range list.Lengths() {
			maps.Insert(all, list.OfLength(length))
		}
		return all
	}
	standard := ranks(Read(t.Context()))
	wide := ranks(ReadWide(t.Context()))
	tiers := map[int]bool{}
	for word, rank := range standard {
		tiers[rank] = true
		if wide[word] != rank {
			t.Fatalf("%s moves from rank %d to %d", word, rank, wide[word])
		}
	}
	for word := range strings.FieldsSeq("colour centre realise cafe cliche app tech intro yay zen") {
		if standard[word] != 0 || !tiers[wide[word]] {
			t.Errorf("%s: rank %d", word, wide[word])
		}
	}
	if wide["colour"] != wide["color"] {
		t.Error("a British spelling has another tier than the American")
	}
}

func TestUnfit(t *testing.T) {
	for word, want := range map[string]bool{
		"rape":   true,
		"raping": true,
		"tits":   true,
		"grape":  false,
		"butter": false,
		"title":  false,
		"Crude":  false,
	} {
		if slices.Contains(Unfit(), word) != want {
			t.Errorf("%q unfit: %v", word, !want)
		}
	}
}
