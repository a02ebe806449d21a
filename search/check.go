package search

import (
	"context"
	"errors"
	"fmt"

	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// A Verdict judges a player's ladder.
type Verdict struct {
	Legal bool
	// For a legal ladder: its length, and that of a shortest one.
	Steps, Par int
	// For an illegal one: the first bad step, counted from 1, and what is wrong
	// with it, as NotOneStep, UnknownWord or Filtered and in English.
	Step        int
	Reason      Reason
	Explanation string
}

// Check judges a ladder of two or more words by the Solver's rules. It accepts
// any legal one, however long.
func (s *Solver) Check(ctx context.Context, ladder []string) (Verdict, error) {
	last := len(ladder) - 1
	if last < 1 {
		return Verdict{}, errors.New("a ladder to check needs at least two words")
	}
	verdict, err := s.judgeSteps(ladder, true)
	if !verdict.Legal {
		return verdict, err
	}
	best, err := s.Steps(ctx, ladder[0], ladder[last])
	if err != nil {
		return Verdict{}, err
	}
	verdict.Par = best.Steps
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
	puzzle, err := s.Steps(ctx, from, to)
	if err != nil {
		return Progress{}, err
	}
	first, _, _ := s.index.Spell(ladder[0]) // what is no word is not the start or the target
	last, _, _ := s.index.Spell(ladder[len(ladder)-1])
	p := Progress{Puzzle: puzzle, Left: Unreachable}
	if first != puzzle.From {
		p.Verdict = Verdict{Reason: WrongStart, Explanation: fmt.Sprintf("starts from %.48q, and not %q", first, puzzle.From)}
	} else if p.Verdict, err = s.judgeSteps(ladder, last == puzzle.To); err != nil {
		return Progress{}, err
	}
	if p.Par = puzzle.Steps; !p.Legal {
		return p, nil
	}
	rest, err := s.Steps(ctx, last, to)
	if err != nil {
		return Progress{}, err
	}
	if rest.Found() {
		p.Left, p.Finished = rest.Steps, rest.Steps == 0
	}
	return p, nil
}

// judgeSteps finds the first bad step. A target may be as rare as it likes.
func (s *Solver) judgeSteps(ladder []string, endsAtTarget bool) (Verdict, error) {
	previous, err := s.lookUp(ladder[0])
	if err != nil {
		return Verdict{}, err
	}
	for step := 1; step < len(ladder); step++ {
		next, err := s.lookUpLeniently(ladder[step])
		if err != nil {
			return Verdict{}, err
		}
		if reason, explanation := s.judge(previous, next, endsAtTarget && step == len(ladder)-1); reason != "" {
			return Verdict{Step: step, Reason: reason, Explanation: explanation}, nil
		}
		previous = next
	}
	return Verdict{Legal: true, Steps: len(ladder) - 1}, nil
}

func (s *Solver) judge(from, to term, isTarget bool) (Reason, string) {
	switch {
	case !s.moves.allows(from.word, to.word):
		return NotOneStep, fmt.Sprintf("%s, from %q to %.48q", describeLeap(from.word, to.word), from.word, to.word)
	case !to.listed:
		return UnknownWord, fmt.Sprintf("lands on %q, which is not in the dictionary", to.word)
	case s.filter.avoids(to.word):
		return Filtered, fmt.Sprintf("lands on %q, which is to be avoided", to.word)
	case !isTarget && !s.filter.admits(to.word, to.rank):
		return Filtered, fmt.Sprintf("lands on %q, whose rank of %d is outside the top %d", to.word, to.rank, s.filter.top)
	}
	return "", ""
}

func describeLeap(from, to string) string {
	a, b := spelling.Split(from), spelling.Split(to)
	if len(a) != len(b) {
		if spelling.Compare(from, to) == spelling.Distant {
			return "changes the length and more"
		}
		return "changes the length"
	}
	changed := 0
	for i := range a {
		if a[i] != b[i] {
			changed++
		}
	}
	if names := []string{"no", "one", "two", "three", "four", "five"}; changed < len(names) {
		return "changes " + names[changed] + " letters"
	}
	return fmt.Sprintf("changes %d letters", changed)
}
