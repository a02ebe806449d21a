package puzzle

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search"
)

// A grader finds the par, the answer and the difficulty of a pair, under a plan's rules.
type grader struct {
	index     *index.Index
	plan      Plan
	worstRank int
	// rules is the game as players have it. shown has, for each worst rank, the solver for the answer to show.
	rules            *search.Solver
	shown            map[int]*search.Solver
	unshown, omitted map[string]bool
}

func newGrader(ix *index.Index, plan Plan) (g *grader, err error) {
	g = &grader{index: ix, plan: plan, worstRank: ix.Info().WorstRank, shown: map[int]*search.Solver{}}
	g.unshown, g.omitted = spelt(ix, slices.Concat(plan.Avoid, plan.Hide)), spelt(ix, plan.Omit)
	g.rules, err = search.New(ix, search.Options{Moves: plan.Moves, Avoid: plan.Avoid})
	return g, err
}

func spelt(ix *index.Index, texts []string) map[string]bool {
	words := make(map[string]bool, len(texts))
	for _, text := range texts {
		word, _, _ := ix.Spell(text) // what is no word is in no puzzle
		words[word] = true
	}
	return words
}

// grade leaves Ladders zero if there are none, and Ladder nil if none at par may be shown.
func (g *grader) grade(ctx context.Context, p pick) (puzzle Puzzle, err error) {
	if g.shown[p.top] == nil {
		options := search.Options{Moves: g.plan.Moves, Top: p.top, Avoid: slices.Concat(g.plan.Avoid, g.plan.Hide)}
		if g.shown[p.top], err = g.rules.With(options); err != nil {
			return Puzzle{}, err
		}
	}
	all, err := g.rules.Shortest(ctx, p.from, p.to)
	if err != nil {
		return Puzzle{}, err
	}
	puzzle = Puzzle{From: all.From, To: all.To, Steps: all.Steps, Ladders: all.Count()}
	answer, err := g.shown[p.top].Solve(ctx, p.from, p.to)
	if err != nil || !answer.Found() || answer.Steps != all.Steps {
		return puzzle, err
	}
	rarest := 1
	for _, word := range answer.Ladder {
		rank, err := g.rank(word)
		if rarest = max(rarest, rank); err != nil {
			return Puzzle{}, err
		}
	}
	puzzle.Ladder, puzzle.Difficulty = answer.Ladder, difficulty(all.Steps, rarest, g.worstRank, puzzle.Ladders)
	return puzzle, nil
}

// rank returns 0 for a word that is not listed.
func (g *grader) rank(word string) (int, error) {
	words, err := g.index.Lexicon(spelling.Count(word))
	if err != nil {
		return 0, err
	}
	if id, listed := words.Find(word); listed {
		return words.Rank(id), nil
	}
	return 0, nil
}

// faultOfEnd says why a word that the setter chose cannot be an end, or returns "".
func (g *grader) faultOfEnd(word string) (string, error) {
	switch rank, err := g.rank(word); {
	case err != nil:
		return "", err
	case rank == 0:
		return fmt.Sprintf("%.48q is not in the dictionary", word), nil
	case g.unshown[word] || g.omitted[word]:
		return fmt.Sprintf("%q is not to be shown", word), nil
	}
	return "", nil
}

func (g *grader) gradePairs(ctx context.Context) (puzzles []Puzzle, err error) {
	used := map[Pair]bool{}
	for _, pair := range g.plan.Used {
		used[pair], used[Pair{pair.To, pair.From}] = true, true
	}
	var faults []error
	for i, pair := range g.plan.Pairs {
		from, _, _ := g.index.Spell(pair.From) // what is no word is not in the dictionary
		to, _, _ := g.index.Spell(pair.To)
		fault, puzzle := "it has been used", Puzzle{}
		if !used[Pair{from, to}] {
			if puzzle, fault, err = g.gradePair(ctx, Pair{from, to}, i); err != nil {
				return nil, err
			}
		}
		if fault == "" {
			puzzles = append(puzzles, puzzle)
		} else {
			faults = append(faults, tooFewError(fmt.Sprintf("pair %d, %.48q to %.48q: %s", i+1, from, to, fault)))
		}
	}
	return puzzles, errors.Join(faults...)
}

// gradePair takes the pair's place among the others. It returns a puzzle, or why the pair makes none.
func (g *grader) gradePair(ctx context.Context, pair Pair, place int) (p Puzzle, fault string, err error) {
	for _, end := range []string{pair.From, pair.To} {
		if fault, err := g.faultOfEnd(end); fault != "" || err != nil {
			return p, fault, err
		}
	}
	par := Par{1, math.MaxInt}
	if pars := g.plan.Pars; len(pars) > 0 {
		par = pars[place%len(pars)]
	}
	switch p, err = g.grade(ctx, pick{pair.From, pair.To, g.plan.Top}); {
	case err != nil:
	case p.Ladders.Sign() == 0:
		fault = "there is no ladder"
	case p.Steps < par.Min || p.Steps > par.Max:
		fault = fmt.Sprintf("its par is %d", p.Steps)
	case p.Ladder == nil || slices.ContainsFunc(p.Ladder, func(word string) bool { return g.omitted[word] }):
		fault = fmt.Sprintf("its par is %d, but only by words that are too rare or not to be shown", p.Steps)
	case g.plan.Unique && p.Ladders.BitLen() > 1:
		fault = fmt.Sprintf("it has %v answers", p.Ladders)
	}
	return p, fault, err
}
