package puzzle

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/wordladder/wordladder/dictionaries/parallel"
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
	var puzzles []Puzzle
	err := Each(ctx, ix, plan, func(p Puzzle) error {
		puzzles = append(puzzles, p)
		return nil
	})
	return puzzles, err
}

// Each is [Schedule] for more puzzles than are worth holding. It gives visit
// each one as soon as it is set, and stops at any error that visit returns.
func Each(ctx context.Context, ix *index.Index, plan Plan, visit func(Puzzle) error) error {
	if visit == nil {
		return errors.New("the function to visit the puzzles is nil")
	}
	if ix == nil {
		return errNoIndex
	}
	resolved, err := resolve(ix, plan)
	if err != nil {
		return err
	}
	g, err := newGrader(ix, plan)
	if err != nil {
		return err
	}
	day := 0
	visitDated := func(p Puzzle) error {
		if p.Date == "" && !plan.Daily.IsZero() {
			p.Date = plan.Daily.AddDate(0, 0, day).Format(time.DateOnly)
		}
		day++
		return visit(p)
	}
	if len(resolved.Pairs) > 0 {
		return gradePairs(ctx, g, resolved, visitDated)
	}
	return choose(ctx, g, resolved, visitDated)
}

// picksPerBatch is the most puzzles that are set with no work in parallel.
const picksPerBatch = 1000

// choose picks and grades puzzles until the plan has enough, taking its pars in turn.
func choose(ctx context.Context, g *grader, plan resolvedPlan, visit func(Puzzle) error) error {
	if plan.fixedEnd != nil {
		if fault := g.faultOfEnd(*plan.fixedEnd); fault != "" {
			return tooFewError(fault)
		}
	}
	c := newChooser(g, plan)
	defer c.close()
	if plan.Spread {
		return spread(ctx, c, visit)
	}

	// Each pick depends on those before it, but other goroutines can grade them.
	// A shortfall must not stop the picks before it from being graded.
	var pickErr error
	err := parallel.Pipeline[[]pick, []Puzzle]{
		Produce: func(_ context.Context, emit func([]pick) error) error {
			var batch []pick
			for number := range plan.Count {
				var picked pick
				picked, pickErr = c.next(ctx, plan.Pars[number%len(plan.Pars)])
				if pickErr != nil {
					break
				}
				batch = append(batch, picked)
				if len(batch) < picksPerBatch {
					continue
				}
				if err := emit(batch); err != nil {
					return err
				}
				batch = nil
			}
			return emit(batch)
		},
		Work: g.gradeAll,
		Consume: func(puzzles []Puzzle) error {
			for _, puzzle := range puzzles {
				if err := visit(puzzle); err != nil {
					return err
				}
			}
			return nil
		},
	}.Run(ctx)
	return cmp.Or(err, pickErr)
}

// IsShortfall reports whether an error says only that there were too few
// puzzles, so that those returned beside it are good.
//
// It serves the rest of this module, and carries no promise.
func IsShortfall(err error) bool { return errors.Is(err, ErrTooFew) || errors.Is(err, ErrGaveUp) }
