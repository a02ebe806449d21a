package dictionaries

import (
	"strings"
	"testing"
)

func TestEntriesKeepEveryRowInItsPlace(t *testing.T) {
	const want = "Blick|cat|ice cream|cat"
	for name, text := range map[string]string{
		"plain.txt":    "Blick\ncat\nice cream\ncat\n",
		"word.csv":     "item,word,rt\r\na,Blick,500\r\nb,cat,4\r\nc,ice cream,NA\r\nd,cat,3\r\n",
		"numbered.csv": "item;stimulus;kind\n1;Blick;non\n2;cat;real\n3;ice cream;real\n4;cat;real\n",
		"item.tsv":     "kind\titem\nnon\tBlick\nreal\tcat\nreal\tice cream\nreal\tcat\n",
		"primes.csv":   "prime,target\ndog,Blick\nhen,cat\ncow,ice cream\nowl,cat\n",
		"single.csv":   "\ufeff\"Stimulus\"\nBlick\ncat\nice cream\ncat\n",
		"array.json":   `["Blick","cat","ice cream","cat"]`,
	} {
		got, _, err := Entries(t.Context(), Options{}, Stream(name, strings.NewReader(text)))
		if err != nil || strings.Join(got, "|") != want {
			t.Errorf("%s: %q, %v", name, got, err)
		}
	}
}

func TestEntriesKeepAnEmptyCell(t *testing.T) {
	source := Stream("gap.csv", strings.NewReader("id,word\n1,cat\n2,\n3,target\n"))
	got, _, err := Entries(t.Context(), Options{}, source)
	if err != nil || strings.Join(got, "|") != "cat||target" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestAHeaderAloneHasNoEntries(t *testing.T) {
	source := Stream("bare.csv", strings.NewReader("id,stimulus,rt\n"))
	got, _, err := Entries(t.Context(), Options{}, source)
	if err != nil || len(got) > 0 {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestStrictEntriesAreWords(t *testing.T) {
	if _, _, err := Entries(t.Context(), Options{Strict: true}, Slice("strict", []string{"c4t"})); err == nil {
		t.Error("strict reading took what is no word")
	}
}
