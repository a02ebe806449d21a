package answer

import (
	"context"
	"fmt"
	"time"

	"github.com/wordladder/wordladder/cmd/internal/game"
	"github.com/wordladder/wordladder/cmd/internal/param"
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

func (r *DailyRequest) setDate(value string) error {
	date, err := time.Parse(time.DateOnly, value)
	if err != nil || date.Year() < game.FirstYear || date.Year() > game.LastYear {
		return fmt.Errorf("is from %d-01-01 to %d-12-31, not %.48q", game.FirstYear, game.LastYear, value)
	}
	r.Date = date
	return nil
}

// A DailyReply has a null puzzle on a day that has none.
type DailyReply struct {
	Puzzle *PuzzleJSON `json:"puzzle"`
}

// Answer gives the day's puzzle.
func (r *DailyRequest) Answer(ctx context.Context, g *game.Game) (*DailyReply, error) {
	today, exists, err := g.PuzzleOn(ctx, r.Date)
	if err != nil || !exists {
		return &DailyReply{}, err
	}
	return &DailyReply{Puzzle: new(puzzleJSON(today))}, nil
}

// WriteJSON writes one object.
func (r *DailyReply) WriteJSON(out JSON) error { return WriteValue(out.Writer, r) }
