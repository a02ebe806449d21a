package game

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/wordladder/wordladder/cmd/internal/pairs"
	"github.com/wordladder/wordladder/cmd/internal/text"
	"github.com/wordladder/wordladder/search/puzzle"
)

// Departures say where the game is not what its schedule or its history asks for.
type Departures struct {
	// Kept has the dates that keep their published puzzle, though their rows have another.
	Kept []string
	// LeftOut has the dates of rows that came too late.
	LeftOut []string
	// Answered has the dates that players may have seen, and that now have another answer.
	Answered []string
	// Replaced has the later dates that the calendar chose, and whose puzzles can no longer be shown.
	Replaced []string
	// Rows has a line for each row that is not played as it is written.
	Rows []string
}

// A proposal is a day as a row or the history gives it. Its par and its answer may be missing.
type proposal struct {
	puzzle.Puzzle
	// place names it in a message.
	place string
	isRow bool
}

// fixDays sets the days of the schedule and of the history.
func (g *Game) fixDays(ctx context.Context, options Options) error {
	rows, errs := proposalsOf(options)
	proposals := g.merge(rows, options.History)
	asked := make([]puzzle.Puzzle, len(proposals))
	for i, p := range proposals {
		asked[i] = p.Puzzle
	}
	graded, faults, err := g.grade(ctx, asked)
	if err != nil {
		return err
	}
	for _, p := range proposals {
		isRefused, err := g.fix(ctx, p, graded[p.Date], faults[p.Date])
		if err != nil {
			return err
		}
		if isRefused {
			errs = append(errs, fmt.Errorf("%s: %s", p.place, faults[p.Date]))
		}
	}
	return text.Faults(errs)
}

// proposalsOf returns the rows that have a date of their own, and an error for each other.
func proposalsOf(options Options) (rows []proposal, faults []error) {
	schedule := slices.Clone(options.Schedule)
	dates, err := pairs.Dates(options.ScheduleName, schedule)
	if err != nil {
		return nil, []error{err}
	}
	lineOf := map[time.Time]int{}
	for i, row := range schedule {
		date := dates[i]
		place := fmt.Sprintf("%s:%d", options.ScheduleName, row.Line)
		switch {
		case row.Fault != nil:
			faults = append(faults, fmt.Errorf("%s: %w", place, row.Fault))
		case row.Date == "":
			faults = append(faults, fmt.Errorf("%s: expected a date such as 2027-01-04, and then two words", place))
		case date.Year() < FirstYear || date.Year() > LastYear:
			const outOfRange = "%s: %.48q is not in the years %d to %d"
			faults = append(faults, fmt.Errorf(outOfRange, place, row.Date, FirstYear, LastYear))
		case lineOf[date] != 0:
			faults = append(faults, fmt.Errorf("%s: line %d already has the date %.48q", place, lineOf[date], row.Date))
		default:
			lineOf[date] = row.Line
			day := puzzle.Puzzle{From: row.From, To: row.To, Steps: row.Steps, Ladder: row.Ladder, Letters: row.Letters}
			day.Date = date.Format(time.DateOnly)
			rows = append(rows, proposal{Puzzle: day, place: place, isRow: true})
		}
	}
	return rows, faults
}

// fix sets one day, given how it grades today, or why it does not.
// It reports whether that fault stops the game from being set up.
func (g *Game) fix(ctx context.Context, p proposal, graded puzzle.Puzzle, fault string) (isRefused bool, _ error) {
	// With no history, nothing says that a row has not been played.
	if g.isSettled(p.Date) && (!p.isRow || !g.hasHistory) {
		return g.fixSettled(ctx, p, graded, fault)
	}
	if fault != "" && !g.IsScheduled {
		g.Departures.Replaced = append(g.Departures.Replaced, p.Date) // the calendar has another
	}
	if fault != "" {
		return g.IsScheduled, nil
	}
	if printed, isLadder := g.answerOf(p); isLadder && g.isFit(printed) && len(printed.Ladder) == len(graded.Ladder) {
		graded.Ladder = printed.Ladder
		graded.Letters = printed.Letters
	}
	g.set(p, graded)
	return false, nil
}

func (g *Game) set(p proposal, day puzzle.Puzzle) {
	if p.Steps != 0 && p.Steps != day.Steps {
		remedy := ""
		if p.isRow && p.Steps > day.Steps {
			remedy = "; correct the row, or once its day has come an empty folder will take its own par as played"
		}
		g.report(p, "its par is %d, but with this dictionary it is %d%s", p.Steps, day.Steps, remedy)
	}
	if day.Letters == nil {
		day.Letters = g.LettersOfEach(day.Ladder)
	}
	g.Fixed[day.Date] = day
}

func (g *Game) report(p proposal, format string, args ...any) {
	g.Departures.Rows = append(g.Departures.Rows, p.place+": "+fmt.Sprintf(format, args...))
}

// grade returns, by date, the puzzles that some days' ends make, and why each of the others makes none.
func (g *Game) grade(ctx context.Context, days []puzzle.Puzzle) (graded Days, faults map[string]string, err error) {
	if len(days) == 0 {
		return nil, nil, nil
	}
	plan := puzzle.Plan{Hide: g.Hide}
	for _, day := range days {
		date, _ := time.Parse(time.DateOnly, day.Date) // it was formatted so
		plan.Pairs = append(plan.Pairs, puzzle.Pair{From: day.From, To: day.To})
		plan.Dates = append(plan.Dates, date)
	}
	Conceal(&plan, g.Dictionary, slices.Clone(g.hidden))
	puzzles, err := puzzle.Schedule(ctx, g.Index, plan)
	if err != nil && !puzzle.IsShortfall(err) {
		return nil, nil, err
	}
	graded = Days{}
	for _, p := range puzzles {
		graded[p.Date] = p
	}
	leftOut, _ := errors.AsType[puzzle.PairsError](err)
	faults = map[string]string{}
	for _, fault := range leftOut {
		faults[days[fault.Number-1].Date] = fault.String()
	}
	return graded, faults, nil
}
