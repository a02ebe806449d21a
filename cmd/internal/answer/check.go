package answer

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/wordladder/wordladder/search"
)

// Check asks for a player's ladder to be judged, by itself or against a puzzle.
type Check struct {
	// Ladder's strings may each hold several words, separated by spaces, or by commas from the first on.
	Ladder   []string
	From, To string
	Rules
}

// Params leaves out the ladder.
func (r *Check) Params() []Param {
	return append([]Param{
		WordParam(&r.From, "from", "the puzzle's first `WORD`"),
		WordParam(&r.To, "to", "the puzzle's last `WORD`"),
	}, r.Rules.Params()...)
}

// A Judgement answers Check. Without a puzzle, only its Verdict is set.
type Judgement struct {
	Remarks
	search.Progress
	HasPuzzle bool
}

// Answer judges. Words that are unfit to show are still legal for a player.
func (r *Check) Answer(ctx context.Context, d *Dictionary) (*Judgement, error) {
	ladder, j := strings.Fields(strings.Join(r.Ladder, " ")), &Judgement{HasPuzzle: r.From != "" || r.To != ""}
	if len(ladder) > 0 && strings.Contains(ladder[0], ",") {
		ladder = d.splitWords(ladder)
	}
	if len(ladder) == 0 || len(ladder) == 1 && r.To == "" {
		return nil, InvalidError("check takes a ladder of two or more words")
	}
	rules := r.Rules
	rules.Clean = false
	g, err := rules.game(d, "")
	if err != nil {
		return nil, err
	}
	from, to := cmp.Or(r.From, ladder[0]), cmp.Or(r.To, ladder[len(ladder)-1])
	if err := g.checkStart(ctx, from); err != nil {
		return nil, err
	}
	if j.HasPuzzle {
		j.Progress, err = g.CheckPuzzle(ctx, from, to, ladder)
	} else {
		j.Verdict, err = g.Check(ctx, ladder)
	}
	if err != nil {
		return nil, err
	}
	if j.Reason == search.UnknownWord {
		word, _, _ := d.Index.Spell(ladder[j.Step])
		if remedy := d.wideRemedy(ctx, word); remedy != "" {
			g.warn(fmt.Sprintf("%q is not in the standard English%s", word, remedy))
		}
	}
	if g.IsNo = !j.Legal || j.HasPuzzle && !j.Finished; j.Legal {
		g.explain(ctx, j.Puzzle)
	}
	j.Remarks = g.Remarks
	return j, nil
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
func (j *Judgement) WriteJSON(out *JSON) error {
	verdict := VerdictJSON{j.Legal, orNull(j.Steps, j.Legal), orNull(j.Par, j.Legal), orNull(j.Step, !j.Legal), j.Reason}
	if !j.HasPuzzle {
		return WriteValue(out.Writer, verdict)
	}
	return WriteValue(out.Writer, ProgressJSON{verdict, orNull(j.Par, j.Puzzle.Found()), j.Finished, orNull(j.Left, j.Left != search.Unreachable)})
}
