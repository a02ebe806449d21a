package answer

import (
	"context"

	"github.com/wordladder/wordladder/cmd/internal/loaded"
	"github.com/wordladder/wordladder/cmd/internal/param"
	"github.com/wordladder/wordladder/cmd/internal/text"
	"github.com/wordladder/wordladder/search"
)

// Search has what [SolveRequest] and [BatchRequest] share.
type Search struct {
	Steps, Familiar, Count bool
	Algorithm              search.Algorithm
	Rules
}

var algorithmNames = []string{string(search.Bidirectional), string(search.BFS), string(search.Naive)}

func (s *Search) appendParams(params []param.Param) []param.Param {
	params = append(params,
		param.Switch(&s.Steps, "steps", "give only the number of steps, or 0 for no ladder").AsFlagOnly(),
		param.Switch(&s.Familiar, "familiar", "take more steps if that keeps to commoner words"),
		param.Switch(&s.Count, "count", "give how many shortest ladders there are"),
		param.Choice(&s.Algorithm, "algorithm", "search by `NAME`: bidirectional, bfs or naive", algorithmNames),
	)
	return s.Rules.appendParams(params)
}

// Validate refuses two ways to search at once.
func (s *Search) Validate(name param.Naming) error {
	familiar := param.If(s.Familiar, "familiar")
	count := param.If(s.Count, "count")
	return name.AtMostOne(
		[]param.Given{familiar, param.If(s.Algorithm != "", "algorithm")},
		[]param.Given{familiar, count},
		[]param.Given{param.If(s.Steps, "steps"), count},
	)
}

// findOne returns one ladder, or only its length.
func (s *Search) findOne(ctx context.Context, solver *search.Solver, from, to string) (search.Result, error) {
	switch {
	case s.Familiar:
		return solver.Familiar(ctx, from, to)
	case s.Steps:
		return solver.Steps(ctx, from, to)
	default:
		return solver.Solve(ctx, from, to)
	}
}

// LadderJSON is one ladder, or the reason for none.
type LadderJSON struct {
	From    string         `json:"from"`
	To      string         `json:"to"`
	Steps   *int           `json:"steps"`
	Ladder  []string       `json:"ladder" null:"if there is none"`
	Letters [][]string     `json:"letters,omitzero"`
	Reason  search.Reason  `json:"reason,omitempty"`
	Ladders string         `json:"ladders,omitempty"`
	Levels  []search.Level `json:"levels,omitzero"`
}

func ladderJSON(d *loaded.Dictionary, r search.Result) LadderJSON {
	return LadderJSON{
		From:    text.Printable(r.From),
		To:      text.Printable(r.To),
		Steps:   orNull(r.Steps, r.Found()),
		Ladder:  r.Ladder,
		Letters: d.LettersOfEach(r.Ladder),
		Reason:  r.Reason,
	}
}
