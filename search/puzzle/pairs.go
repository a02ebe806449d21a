package puzzle

import (
	"context"
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/engine"
	"github.com/wordladder/wordladder/search/internal/moves"
)

// A PairFault says why one of [Plan.Pairs] makes no puzzle.
type PairFault struct {
	Pair
	// Number counts the pairs from 1.
	Number int
	Reason string
}

func (f PairFault) String() string { return fmt.Sprintf("%.48q to %.48q: %s", f.From, f.To, f.Reason) }

// A PairsError has a fault for each pair that was left out. It wraps [ErrTooFew].
type PairsError []PairFault

func (e PairsError) Error() string {
	lines := make([]string, len(e))
	for i, fault := range e {
		lines[i] = fmt.Sprintf("pair %d, %v", fault.Number, fault)
	}
	return strings.Join(lines, "\n")
}

func (PairsError) Unwrap() error { return ErrTooFew }

// gradePairs visits the puzzles that a plan's own pairs make. Its error names each pair that makes none.
func gradePairs(ctx context.Context, g *grader, plan resolvedPlan, visit func(Puzzle) error) error {
	var faults PairsError
	for i, pair := range plan.Pairs {
		from, to, err := lookUpPair(g.index, pair)
		if err != nil {
			return err
		}
		ends := pick{from: from, to: to, top: plan.Top}
		puzzle, fault, err := gradePair(ctx, g, plan, ends, i)
		if err != nil {
			return err
		}
		if fault != "" {
			faults = append(faults, PairFault{Number: i + 1, Pair: Pair{From: from.Word, To: to.Word}, Reason: fault})
			continue
		}
		if len(plan.Dates) > 0 && !plan.Dates[i].IsZero() {
			puzzle.Date = plan.Dates[i].Format(time.DateOnly)
		}
		if err := visit(puzzle); err != nil {
			return err
		}
	}
	if faults != nil {
		return faults
	}
	return nil
}

// gradePair returns the puzzle of the plan's nth pair, or why that makes none.
func gradePair(ctx context.Context, g *grader, plan resolvedPlan, p pick, n int) (_ Puzzle, fault string, err error) {
	areListed := p.from.Listed && p.to.Listed
	if areListed && plan.used.has(moves.IDOf(p.from), moves.IDOf(p.to)) {
		return Puzzle{}, "it has been used", nil
	}
	for _, end := range []index.Term{p.from, p.to} {
		if fault := g.faultOfEnd(end); fault != "" {
			return Puzzle{}, fault, nil
		}
	}
	puzzle, err := g.grade(ctx, p)
	if err != nil {
		return Puzzle{}, "", err
	}

	par := Par{Min: 1, Max: math.MaxInt}
	if len(plan.Pars) > 0 {
		par = plan.Pars[n%len(plan.Pars)]
	}
	switch {
	case puzzle.Ladders.Sign() == 0:
		fault = "there is no ladder"
	case puzzle.Steps < par.Min || puzzle.Steps > par.Max:
		fault = fmt.Sprintf("its par is %d", puzzle.Steps)
	case puzzle.Ladder == nil:
		fault, err = g.whyNoneIsShown(ctx, p)
	case plan.Unique && puzzle.Ladders.BitLen() > 1:
		fault = fmt.Sprintf("it has %v answers", puzzle.Ladders)
	}
	return puzzle, fault, err
}

// whyNoneIsShown names a word that keeps one of a pair's shortest ladders from being its answer.
func (g *grader) whyNoneIsShown(ctx context.Context, p pick) (string, error) {
	shortest, err := g.engine.Commonest(ctx, engine.Query{Rules: g.rules, From: p.from, To: p.to, WithTerms: true})
	if err != nil {
		return "", err
	}
	kinds := "are too rare or not to be shown"
	if g.unclued != nil {
		kinds = "have no clue or are not to be shown"
	}
	fault := fmt.Sprintf("its par is %d, but only by words that %s", shortest.Steps, kinds)
	for _, word := range shortest.Terms[1:shortest.Steps] {
		if g.unshown.Has(word) || p.top > 0 && word.Rank > p.top {
			return fmt.Sprintf("%s, such as %q", fault, word.Word), nil
		}
	}
	return fault, nil
}
