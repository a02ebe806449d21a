package game

import (
	"context"
	"sync"
	"time"

	"github.com/wordladder/wordladder/cmd/internal/loaded"
	"github.com/wordladder/wordladder/search/puzzle"
)

// parByWeekday makes a week that hardens from Monday.
var parByWeekday = [...]int{
	time.Monday:    3,
	time.Tuesday:   4,
	time.Wednesday: 4,
	time.Thursday:  5,
	time.Friday:    5,
	time.Saturday:  6,
	time.Sunday:    7,
}

// A calendar gives the puzzle of each day, which depends on nothing but the
// date, the dictionary and the hidden words. It is safe for concurrent use.
type calendar struct {
	dictionary *loaded.Dictionary
	hide       []string

	mutex sync.Mutex
	years map[int][]puzzle.Puzzle
}

// newCalendar returns a calendar whose puzzles never show the hidden words.
func newCalendar(d *loaded.Dictionary, hide []string) *calendar {
	return &calendar{dictionary: d, hide: hide, years: map[int][]puzzle.Puzzle{}}
}

// on returns the puzzle of a date. A dictionary with fewer puzzles than a year has days repeats them,
// and one with under a month of them has none. The first call for a year sets all of that year's puzzles.
func (c *calendar) on(ctx context.Context, date time.Time) (_ puzzle.Puzzle, exists bool, err error) {
	puzzles, err := c.year(ctx, date.Year())
	if err != nil || len(puzzles) == 0 {
		return puzzle.Puzzle{}, false, err
	}
	today := puzzles[(date.YearDay()-1)%len(puzzles)]
	today.Date = date.Format(time.DateOnly)
	return today, true, nil
}

// year holds no lock while it works, so a far-off year never delays today. Two callers may both do that work.
func (c *calendar) year(ctx context.Context, year int) ([]puzzle.Puzzle, error) {
	c.mutex.Lock()
	puzzles, known := c.years[year]
	c.mutex.Unlock()
	if known {
		return puzzles, nil
	}
	puzzles, err := c.scheduleYear(ctx, year)
	if err != nil {
		return nil, err
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.years[year] = puzzles
	return puzzles, nil
}

// scheduleYear tries the best lengths in turn, each with the week's pars and
// then with any. It returns the first full year, or else the longest part of one.
func (c *calendar) scheduleYear(ctx context.Context, year int) ([]puzzle.Puzzle, error) {
	const (
		days        = 366
		fewestDays  = 28
		mostLengths = 3
	)
	anyPar := []puzzle.Par{{Min: 3, Max: 7}}
	var longest []puzzle.Puzzle
	lengths := Lengths(c.dictionary.Index)
	for _, length := range lengths[:min(len(lengths), mostLengths)] {
		for _, pars := range [][]puzzle.Par{firstWeekOf(year), anyPar} {
			puzzles, err := puzzle.Schedule(ctx, c.dictionary.Index, puzzle.Plan{
				Options: puzzle.Options{Length: length, Count: days, Seed: uint64(year)},
				Pars:    pars,
				Varied:  true,
				Spread:  SpreadsWords(c.dictionary),
				Hide:    c.hide,
			})
			if !puzzle.IsShortfall(err) {
				return puzzles, err
			}
			if len(puzzles) >= fewestDays && len(puzzles) > len(longest) {
				longest = puzzles
			}
		}
	}
	return longest, nil
}

// firstWeekOf returns the pars of a year's first seven days.
func firstWeekOf(year int) []puzzle.Par {
	week := make([]puzzle.Par, 7)
	for day := range week {
		date := newYear(year).AddDate(0, 0, day)
		par := parByWeekday[date.Weekday()]
		week[day] = puzzle.Par{Min: par, Max: par}
	}
	return week
}

func newYear(year int) time.Time { return time.Date(year, time.January, 1, 0, 0, 0, 0, time.UTC) }

// SpreadsWords reports whether a dictionary's daily puzzles take [puzzle.Plan.Spread].
// Those of the built-in English have been shared, and stay as they are.
func SpreadsWords(d *loaded.Dictionary) bool { return d.Edition == "" }
