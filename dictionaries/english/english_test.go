package english

import (
	"slices"
	"strings"
	"testing"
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
	for word, want := range map[string]bool{"cold": true, "grey": true, "axe": true, "donut": true, "kb": false, "hims": false, "paris": false} {
		if slices.Contains(words, word) != want {
			t.Errorf("%q listed: %v", word, !want)
		}
	}
	if !strings.Contains(Notice(), "Kevin Atkinson") {
		t.Error("the notice does not credit SCOWL's author")
	}
}
