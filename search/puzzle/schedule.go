package puzzle

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"
	"time"

	"github.com/wordladder/wordladder/index"
)

// Schedule sets puzzles by a plan. Par is always the true shortest under its
// rules. If it finds too few, it returns those with an error that wraps
// [ErrTooFew] or [ErrGaveUp]; a cycle of pars stops at the first that runs out.
func Schedule(ctx context.Context, ix *index.Index, plan Plan) ([]Puzzle, error) {
	return schedule(ctx, ix, plan, defaultPatience)
}

func schedule(ctx context.Context, ix *index.Index, plan Plan, patience int64) (puzzles []Puzzle, err error) {
	if ix == nil {
		return nil, errors.New("the index is nil")
	}
	if plan, err = plan.resolved(ix); err != nil {
		return nil, err
	}
	g, err := newGrader(ix, plan)
	if err != nil {
		return nil, err
	}
	if len(plan.Pairs) > 0 {
		puzzles, err = g.gradePairs(ctx)
	} else {
		puzzles, err = choose(ctx, g, patience)
	}
	for day := 0; day < len(puzzles) && !plan.Daily.IsZero(); day++ {
		puzzles[day].Date = plan.Daily.AddDate(0, 0, day).Format(time.DateOnly)
	}
	return puzzles, err
}

func choose(ctx context.Context, g *grader, patience int64) (puzzles []Puzzle, err error) {
	plan := g.plan
	if fixed := plan.From + plan.To; fixed != "" {
		if fault, err := g.faultOfEnd(fixed); fault != "" || err != nil {
			return nil, cmp.Or(err, error(tooFewError(fault)))
		}
	}
	b, err := newBoard(ctx, g.index, plan)
	if err != nil {
		return nil, err
	}
	p := newPicker(g.index, b, plan, patience)
	next := map[Par]func() (pick, error, bool){}
	for _, par := range plan.Pars {
		if next[par] == nil {
			var stop func()
			next[par], stop = iter.Pull2(p.picks(ctx, par))
			defer stop()
		}
	}
	for len(puzzles) < plan.Count {
		par := plan.Pars[len(puzzles)%len(plan.Pars)]
		picked, err, found := next[par]()
		switch {
		case !found && len(next) > 1:
			return puzzles, cmp.Or(b.err(), fmt.Errorf("%w at par %v", ErrTooFew, par))
		case !found:
			return puzzles, cmp.Or(b.err(), ErrTooFew)
		case err != nil:
			return puzzles, err
		}
		puzzle, err := g.grade(ctx, picked)
		if err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(puzzle.Ladder, func(word string) bool { return g.omitted[word] }) {
			puzzles = append(puzzles, puzzle)
		}
	}
	return puzzles, nil
}

// A tooFewError is ErrTooFew with a reason of its own.
type tooFewError string

func (e tooFewError) Error() string { return string(e) }

func (tooFewError) Unwrap() error { return ErrTooFew }
