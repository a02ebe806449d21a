package game

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wordladder/wordladder/cmd/internal/loaded"
	"github.com/wordladder/wordladder/cmd/internal/loaded/loadedtest"
	"github.com/wordladder/wordladder/dictionaries"
)

func gameOf(t *testing.T, words ...string) *Game {
	t.Helper()
	return hiding(t, loadedtest.Of(t, dictionaries.Options{Ranked: true}, words...))
}

func hiding(t *testing.T, d *loaded.Dictionary, words ...string) *Game {
	t.Helper()
	own := *d
	own.Hide = words
	g, err := New(t.Context(), &own, Options{})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// cube returns every word of eight letters that a and b make.
func cube() (words []string) {
	for number := range 256 {
		words = append(words, strings.NewReplacer("0", "a", "1", "b").Replace(fmt.Sprintf("%08b", number)))
	}
	return words
}

func TestACalendarsWeekHardensFromMonday(t *testing.T) {
	g := gameOf(t, cube()...)
	for day, want := range []int{3, 4, 4, 5, 5, 6, 7} {
		date := time.Date(2027, time.January, 4+day, 0, 0, 0, 0, time.UTC)
		today, _, err := g.PuzzleOn(t.Context(), date)
		if err != nil || today.Steps != want || today.Date != date.Format(time.DateOnly) {
			t.Errorf("%v: %+v, %v", date.Weekday(), today, err)
		}
	}
}

func TestAHiddenWordChangesOnlyTheDaysThatShowIt(t *testing.T) {
	plain := gameOf(t, cube()...)
	before, err := plain.DaysOf(t.Context(), 2027)
	hidden := before["2027-01-01"].From
	after, otherErr := hiding(t, plain.Dictionary, hidden).DaysOf(t.Context(), 2027)
	if err != nil || otherErr != nil || len(after) != 365 {
		t.Fatal(len(after), err, otherErr)
	}
	for date, p := range after {
		isSame := slices.Equal(p.Ladder, before[date].Ladder)
		if slices.Contains(p.Ladder, hidden) || !isSame && !slices.Contains(before[date].Ladder, hidden) {
			t.Errorf("%s was %v, and without %s is %v", date, before[date].Ladder, hidden, p.Ladder)
		}
	}
}

func TestATinyDictionaryHasLengthsButNoCalendar(t *testing.T) {
	g := gameOf(t, "at", "it", "cat", "cot", "cold", "cord", "alone")
	if got := Lengths(g.Index); !slices.Equal(got, []int{4, 3, 2}) {
		t.Errorf("the lengths are %v", got)
	}
	if _, exists, err := g.PuzzleOn(t.Context(), time.Now()); exists || err != nil {
		t.Errorf("got %v, %v", exists, err)
	}
}

func TestAPublishersHiddenWordIsNotSuggested(t *testing.T) {
	g := hiding(t, gameOf(t, "cold", "coal").Dictionary, "Cold")
	if got := Suggest(g.Dictionary, "codl", 0); !slices.Equal(got, []string{"coal"}) {
		t.Errorf("got %q", got)
	}
}

func TestSuggestionsAreCommonestFirstAndOfTheLengthAsked(t *testing.T) {
	d := gameOf(t, "cold", "cod", "coal")
	if got := Suggest(d.Dictionary, "codl", 0); !slices.Equal(got, []string{"cold", "cod", "coal"}) {
		t.Errorf("of any length: %q", got)
	}
	if got := Suggest(d.Dictionary, "codl", 3); !slices.Equal(got, []string{"cod"}) {
		t.Errorf("of three letters: %q", got)
	}
}

func TestTheLanguageChoosesTheCrudeWords(t *testing.T) {
	d := gameOf(t, "dick", "fick", "tick").Dictionary
	for want, audience := range map[string]loaded.Audience{
		"tick":           {},
		"dick tick":      {Language: "de"},
		"fick tick":      {Language: "en"},
		"dick fick tick": {Language: "pl"},
		"dick fick":      {ShowsCrude: true, Hide: []string{"tick"}},
	} {
		d.Audience = audience
		if got := strings.Join(Suggest(d, "zick", 0), " "); got != want {
			t.Errorf("%+v suggests %q", audience, got)
		}
	}
}
