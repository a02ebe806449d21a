package puzzle

import (
	"context"
	"sync"
	"time"

	"github.com/wordladder/wordladder/index"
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

// A Calendar gives the puzzle of each day, which depends on nothing but the
// date, the dictionary and the hidden words. It is safe for concurrent use.
type Calendar struct {
	index *index.Index
	hide  []string

	mutex sync.Mutex
	years map[int][]Puzzle
}

// NewCalendar returns a calendar whose puzzles never show the hidden words.
func NewCalendar(ix *index.Index, hide []string) *Calendar {
	return &Calendar{index: ix, hide: hide, years: map[int][]Puzzle{}}
}

// On returns the puzzle of a date. A dictionary with fewer puzzles than a year
// has days repeats them, and for one with under a month of them the error is
// [ErrTooFew]. The first call for a year sets all of that year's puzzles.
func (c *Calendar) On(ctx context.Context, date time.Time) (Puzzle, error) {
	puzzles, err := c.year(ctx, date.Year())
	if err != nil {
		return Puzzle{}, err
	}
	if len(puzzles) == 0 {
		return Puzzle{}, ErrTooFew
	}
	puzzle := puzzles[(date.YearDay()-1)%len(puzzles)]
	puzzle.Date = date.Format(time.DateOnly)
	return puzzle, nil
}

// year holds no lock while it works, so a far-off year never delays today. Two callers may both do that work.
func (c *Calendar) year(ctx context.Context, year int) ([]Puzzle, error) {
	if c.index == nil {
		return nil, errNoIndex
	}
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
func (c *Calendar) scheduleYear(ctx context.Context, year int) ([]Puzzle, error) {
	const (
		days       = 366
		fewestDays = 28
	)
	anyPar := []Par{{Min: 3, Max: 7}}
	var longest []Puzzle
	for _, length := range bestLengths(c.index) {
		for _, pars := range [][]Par{firstWeekOf(year), anyPar} {
			puzzles, err := Schedule(ctx, c.index, Plan{
				Options: Options{Length: length, Count: days, Seed: uint64(year)},
				Pars:    pars,
				Varied:  true,
				Hide:    c.hide,
			})
			if !IsShortfall(err) {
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
func firstWeekOf(year int) []Par {
	week := make([]Par, 7)
	for day := range week {
		date := time.Date(year, time.January, 1+day, 0, 0, 0, 0, time.UTC)
		par := parByWeekday[date.Weekday()]
		week[day] = Par{Min: par, Max: par}
	}
	return week
}
