package puzzle

import (
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/moves"
)

// lookUpPair takes text that is no word as one that is not listed.
func lookUpPair(ix *index.Index, pair Pair) (from, to index.Term, err error) {
	from, err = ix.Lookup(pair.From)
	if err != nil && !index.IsNoWord(err) {
		return from, to, err
	}
	to, err = ix.Lookup(pair.To)
	if err != nil && !index.IsNoWord(err) {
		return from, to, err
	}
	return from, to, nil
}

// A pairSet holds pairs of listed words, whichever way round they are.
type pairSet map[[2]moves.WordID]bool

func newPairSet(ix *index.Index, pairs []Pair) (pairSet, error) {
	set := pairSet{}
	for _, pair := range pairs {
		from, to, err := lookUpPair(ix, pair)
		if err != nil {
			return nil, err
		}
		if from.Listed && to.Listed {
			set[[2]moves.WordID{moves.IDOf(from), moves.IDOf(to)}] = true
		}
	}
	return set, nil
}

func (s pairSet) has(a, b moves.WordID) bool {
	return s[[2]moves.WordID{a, b}] || s[[2]moves.WordID{b, a}]
}

// gradePairs returns the puzzles that a plan's own pairs make, and an error that names each pair that makes none.
func gradePairs(ctx context.Context, g *grader, plan resolvedPlan) ([]Puzzle, error) {
	var puzzles []Puzzle
	var faults []error
	for i, pair := range plan.Pairs {
		from, to, err := lookUpPair(g.index, pair)
		if err != nil {
			return nil, err
		}
		puzzle, fault, err := gradePair(ctx, g, plan, pick{from: from, to: to, top: plan.Top}, i)
		if err != nil {
			return nil, err
		}
		if fault != "" {
			message := fmt.Sprintf("pair %d, %.48q to %.48q: %s", i+1, from.Word, to.Word, fault)
			faults = append(faults, tooFewError(message))
			continue
		}
		puzzles = append(puzzles, puzzle)
	}
	return puzzles, errors.Join(faults...)
}

// gradePair returns the puzzle of the plan's nth pair, or why that makes none.
func gradePair(ctx context.Context, g *grader, plan resolvedPlan, p pick, n int) (_ Puzzle, fault string, err error) {
	for _, end := range []index.Term{p.from, p.to} {
		if fault := g.faultOfEnd(end); fault != "" {
			return Puzzle{}, fault, nil
		}
	}
	if plan.used.has(moves.IDOf(p.from), moves.IDOf(p.to)) {
		return Puzzle{}, "it has been used", nil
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
	case puzzle.Ladder == nil || puzzle.omitted:
		fault = fmt.Sprintf("its par is %d, but only by words that are too rare or not to be shown", puzzle.Steps)
	case plan.Unique && puzzle.Ladders.BitLen() > 1:
		fault = fmt.Sprintf("it has %v answers", puzzle.Ladders)
	}
	return puzzle.Puzzle, fault, nil
}
