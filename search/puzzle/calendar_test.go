package puzzle

import (
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/wordladder/wordladder/search/internal/oracle"
)

func TestACalendarsWeekHardensFromMonday(t *testing.T) {
	calendar := NewCalendar(oracle.Cube(8, "a", "b").Index(t), nil)
	for day, want := range []int{3, 4, 4, 5, 5, 6, 7} {
		date := time.Date(2027, time.January, 4+day, 0, 0, 0, 0, time.UTC)
		puzzle, err := calendar.On(t.Context(), date)
		if err != nil || puzzle.Steps != want || puzzle.Date != date.Format(time.DateOnly) {
			t.Errorf("%v: %+v, %v", date.Weekday(), puzzle, err)
		}
	}
}

func TestATinyDictionaryHasLengthsAndLettersButNoCalendar(t *testing.T) {
	ix := oracle.Of("at", "it", "cat", "cot", "cold", "cord", "alone").Index(t)
	if got := GameLengths(ix); !slices.Equal(got, []int{4, 3, 2}) {
		t.Errorf("the lengths are %v", got)
	}
	letters, err := CommonLetters(ix)
	if want := []string{"a", "c", "d", "i", "l", "o", "r", "t"}; err != nil || !slices.Equal(letters, want) {
		t.Errorf("the letters are %v, %v", letters, err)
	}
	if _, err := NewCalendar(ix, nil).On(t.Context(), time.Now()); !errors.Is(err, ErrTooFew) {
		t.Errorf("got %v", err)
	}
}
