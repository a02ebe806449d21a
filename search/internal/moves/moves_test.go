package moves

import (
	"slices"
	"testing"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/oracle"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func kindNamed(t *testing.T, name string) *Kind {
	t.Helper()
	kind, err := Named(name)
	must(t, err)
	return kind
}

func TestEachKindNamesItsSteps(t *testing.T) {
	for _, c := range []struct {
		kind, from, to string
		want           bool
	}{
		{"change", "cat", "cot", true},
		{"change", "cat", "coat", false},
		{"change", "cat", "cat", false},
		{"edit", "cat", "cot", true},
		{"edit", "cat", "coat", true},
		{"edit", "cat", "at", true},
		{"edit", "cat", "act", false},
		{"anagram", "cat", "act", true},
		{"anagram", "cat", "cot", false},
		{"anagram", "cat", "cat", false},
		{"change,anagram", "cat", "cot", true},
		{"change,anagram", "ad", "bc", false},
		{"edit,anagram", "cat", "act", true},
		{"edit,anagram", "cat", "taco", false},
	} {
		kind := kindNamed(t, c.kind)
		if got := kind.Joins(c.from, c.to); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
		if kind.Adjacent([]rune(c.from), []rune(c.to)) != c.want {
			t.Errorf("%+v: the naive solver disagrees", c)
		}
	}
}

func TestNeededIsTheSimplestKindThatWillDo(t *testing.T) {
	ladder := []string{"cat", "cot", "coat"}
	if got := Needed(ladder[:2]).Name; got != "change" {
		t.Errorf("a change needs %s", got)
	}
	if got := Needed(ladder).Name; got != "edit" {
		t.Errorf("an addition needs %s", got)
	}
}

// This holds for any row of the table, so a new kind is tested by being added.
func TestEveryKindsGraphAgreesWithItsSteps(t *testing.T) {
	words := oracle.Words{"at": 1, "act": 1, "cat": 1, "cot": 1, "cut": 9, "coat": 1, "oat": 1}
	ix := words.Index(t)
	filter, err := NewFilterOf(ix, 5, []string{"OAT", "unlisted", "no word"})
	must(t, err)
	cat, err := ix.Lookup("cat")
	must(t, err)

	for _, kind := range Kinds {
		var want []string
		for _, word := range []string{"act", "at", "coat", "cot"} {
			if kind.Joins("cat", word) {
				want = append(want, word)
			}
		}
		network := kind.NewNetwork(ix)
		var visited []string
		must(t, network.Neighbors(cat, func(word index.Term) {
			if filter.Admits(word) {
				visited = append(visited, word.Word)
			}
		}))
		slices.Sort(visited)
		if !slices.Equal(visited, want) {
			t.Errorf("%s: the neighbours are %v, want %v", kind.Name, visited, want)
		}

		snapshot, err := TakeSnapshot(t.Context(), ix, network, cat.Length, filter)
		must(t, err)
		if got := linkedTo(snapshot, cat); !slices.Equal(got, want) {
			t.Errorf("%s: the links are %v, want %v", kind.Name, got, want)
		}
	}
}

// linkedTo returns a word's neighbours in a graph that is too small to have hubs.
func linkedTo(graph Snapshot, word index.Term) []string {
	var words []string
	for node := range Node(graph.Len()) {
		if graph.Term(node) != word {
			continue
		}
		for _, link := range graph.Links(node) {
			words = append(words, graph.Term(link).Word)
		}
	}
	slices.Sort(words)
	return words
}
