package search

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/engine"
)

// A Verdict judges a player's ladder.
type Verdict struct {
	Legal bool
	// For a legal ladder: its length, and that of a shortest one.
	Steps, Par int
	// For an illegal one: the first bad step, counted from 1, and what is wrong
	// with it, as NotOneStep, UnknownWord or Filtered and in English. The step is 0 for
	// a start that an index of sounds does not list.
	Step        int
	Reason      Reason
	Explanation string
}

// Check judges a ladder of two or more words by the Solver's rules. It accepts
// any legal one, however long.
func (s *Solver) Check(ctx context.Context, ladder []string) (Verdict, error) {
	if len(ladder) < 2 {
		return Verdict{}, errors.New("a ladder to check needs at least two words")
	}
	first, err := s.lookUp(ladder[0])
	if err != nil {
		return Verdict{}, err
	}
	anyWord := func(index.Term) bool { return true }
	verdict, last, err := s.judgeSteps(first, ladder[1:], anyWord)
	if err != nil || !verdict.Legal {
		return verdict, err
	}
	shortest, err := s.engine.Steps(ctx, s.between(first, last))
	if err != nil {
		return Verdict{}, err
	}
	verdict.Par = shortest.Steps
	return verdict, nil
}

// A Progress judges a ladder against a puzzle. Its Par is the puzzle's.
type Progress struct {
	Verdict
	// Puzzle is what [Solver.Steps] says of the puzzle itself.
	Puzzle Result
	// Finished is set for a legal ladder that ends at the target.
	Finished bool
	// Left is how many more steps a legal ladder needs, or else Unreachable.
	Left int
}

// CheckPuzzle judges a ladder, finished or not, as an answer to a puzzle. One
// that starts elsewhere has the Reason WrongStart, at Step 0.
func (s *Solver) CheckPuzzle(ctx context.Context, from, to string, ladder []string) (Progress, error) {
	if len(ladder) == 0 {
		return Progress{}, errors.New("a ladder to check needs at least its first word")
	}
	puzzle, err := s.newQuery(ctx, from, to)
	if err != nil {
		return Progress{}, err
	}
	verdict, last, err := s.judgeAgainst(puzzle, ladder)
	if err != nil {
		return Progress{}, err
	}
	progress := Progress{Verdict: verdict, Left: Unreachable}
	progress.Puzzle, err = s.answer(ctx, puzzle, (*engine.Engine).Steps)
	if err != nil {
		return Progress{}, err
	}
	progress.Par = progress.Puzzle.Steps
	if !progress.Legal {
		return progress, nil
	}

	rest, err := s.engine.Steps(ctx, s.between(last, puzzle.To))
	if err != nil {
		return Progress{}, err
	}
	if rest.Outcome == engine.Found {
		progress.Left = rest.Steps
		progress.Finished = rest.Steps == 0
	}
	return progress, nil
}

// judgeAgainst is judgeSteps for a ladder that must begin where a puzzle does.
func (s *Solver) judgeAgainst(puzzle engine.Query, ladder []string) (_ Verdict, last index.Term, err error) {
	first, err := s.lookUpLeniently(ladder[0])
	if err != nil {
		return Verdict{}, index.Term{}, err
	}
	if !isSameWord(first, puzzle.From) {
		explanation := fmt.Sprintf("starts from %.48q, and not %q", first.Word, puzzle.From.Word)
		return Verdict{Reason: WrongStart, Explanation: explanation}, first, nil
	}
	return s.judgeSteps(first, ladder[1:], func(last index.Term) bool { return isSameWord(last, puzzle.To) })
}

// judgeSteps returns the verdict on the steps from a first word, and the last
// word that they legally reach. It looks up no word past a bad step, so it loads
// no length in vain. The final word may be of any rank, if isTarget accepts it.
func (s *Solver) judgeSteps(
	first index.Term, steps []string, isTarget func(index.Term) bool,
) (_ Verdict, last index.Term, err error) {
	if first.Form == "" {
		explanation := fmt.Sprintf("starts from %q, which is not in the dictionary", first.Word)
		return Verdict{Reason: UnknownWord, Explanation: explanation}, first, nil
	}
	last = first
	for i, text := range steps {
		next, err := s.lookUpLeniently(text)
		if err != nil {
			return Verdict{}, index.Term{}, err
		}
		isFinal := i == len(steps)-1
		if fault := s.faultOfStep(last, next, isFinal && isTarget(next)); fault != "" {
			return Verdict{Step: i + 1, Reason: fault, Explanation: s.explain(fault, last, next)}, last, nil
		}
		last = next
	}
	return Verdict{Legal: true, Steps: len(steps)}, last, nil
}

// faultOfStep returns what is wrong with a step, or nothing.
func (s *Solver) faultOfStep(from, to index.Term, isTarget bool) Reason {
	switch filter := s.rules.Filter; {
	case to.Form != "" && !s.rules.Moves.Allows(from, to):
		return NotOneStep
	case !to.Listed:
		return UnknownWord
	case filter.Avoids(to), !isTarget && !filter.Admits(to):
		return Filtered
	default:
		return ""
	}
}

// explain puts the fault of a step in English.
func (s *Solver) explain(fault Reason, from, to index.Term) string {
	switch filter := s.rules.Filter; {
	case fault == NotOneStep:
		leap := describeLeap(from.Form, to.Form, s.index.Info().Spelling)
		if s.rules.Moves.Rearranges && from.Length == to.Length && !isSameWord(from, to) {
			leap += " and is no anagram"
		}
		return fmt.Sprintf("%s, from %q to %.48q", leap, from.Word, to.Word)
	case fault == UnknownWord:
		return fmt.Sprintf("lands on %q, which is not in the dictionary", to.Word)
	case filter.Avoids(to):
		return fmt.Sprintf("lands on %q, which is to be avoided", to.Word)
	default:
		return fmt.Sprintf("lands on %q, whose rank of %d is outside the top %d", to.Word, to.Rank, filter.Top())
	}
}

// describeLeap says how two forms differ, for a step that is not allowed.
func describeLeap(from, to string, rules spelling.Rules) string {
	fromLetters := spelling.Split(from)
	toLetters := spelling.Split(to)
	if len(fromLetters) != len(toLetters) {
		if _, isOne := spelling.OneEdit(from, to); !isOne {
			return "changes the length and more"
		}
		return "changes the length"
	}
	changed := 0
	for i := range fromLetters {
		if fromLetters[i] != toLetters[i] {
			changed++
		}
	}
	names := []string{"no", "one", "two", "three", "four", "five"}
	if changed < len(names) {
		return "changes " + rules.Units(names[changed])
	}
	return "changes " + rules.Units(strconv.Itoa(changed))
}
