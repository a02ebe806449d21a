package answer

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/wordladder/wordladder/cmd/internal/dictionary"
	"github.com/wordladder/wordladder/cmd/internal/param"
	"github.com/wordladder/wordladder/search/puzzle"
)

// A DailyRequest asks for the puzzle of one date.
type DailyRequest struct {
	noConflicts
	Date time.Time
}

// Params implements [Request].
func (r *DailyRequest) Params() []param.Param {
	date := param.Param{Name: "date", Type: param.TextType, Usage: "a `DATE` such as 2027-01-04", Set: r.setDate}
	return []param.Param{date.AsArgument()}
}

// setDate bounds the years, since each one that is asked for stays in memory.
func (r *DailyRequest) setDate(value string) error {
	date, err := time.Parse(time.DateOnly, value)
	if err != nil || date.Year() < 2000 || date.Year() > 2199 {
		return fmt.Errorf("is from 2000-01-01 to 2199-12-31, not %.48q", value)
	}
	r.Date = date
	return nil
}

// A DailyReply has a null puzzle if the dictionary is too small for a daily game.
type DailyReply struct {
	Puzzle *PuzzleJSON `json:"puzzle"`
}

// Answer implements [Question].
func (r *DailyRequest) Answer(ctx context.Context, d *dictionary.Dictionary) (*DailyReply, error) {
	today, err := d.Calendar().On(ctx, r.Date)
	if errors.Is(err, puzzle.ErrTooFew) {
		return &DailyReply{}, nil
	}
	if err != nil {
		return nil, err
	}
	return &DailyReply{Puzzle: new(puzzleJSON(today))}, nil
}

// WriteJSON writes one object.
func (r *DailyReply) WriteJSON(out JSON) error { return WriteValue(out.Writer, r) }
