package answer

import (
	"cmp"
	"context"

	"github.com/wordladder/wordladder/cmd/internal/loaded"
	"github.com/wordladder/wordladder/cmd/internal/param"
	"github.com/wordladder/wordladder/search"
)

// A CheckRequest asks for a player's ladder to be judged, by itself or against a puzzle.
type CheckRequest struct {
	noConflicts
	// Ladder's strings may each hold several words, as a person types them.
	Ladder   []string
	From, To string
	Rules
}

// Params implements [Request].
func (r *CheckRequest) Params() []param.Param {
	params := append(newParams(),
		param.Word(&r.From, "from", "the puzzle's first `WORD`"),
		param.Word(&r.To, "to", "the puzzle's last `WORD`"),
	)
	ladder := param.Words(&r.Ladder, "ladder", "its `WORDS`, separated by commas").AsArgument()
	return append(r.appendParams(params), ladder)
}

// A CheckReply judges a ladder. Without a puzzle, only the Verdict of its Progress is set.
type CheckReply struct {
	search.Progress
	HasPuzzle bool
	// Words are those of the ladder, as they were typed.
	Words []string
}

// Answer answers the request.
func (r *CheckRequest) Answer(ctx context.Context, d *loaded.Dictionary) (*CheckReply, error) {
	words := d.SplitLadder(r.Ladder...)
	leastWords := 2
	if r.To != "" {
		leastWords = 1 // a player who has yet to move
	}
	if len(words) < leastWords {
		return nil, param.InvalidError("check takes a ladder of two or more words")
	}
	solver, err := r.playersSolver(d)
	if err != nil {
		return nil, err
	}

	reply := &CheckReply{HasPuzzle: r.From != "" || r.To != "", Words: words}
	if reply.HasPuzzle {
		from := cmp.Or(r.From, words[0])
		to := cmp.Or(r.To, words[len(words)-1])
		reply.Progress, err = solver.CheckPuzzle(ctx, from, to, words)
	} else {
		reply.Verdict, err = solver.Check(ctx, words)
	}
	return reply, err
}

// VerdictJSON has steps for a legal ladder, and step and reason for an illegal one.
type VerdictJSON struct {
	Legal  bool          `json:"legal"`
	Steps  *int          `json:"steps,omitempty"`
	Par    *int          `json:"par,omitempty"`
	Step   *int          `json:"step,omitempty"`
	Reason search.Reason `json:"reason,omitempty"`
}

// ProgressJSON is a verdict against a puzzle. Its par and left are null where there is no ladder.
type ProgressJSON struct {
	VerdictJSON
	Par      *int `json:"par"`
	Finished bool `json:"finished"`
	Left     *int `json:"left"`
}

// WriteJSON writes one object.
func (r *CheckReply) WriteJSON(out JSON) error {
	verdict := VerdictJSON{
		Legal:  r.Legal,
		Steps:  orNull(r.Steps, r.Legal),
		Par:    orNull(r.Par, r.Legal),
		Step:   orNull(r.Step, !r.Legal),
		Reason: r.Reason,
	}
	if !r.HasPuzzle {
		return WriteValue(out.Writer, verdict)
	}
	return WriteValue(out.Writer, ProgressJSON{
		VerdictJSON: verdict,
		Par:         orNull(r.Par, r.Puzzle.Found()),
		Finished:    r.Finished,
		Left:        orNull(r.Left, r.Left != search.Unreachable),
	})
}
