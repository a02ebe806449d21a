package dictionaries

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// readTexts reads lists from strings. The first has the given name.
func readTexts(t *testing.T, options Options, name string, texts ...string) (*List, error) {
	t.Helper()
	sources := make([]Source, len(texts))
	for i, text := range texts {
		sources[i] = Stream(name, strings.NewReader(text))
	}
	return Read(t.Context(), options, sources...)
}

// summary spells a list out as "cat cot", or as "cat=1 cot=2" if it has ranks.
func summary(list *List) string {
	var plain, ranked []string
	hasRanks := false
	for _, length := range list.Lengths() {
		for word, rank := range list.OfLength(length) {
			plain, ranked = append(plain, word), append(ranked, fmt.Sprintf("%s=%d", word, rank))
			hasRanks = hasRanks || rank != 1
		}
	}
	if hasRanks {
		plain = ranked
	}
	slices.Sort(plain)
	return strings.Join(plain, " ")
}

// A reading is a list and what must come of it: a summary, or "error: " and part of the message.
type reading struct {
	name, text, want string
	options          Options
}

func checkReadings(t *testing.T, readings []reading) {
	t.Helper()
	for _, r := range readings {
		list, err := readTexts(t, r.options, r.name, r.text)
		if part, fails := strings.CutPrefix(r.want, "error: "); fails {
			if err == nil {
				t.Errorf("%s: read %.200q, want an error about %q", r.name, summary(list), part)
			} else if !strings.Contains(err.Error(), part) {
				t.Errorf("%s: error %q does not mention %q", r.name, err, part)
			}
		} else if err != nil {
			t.Errorf("%s: %v", r.name, err)
		} else if got := summary(list); got != r.want {
			t.Errorf("%s: read %.200q as %s, want %q", r.name, got, list.Reports()[0].Shape, r.want)
		}
	}
}
