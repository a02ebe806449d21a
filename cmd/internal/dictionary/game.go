package dictionary

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/wordladder/wordladder/cmd/internal/pairs"
	"github.com/wordladder/wordladder/dictionaries/english"
	"github.com/wordladder/wordladder/search/puzzle"
)

// These bound the dates of daily puzzles, since each year that is asked for stays in memory.
const (
	FirstYear = 2000
	LastYear  = 2199
)

// A Game is what a publisher chooses about the daily puzzles. The zero value leaves them to the calendar.
type Game struct {
	// Hide lists words that players may use, but that are never shown.
	Hide []string
	// Schedule, if it has any rows, gives all the daily puzzles. ScheduleName is the file that they are from.
	Schedule     []pairs.Row
	ScheduleName string
}

// SetGame grades a game's schedule, and makes the dictionary follow it. Call it before the dictionary is shared.
// Its error names each bad row.
func (d *Dictionary) SetGame(ctx context.Context, game Game) error {
	d.hide = game.Hide
	if len(game.Schedule) == 0 {
		return nil
	}
	dates, err := datesOf(game)
	if err != nil {
		return err
	}
	puzzles, err := d.grade(ctx, game.Schedule)
	if puzzle.IsShortfall(err) {
		return d.nameBadRows(ctx, game)
	}
	if err != nil {
		return err
	}
	d.schedule = map[string]puzzle.Puzzle{}
	for i, p := range puzzles {
		p.Date = dates[i].Format(time.DateOnly)
		d.schedule[p.Date] = p
	}
	return nil
}

// datesOf returns the date of each row, which must have one of its own.
func datesOf(game Game) ([]time.Time, error) {
	dates, err := pairs.Dates(game.ScheduleName, game.Schedule)
	if err != nil {
		return nil, err
	}
	lineOf := map[time.Time]int{}
	for i, row := range game.Schedule {
		date := dates[i]
		place := fmt.Sprintf("%s:%d", game.ScheduleName, row.Line)
		switch {
		case row.Date == "":
			return nil, fmt.Errorf("%s: expected a date such as 2027-01-04, and then two words", place)
		case date.Year() < FirstYear || date.Year() > LastYear:
			return nil, fmt.Errorf("%s: %.48q is not in the years %d to %d", place, row.Date, FirstYear, LastYear)
		case lineOf[date] != 0:
			return nil, fmt.Errorf("%s: line %d already has the date %.48q", place, lineOf[date], row.Date)
		}
		lineOf[date] = row.Line
	}
	return dates, nil
}

func (d *Dictionary) grade(ctx context.Context, rows []pairs.Row) ([]puzzle.Puzzle, error) {
	plan := puzzle.Plan{Options: puzzle.Options{Count: len(rows)}, Hide: d.hide}
	for _, row := range rows {
		plan.Pairs = append(plan.Pairs, row.Pair)
	}
	if d.IsEnglish() {
		plan = plan.Concealing(english.Unfit())
	}
	return puzzle.Schedule(ctx, d.Index, plan)
}

// nameBadRows grades a schedule row by row, and returns an error for the first few that fail.
func (d *Dictionary) nameBadRows(ctx context.Context, game Game) error {
	const mostNamed = 10
	var faults []error
	for i, row := range game.Schedule {
		_, err := d.grade(ctx, game.Schedule[i:i+1])
		if err == nil {
			continue
		}
		if !puzzle.IsShortfall(err) {
			return err
		}
		fault := strings.TrimPrefix(err.Error(), "pair 1, ")
		faults = append(faults, fmt.Errorf("%s:%d: %s", game.ScheduleName, row.Line, fault))
		if len(faults) == mostNamed {
			break
		}
	}
	return errors.Join(faults...)
}

// PuzzleOn returns the puzzle of a date, if there is one.
func (d *Dictionary) PuzzleOn(ctx context.Context, date time.Time) (_ puzzle.Puzzle, exists bool, err error) {
	if d.schedule != nil {
		scheduled, exists := d.schedule[date.Format(time.DateOnly)]
		return scheduled, exists, nil
	}
	chosen, err := d.calendar().On(ctx, date)
	if errors.Is(err, puzzle.ErrTooFew) {
		return puzzle.Puzzle{}, false, nil
	}
	return chosen, err == nil, err
}

// ScheduledDates returns the dates of the schedule in order, or nil if there is none.
func (d *Dictionary) ScheduledDates() []string { return slices.Sorted(maps.Keys(d.schedule)) }

// HiddenForms returns the forms that a game must not show.
func (d *Dictionary) HiddenForms() map[string]bool {
	hidden := map[string]bool{}
	maps.Copy(hidden, d.unfit())
	for _, word := range d.hide {
		if term, _ := d.Index.Lookup(word); term.Listed { // a length that cannot be read shows no word
			hidden[term.Form] = true
		}
	}
	return hidden
}
