package puzzle

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/wordladder/wordladder/index"
)

// defaultWorkLimit is how many links may be followed without finding a puzzle,
// which takes some seconds. It counts work and not time, so that a seed gives
// the same puzzles on any machine.
const defaultWorkLimit = 1_000_000_000

// Generate sets puzzles. No two have the same pair of words, in either order;
// a word is used again only when the others have had their turn; and ends with
// few letters in common are preferred. If it finds too few, it returns those
// with [ErrTooFew] or [ErrGaveUp].
func Generate(ctx context.Context, ix *index.Index, options Options) ([]Puzzle, error) {
	return Schedule(ctx, ix, Plan{Options: options})
}

// Schedule sets puzzles by a plan. Par is always the true shortest under its
// rules. If it finds too few, it returns those with an error that wraps
// [ErrTooFew] or [ErrGaveUp]; a cycle of pars stops at the first that runs out.
func Schedule(ctx context.Context, ix *index.Index, plan Plan) ([]Puzzle, error) {
	return schedule(ctx, ix, plan, defaultWorkLimit)
}

func schedule(ctx context.Context, ix *index.Index, plan Plan, workLimit int64) ([]Puzzle, error) {
	if ix == nil {
		return nil, errNoIndex
	}
	resolved, err := resolve(ix, plan)
	if err != nil {
		return nil, err
	}
	g, err := newGrader(ix, plan)
	if err != nil {
		return nil, err
	}
	var puzzles []Puzzle
	if len(resolved.Pairs) > 0 {
		puzzles, err = gradePairs(ctx, g, resolved)
	} else {
		puzzles, err = choose(ctx, g, resolved, workLimit)
	}
	if !plan.Daily.IsZero() {
		for day := range puzzles {
			counted := plan.Daily.AddDate(0, 0, day).Format(time.DateOnly)
			puzzles[day].Date = cmp.Or(puzzles[day].Date, counted)
		}
	}
	return puzzles, err
}

// choose picks and grades puzzles until the plan has enough, taking its pars in turn.
func choose(ctx context.Context, g *grader, plan resolvedPlan, workLimit int64) ([]Puzzle, error) {
	if plan.fixedEnd != nil {
		var err error
		g, err = g.showing(plan.Plan, *plan.fixedEnd)
		if err != nil {
			return nil, err
		}
		if fault := g.faultOfEnd(*plan.fixedEnd); fault != "" {
			return nil, tooFewError(fault)
		}
	}
	c := newChooser(g, plan, workLimit)
	defer c.close()
	var puzzles []Puzzle
	for len(puzzles) < plan.Count {
		picked, err := c.next(ctx, plan.Pars[len(puzzles)%len(plan.Pars)])
		if err != nil {
			return puzzles, err
		}
		puzzle, err := g.grade(ctx, picked)
		if err != nil {
			return nil, err
		}
		if !puzzle.omitted {
			puzzles = append(puzzles, puzzle.Puzzle)
		}
	}
	return puzzles, nil
}

// IsShortfall reports whether an error says only that there were too few
// puzzles, so that those returned beside it are good.
func IsShortfall(err error) bool { return errors.Is(err, ErrTooFew) || errors.Is(err, ErrGaveUp) }
