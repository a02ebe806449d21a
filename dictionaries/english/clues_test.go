package english

import (
	"slices"
	"strings"
	"testing"
	"unicode"
)

// stemsOf returns a word, and what is left of it without each regular ending that it has.
func stemsOf(word string) []string {
	stems := []string{word}
	for _, ending := range []string{"s", "es", "d", "ed", "ing", "er", "r", "est", "y", "ly", "en", "n", "th", "e"} {
		stem, hasEnding := strings.CutSuffix(word, ending)
		if !hasEnding || len(stem) < 3 {
			continue
		}
		stems = append(stems, stem)
		if last := len(stem) - 1; last > 2 && stem[last] == stem[last-1] { // sunny, sun
			stems = append(stems, stem[:last])
		}
		if root, hasI := strings.CutSuffix(stem, "i"); hasI { // tried, try
			stems = append(stems, root+"y")
		}
	}
	return stems
}

func TestNoClueHoldsItsWordOrItsStem(t *testing.T) {
	for word, clue := range Clues() {
		clue = strings.ToLower(clue)
		if strings.Contains(clue, word) {
			t.Errorf("%s: %q holds the word", word, clue)
		}
		for _, other := range strings.FieldsFunc(clue, func(r rune) bool { return !unicode.IsLetter(r) }) {
			isShared := func(stem string) bool { return slices.Contains(stemsOf(word), stem) }
			if slices.ContainsFunc(stemsOf(other), isShared) {
				t.Errorf("%s: %q has the same stem, in %q", word, other, clue)
			}
		}
	}
}

func TestCluesAreShortAndDistinctAndForFitWords(t *testing.T) {
	list, err := Read(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	isFit := map[string]bool{}
	for _, word := range list.Words() {
		isFit[word] = true
	}
	for _, word := range Unfit() {
		isFit[word] = false
	}
	wordOf := map[string]string{}
	for word, clue := range Clues() {
		if !isFit[word] || len(word) < 3 || len(word) > 5 {
			t.Errorf("%q should have no clue", word)
		}
		if clue == "" || len(clue) > 55 || wordOf[clue] != "" {
			t.Errorf("%s: %q is empty, too long, or the clue of %q", word, clue, wordOf[clue])
		}
		wordOf[clue] = word
	}
	if lines := strings.Count(clues, "\n"); len(wordOf) != lines || lines < 1800 {
		t.Errorf("%d clues on %d lines", len(wordOf), lines)
	}
}
