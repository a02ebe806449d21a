package puzzle

import (
	"context"
	"fmt"
	"math"
	"math/big"
	"slices"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/engine"
	"github.com/wordladder/wordladder/search/internal/moves"
)

// A grader finds the par, the answer and the difficulty of a pair, under a plan's rules.
type grader struct {
	index     *index.Index
	engine    *engine.Engine
	worstRank int
	hasForms  bool
	// rules are the game as players have it.
	rules engine.Rules
	// avoided words are barred to players, and unshown ones to answers.
	avoided, unshown *moves.WordSet
	// unclued words are among the unshown.
	unclued *moves.WordSet
	// shownIfNamed words are too, but may be an end.
	shownIfNamed *moves.WordSet
}

func newGrader(ix *index.Index, plan Plan) (*grader, error) {
	kind, err := moves.Named(string(plan.Moves))
	if err != nil {
		return nil, err
	}
	g := &grader{
		index:     ix,
		engine:    engine.New(ix),
		worstRank: ix.Info().WorstRank,
		hasForms:  ix.Info().Spelling.HasForms(),
		rules:     engine.Rules{Moves: kind, Algorithm: engine.Bidirectional},
	}
	g.avoided, err = moves.NewWordSet(ix, plan.Avoid)
	if err != nil {
		return nil, err
	}
	if plan.Clued != nil {
		g.unclued, err = moves.AllWordsBut(ix, plan.Clued)
		if err != nil {
			return nil, err
		}
	}
	g.unshown, err = g.unclued.With(ix, slices.Concat(plan.Avoid, plan.Hide))
	if err != nil {
		return nil, err
	}
	g.shownIfNamed, err = moves.NewWordSet(ix, plan.ShowIfNamed)
	if err != nil {
		return nil, err
	}
	g.rules.Filter, err = moves.NewFilter(0, g.avoided)
	return g, err
}

// A pick is the two ends of a puzzle, and the worst rank that its answer may have.
type pick struct {
	from, to index.Term
	top      int
}

// grade returns a puzzle whose Ladders is zero if there is no ladder, and whose Ladder is nil if none may be shown.
func (g *grader) grade(ctx context.Context, p pick) (Puzzle, error) {
	query := engine.Query{Rules: g.rules, From: p.from, To: p.to}
	shortest, all, err := g.engine.AllShortest(ctx, query)
	if err != nil {
		return Puzzle{}, err
	}
	puzzle := Puzzle{From: p.from.Word, To: p.to.Word, Steps: shortest.Steps, Ladders: all.Count()}

	query.Filter, err = moves.NewFilter(p.top, g.unshown.Without(p.to))
	if err != nil {
		return Puzzle{}, err
	}
	query.WithTerms = true
	shown, err := g.engine.Commonest(ctx, query)
	if err != nil {
		return Puzzle{}, err
	}
	if shown.Outcome != engine.Found || shown.Steps != shortest.Steps {
		return puzzle, nil
	}
	puzzle.Ladder = shown.Ladder
	if g.hasForms {
		for _, word := range shown.Terms {
			puzzle.Letters = append(puzzle.Letters, g.index.Letters(word))
		}
	}
	puzzle.Difficulty = difficulty(shortest.Steps, worstRankIn(shown.Terms), g.worstRank, puzzle.Ladders)
	return puzzle, nil
}

func (g *grader) gradeAll(ctx context.Context, picks []pick) ([]Puzzle, error) {
	puzzles := make([]Puzzle, len(picks))
	for i, p := range picks {
		var err error
		puzzles[i], err = g.grade(ctx, p)
		if err != nil {
			return nil, err
		}
	}
	return puzzles, nil
}

func worstRankIn(ladder []index.Term) int {
	worst := 1
	for _, word := range ladder {
		worst = max(worst, word.Rank)
	}
	return worst
}

// difficulty is the formula that [Puzzle.Difficulty] describes, to two places.
func difficulty(par, rarest, worstRank int, ladders *big.Int) float64 {
	rarity := math.Sqrt(float64(rarest-1) / float64(max(worstRank-1, 1)))
	count, _ := ladders.Float64()
	return math.Round(100*(float64(par)+3*rarity+2/(1+math.Log2(count)))) / 100
}

// faultOfEnd says why a word that the setter chose cannot be an end, or returns "".
func (g *grader) faultOfEnd(word index.Term) string {
	switch {
	case !word.Listed:
		return fmt.Sprintf("%.48q is not in the dictionary", word.Word)
	case g.unclued.Has(word):
		return fmt.Sprintf("%q has no clue", word.Word)
	case g.avoided.Has(word), g.unshown.Has(word) && !g.shownIfNamed.Has(word):
		return fmt.Sprintf("%q is not to be shown", word.Word)
	default:
		return ""
	}
}
