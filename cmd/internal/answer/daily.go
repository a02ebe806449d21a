package answer

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/wordladder/wordladder/dictionaries/english"
	"github.com/wordladder/wordladder/search/puzzle"
)

// Daily asks for the puzzle of one date. It depends on nothing but the date and the index.
type Daily struct {
	always
	// Date is as 2027-01-04.
	Date string
}

// A Day answers Daily. Its puzzle is null if the dictionary is too small for a daily game.
type Day struct {
	Remarks
	Puzzle *PuzzleJSON `json:"puzzle"`
}

// Answer sets the whole year's puzzles, the first time that it is asked about one.
func (r *Daily) Answer(ctx context.Context, d *Dictionary) (*Day, error) {
	date, err := time.Parse(time.DateOnly, r.Date)
	if err != nil || date.Year() < 2000 || date.Year() > 2199 {
		return nil, InvalidError(fmt.Sprintf("%s is from 2000-01-01 to 2199-12-31, not %.48q", d.name("date", ""), r.Date))
	}
	year, err := d.calendar.year(ctx, d, date.Year())
	if err != nil || len(year) == 0 {
		return &Day{}, err
	}
	today := puzzleJSON(year[(date.YearDay()-1)%len(year)])
	today.Date = r.Date
	return &Day{Puzzle: &today}, nil
}

// WriteJSON writes one object.
func (d *Day) WriteJSON(j *JSON) error { return WriteValue(j.Writer, d) }

// A calendar keeps the schedules of the years that have been asked for.
type calendar struct {
	mutex sync.Mutex
	years map[int][]puzzle.Puzzle
}

// year holds no lock while it works, so a far-off year never delays today. Two callers may both do that work.
func (c *calendar) year(ctx context.Context, d *Dictionary, year int) (puzzles []puzzle.Puzzle, err error) {
	c.mutex.Lock()
	puzzles, known := c.years[year]
	c.mutex.Unlock()
	if known {
		return puzzles, nil
	}
	if puzzles, err = scheduleYear(ctx, d, year); err != nil {
		return nil, err
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.years[year] = puzzles
	return puzzles, nil
}

// scheduleYear wants a week that hardens from Monday, or else any pars. A dictionary
// with fewer puzzles than days repeats them, and one with under a month of them has none.
func scheduleYear(ctx context.Context, d *Dictionary, year int) (best []puzzle.Puzzle, err error) {
	const days, fewestDays, lengthsTried = 366, 28, 3
	newYear, week := time.Date(year, time.January, 1, 0, 0, 0, 0, time.UTC), make([]puzzle.Par, 7)
	for day := range week {
		par := [...]int{time.Monday: 3, 4, 4, 5, 5, 6, time.Sunday: 7}[newYear.AddDate(0, 0, day).Weekday()]
		week[day] = puzzle.Par{Min: par, Max: par}
	}
	lengths := d.gameLengths()
	for _, length := range lengths[:min(len(lengths), lengthsTried)] {
		for _, pars := range [][]puzzle.Par{week, {{Min: 3, Max: 7}}} {
			options := puzzle.Options{Length: length, Count: days, Seed: uint64(year)}
			puzzles, err := puzzle.Schedule(ctx, d.Index, puzzle.Plan{Options: options, Pars: pars, Varied: true, Hide: english.Unfit()})
			if !errors.Is(err, puzzle.ErrTooFew) && !errors.Is(err, puzzle.ErrGaveUp) {
				return puzzles, err
			}
			if len(puzzles) >= max(fewestDays, len(best)+1) {
				best = puzzles
			}
		}
	}
	return best, nil
}
