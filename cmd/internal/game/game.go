// Package game holds the policy of the daily game: which puzzle each day has, and which words are never shown.
package game

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/wordladder/wordladder/cmd/internal/loaded"
	"github.com/wordladder/wordladder/cmd/internal/pairs"
	"github.com/wordladder/wordladder/search/puzzle"
)

// These bound the dates of daily puzzles, since each year that is asked for stays in memory.
const (
	FirstYear = 2000
	LastYear  = 2199
)

// Options are what a publisher chooses. The zero value leaves the puzzles to the calendar.
type Options struct {
	// Schedule, if it has any rows, gives the daily puzzles. ScheduleName is the file that they are from.
	Schedule     []pairs.Row
	ScheduleName string
	// History is nil unless the game has been published before.
	History *History
	// Now, unless nil, replaces the clock.
	Now func() time.Time
}

// Days has puzzles by their dates.
type Days map[string]puzzle.Puzzle

// Dates returns the dates in order.
func (d Days) Dates() []string { return slices.Sorted(maps.Keys(d)) }

// A Game is a dictionary with its daily puzzles and its hidden words. It is safe for concurrent use.
type Game struct {
	*loaded.Dictionary
	// HiddenForms returns the forms that no hint or suggestion may show.
	HiddenForms func() map[string]bool
	// Today is the date on which the game was set up.
	Today time.Time
	// Fixed are the days of the schedule and of the history. If IsScheduled, there are no others.
	Fixed       Days
	IsScheduled bool
	Departures  Departures

	// hidden has the publisher's words too.
	hidden     []string
	hasHistory bool
	// The calendar knows nothing of the publisher's hidden words, so that hiding one changes only
	// the days that need it. Those come from the reserve.
	calendar, reserve *calendar
}

// New returns the game that a publisher has chosen. Its error names each bad row of the schedule.
func New(ctx context.Context, d *loaded.Dictionary, options Options) (*Game, error) {
	byDefault, err := hiddenByDefault(d, Choice{})
	if err != nil {
		return nil, err
	}
	hidden := slices.Concat(byDefault, d.Hide)
	g := &Game{
		Dictionary:  d,
		HiddenForms: sync.OnceValue(func() map[string]bool { return d.FormsOf(hidden) }),
		Fixed:       Days{},
		hidden:      hidden,
		calendar:    newCalendar(d, byDefault),
		reserve:     newCalendar(d, hidden),
	}
	g.Today = time.Now()
	if options.Now != nil {
		g.Today = options.Now()
	}
	g.hasHistory = options.History != nil
	g.IsScheduled = len(options.Schedule) > 0 || g.hasHistory && options.History.IsScheduled
	return g, g.fixDays(ctx, options)
}

// DateAfter returns the date that is so many days from today.
func (g *Game) DateAfter(days int) string { return g.Today.AddDate(0, 0, days).Format(time.DateOnly) }

// isSettled reports whether players may have seen a day. It is already tomorrow somewhere.
func (g *Game) isSettled(date string) bool { return date <= g.DateAfter(1) }

// PuzzleOn returns the puzzle of a date, if there is one.
func (g *Game) PuzzleOn(ctx context.Context, date time.Time) (_ puzzle.Puzzle, exists bool, err error) {
	if fixed, isFixed := g.Fixed[date.Format(time.DateOnly)]; isFixed || g.IsScheduled {
		return fixed, isFixed, nil
	}
	chosen, exists, err := g.calendar.on(ctx, date)
	if !exists || len(g.Hide) == 0 || !slices.ContainsFunc(chosen.Ladder, g.isHidden) {
		return chosen, exists, err
	}
	graded, _, err := g.grade(ctx, []puzzle.Puzzle{chosen})
	if again, isFit := graded[chosen.Date]; isFit || err != nil {
		return again, isFit, err
	}
	return g.reserve.on(ctx, date)
}

// DaysOf returns the puzzles of a year.
func (g *Game) DaysOf(ctx context.Context, year int) (Days, error) {
	days := Days{}
	for date := newYear(year); date.Year() == year; date = date.AddDate(0, 0, 1) {
		p, exists, err := g.PuzzleOn(ctx, date)
		if err != nil {
			return nil, err
		}
		if exists {
			days[p.Date] = p
		}
	}
	return days, nil
}

// DaysToPublish returns the fixed days, and the calendar's up to the end of next year.
// A new site has yesterday's whole year, and an earlier one gains no day before today.
func (g *Game) DaysToPublish(ctx context.Context) (Days, error) {
	days := maps.Clone(g.Fixed)
	for year := g.Today.AddDate(0, 0, -1).Year(); year <= g.Today.Year()+1; year++ {
		ofYear, err := g.DaysOf(ctx, year)
		if err != nil {
			return nil, err
		}
		for date, p := range ofYear {
			if !g.hasHistory || date >= g.DateAfter(0) {
				days[date] = p
			}
		}
	}
	return days, nil
}
