package game

import (
	"cmp"
	"context"
	"math/big"
	"slices"

	"github.com/wordladder/wordladder/search"
	"github.com/wordladder/wordladder/search/puzzle"
)

// This file keeps faith with the days that players may have seen.

// A History is what an earlier site published.
type History struct {
	// Days have the letters of their words.
	Days Days
	// IsScheduled is set if the publisher chose them.
	IsScheduled bool
}

// merge returns one proposal for each date. A row replaces only a day that nobody has seen, and adds none that is past.
func (g *Game) merge(rows []proposal, history *History) []proposal {
	if history == nil {
		return rows
	}
	var merged []proposal
	isReplaced := map[string]bool{}
	for _, row := range rows {
		published, isPublished := history.Days[row.Date]
		switch {
		case isPublished && g.isSettled(row.Date):
			if !g.isSame(row.From, published.From) || !g.isSame(row.To, published.To) {
				g.Departures.Kept = append(g.Departures.Kept, row.Date)
			} else if row.Steps != 0 && row.Steps != published.Steps {
				g.report(row, "its par is %d, but it was published with %d, which stands", row.Steps, published.Steps)
			}
		case row.Date < g.DateAfter(0):
			g.Departures.LeftOut = append(g.Departures.LeftOut, row.Date)
		default:
			merged = append(merged, row)
			isReplaced[row.Date] = true
		}
	}
	for _, date := range history.Days.Dates() {
		if !isReplaced[date] {
			merged = append(merged, proposal{Puzzle: history.Days[date], place: "the published day " + date})
		}
	}
	return merged
}

func (g *Game) isSame(a, b string) bool { return a == b || g.FormOf(a) == g.FormOf(b) }

// fixSettled keeps a day's ends, whatever has become of its words. It keeps its par
// if that can still be reached, and its answer if that is still fit to show. It returns what fix does.
func (g *Game) fixSettled(ctx context.Context, p proposal, graded puzzle.Puzzle, fault string) (bool, error) {
	day, hasAnswer := g.answerOf(p)
	par := cmp.Or(p.Steps, day.Steps)
	isKept := hasAnswer && g.isFit(day)
	if !isKept {
		ladder, fewestSteps, err := g.answerAgain(ctx, p.From, p.To)
		if err != nil {
			return false, err
		}
		if len(ladder) > 1 {
			ladder[0] = g.SpellingOf(p.From)
			ladder[len(ladder)-1] = g.SpellingOf(p.To)
			day = puzzle.Puzzle{Ladder: ladder}
			par = max(par, fewestSteps)
		}
	}
	switch {
	case len(day.Ladder) < 2 && p.Date >= g.DateAfter(0):
		return true, nil
	case len(day.Ladder) < 2:
		g.report(p, "%s, so that day is left out", fault)
		return false, nil
	case p.isRow && fault != "":
		g.report(p, "%s, but players may have seen that day, so it stands", fault)
	case p.isRow && graded.Steps < par:
		g.report(p, "%d steps now do, but players may have seen its par of %d, so that stands", graded.Steps, par)
	case hasAnswer && !slices.Equal(day.Ladder, p.Ladder):
		g.Departures.Answered = append(g.Departures.Answered, p.Date)
	}
	day.Date = p.Date
	day.From = day.Ladder[0]
	day.To = day.Ladder[len(day.Ladder)-1]
	day.Steps = max(par, graded.Steps)
	day.Ladders = cmp.Or(graded.Ladders, big.NewInt(1))
	day.Difficulty = graded.Difficulty
	g.set(p, day)
	return false, nil
}

// answerOf returns a proposal's own answer, if it has a ladder between its ends.
func (g *Game) answerOf(p proposal) (_ puzzle.Puzzle, isLadder bool) {
	if !p.isRow {
		return p.Puzzle, true
	}
	steps := len(p.Ladder) - 1
	if steps < 1 || !g.isSame(p.Ladder[0], p.From) || !g.isSame(p.Ladder[steps], p.To) {
		return puzzle.Puzzle{}, false
	}
	answer := puzzle.Puzzle{Steps: steps}
	for i, word := range p.Ladder {
		letters := g.lettersOf(word)
		if len(letters) == 0 && i < len(p.Letters) {
			letters = p.Letters[i]
		}
		answer.Ladder = append(answer.Ladder, g.SpellingOf(word))
		answer.Letters = append(answer.Letters, letters)
		if i > 0 && !areOneStepApart(answer.Letters[i-1], answer.Letters[i]) {
			return puzzle.Puzzle{}, false
		}
	}
	return answer, true
}

func (g *Game) lettersOf(word string) []string {
	term, _ := g.Index.Lookup(word) // what is no word has no letters
	return g.Index.Letters(term)
}

func areOneStepApart(a, b []string) bool {
	changes := 0
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] {
			changes++
		}
	}
	return changes == 1 && len(a) == len(b)
}

// isFit reports whether the words between an answer's ends are listed, with the same letters, and not hidden.
func (g *Game) isFit(day puzzle.Puzzle) bool {
	for i := 1; i < len(day.Ladder)-1; i++ {
		term, _ := g.Index.Lookup(day.Ladder[i]) // what is no word is not listed
		isListed := term.Listed && term.Word == day.Ladder[i]
		if !isListed || g.HiddenForms()[term.Form] || !slices.Equal(g.Index.Letters(term), day.Letters[i]) {
			return false
		}
	}
	return true
}

// answerAgain returns the shortest ladder that has no hidden word between its ends, or else any.
// The page leaves such a word blank. The ends need not be listed.
func (g *Game) answerAgain(ctx context.Context, from, to string) (ladder []string, fewestSteps int, err error) {
	switch {
	case g.LengthOf(from) == 0 || g.LengthOf(from) != g.LengthOf(to):
		return nil, 0, nil
	case !g.IsListed(from) && !g.IsListed(to):
		return g.answerBetweenUnlisted(ctx, from, to)
	case !g.IsListed(to):
		ladder, fewestSteps, err = g.answerAgain(ctx, to, from)
		slices.Reverse(ladder)
		return ladder, fewestSteps, err
	}
	shortest, err := g.Solver.Solve(ctx, from, to)
	if err != nil || len(shortest.Ladder) < 3 || !slices.ContainsFunc(shortest.Ladder[1:shortest.Steps], g.isHidden) {
		return shortest.Ladder, shortest.Steps, err
	}
	solver, err := g.Solver.With(search.Options{Avoid: Except(g.Dictionary, slices.Clone(g.hidden), to)})
	if err != nil {
		return nil, 0, err
	}
	shown, err := solver.Solve(ctx, from, to)
	if shown.Found() {
		return shown.Ladder, shortest.Steps, err
	}
	return shortest.Ladder, shortest.Steps, err
}

// answerBetweenUnlisted is answerAgain by way of the target's neighbours, since a search needs one listed end.
func (g *Game) answerBetweenUnlisted(ctx context.Context, from, to string) (best []string, steps int, err error) {
	if areOneStepApart(g.lettersOf(from), g.lettersOf(to)) {
		return []string{from, to}, 1, nil
	}
	neighbors, err := g.Solver.Neighbors(to)
	if err != nil {
		return nil, 0, err
	}
	for _, last := range slices.DeleteFunc(neighbors, g.isHidden) {
		ladder, _, err := g.answerAgain(ctx, from, last)
		if err != nil {
			return nil, 0, err
		}
		if ladder != nil && (best == nil || len(ladder) < steps) {
			steps = len(ladder)
			best = slices.Concat(ladder, []string{to})
		}
	}
	return best, steps, nil
}
