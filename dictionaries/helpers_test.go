package dictionaries

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// readTexts reads lists from strings. Each has the given name.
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
			plain = append(plain, word)
			ranked = append(ranked, fmt.Sprintf("%s=%d", word, rank))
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
		t.Run(r.name, func(t *testing.T) {
			list, err := readTexts(t, r.options, r.name, r.text)
			checkOutcome(t, list, err, r.want)
		})
	}
}

// checkOutcome compares what came of reading with a summary, or with "error: " and part of the message.
func checkOutcome(t *testing.T, list *List, err error, want string) {
	t.Helper()
	message, wantsError := strings.CutPrefix(want, "error: ")
	switch {
	case wantsError && err == nil:
		t.Errorf("read %.200q, want an error about %q", summary(list), message)
	case wantsError:
		if !strings.Contains(err.Error(), message) {
			t.Errorf("error %q does not mention %q", err, message)
		}
	case err != nil:
		t.Error(err)
	case summary(list) != want:
		t.Errorf("read %.200q as %s, want %q", summary(list), list.Reports()[0].Layout, want)
	}
}

// wordFor spells a number with one of ten letters for each digit.
func wordFor(number uint32, letters string) string {
	alphabet := []rune(letters)
	return strings.Map(func(digit rune) rune { return alphabet[digit-'0'] }, fmt.Sprint(number))
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
