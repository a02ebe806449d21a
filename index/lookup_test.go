package index

import (
	"errors"
	"fmt"
	"slices"
	"testing"
)

// rankedIndex returns an index whose words of three letters are cog 0, dog 1, dot 2 and hot 3.
func rankedIndex(t *testing.T) *Index {
	t.Helper()
	return inMemory(t, listOf(t, map[string]int{"hot": 1, "dog": 2, "café": 3, "dot": 4, "cog": 5}))
}

func TestLookup(t *testing.T) {
	ix := rankedIndex(t)
	for text, want := range map[string]Term{
		"DOT":        {Word: "dot", Form: "dot", Length: 3, Listed: true, ID: 2, Rank: 4},
		"cafe\u0301": {Word: "café", Form: "café", Length: 4, Listed: true, ID: 0, Rank: 3},
		"Fog":        {Word: "fog", Form: "fog", Length: 3},
		"ladder":     {Word: "ladder", Form: "ladder", Length: 6}, // no word has this length
	} {
		got, err := ix.Lookup(text)
		if err != nil || got != want {
			t.Errorf("Lookup(%q) = %+v, %v; want %+v", text, got, err, want)
		}
	}
}

func TestLookupOfTextThatIsNoWord(t *testing.T) {
	term, err := rankedIndex(t).Lookup("H*T")
	if bad, ok := errors.AsType[*WordError](err); !ok || bad.Text != "H*T" {
		t.Errorf("got %v, want a WordError for H*T", err)
	}
	if term.Listed || term.Word != "h*t" {
		t.Errorf("got %+v, want the unlisted h*t", term)
	}
}

func TestLexiconTerm(t *testing.T) {
	words, err := rankedIndex(t).Lexicon(3)
	must(t, err)
	want := Term{Word: "dog", Form: "dog", Length: 3, Listed: true, ID: 1, Rank: 2}
	if got := words.Term(1); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestMatches(t *testing.T) {
	ix := rankedIndex(t)
	for pattern, want := range map[string][]string{
		"?o?":  {"cog", "dog", "dot", "hot"},
		"DO*":  {"dog", "dot"},
		"_ot":  {"dot", "hot"},
		"caf.": {"café"},
		"z??":  nil,
		"??":   nil,
	} {
		terms, err := ix.Matches(pattern)
		must(t, err)
		var got []string
		for term := range terms {
			got = append(got, term.Word)
		}
		if !slices.Equal(got, want) {
			t.Errorf("Matches(%q) = %q, want %q", pattern, got, want)
		}
	}
}

func TestMatchesCanStopEarly(t *testing.T) {
	terms, err := rankedIndex(t).Matches("?ot")
	must(t, err)
	var first Term
	for term := range terms {
		first = term
		break
	}
	want := Term{Word: "dot", Form: "dot", Length: 3, Listed: true, ID: 2, Rank: 4}
	if first != want {
		t.Errorf("got %+v, want %+v", first, want)
	}
}

func TestIsNoWord(t *testing.T) {
	ix := rankedIndex(t)
	_, badWord := ix.Lookup("h0t")
	_, badPattern := ix.Matches("h0?")
	delete(ix.tables.(memoryTables), tableName(wordsTable, 3))
	_, damaged := ix.Lookup("hot")
	if !errors.Is(damaged, ErrDamaged) {
		t.Fatalf("a missing table gave %v", damaged)
	}
	for _, test := range []struct {
		name string
		err  error
		want bool
	}{
		{name: "a bad word", err: badWord, want: true},
		{name: "a bad pattern", err: badPattern, want: true},
		{name: "a wrapped error", err: fmt.Errorf("line 3: %w", badWord), want: true},
		{name: "a damaged index", err: damaged, want: false},
		{name: "no error", err: nil, want: false},
	} {
		if got := IsNoWord(test.err); got != test.want {
			t.Errorf("%s: IsNoWord(%v) = %t", test.name, test.err, got)
		}
	}
}
