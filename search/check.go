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
	previous, err := s.lookUp(ladder[0])
	if err != nil {
		return Verdict{}, err
	}
	for step := 1; step <= last; step++ {
		next, err := s.lookUpLeniently(ladder[step])
		if err != nil {
			return Verdict{}, err
		}
		if reason, explanation := s.judge(previous, next, step == last); reason != "" {
			return Verdict{Step: step, Reason: reason, Explanation: explanation}, nil
		}
		previous = next
	}
	best, err := s.Steps(ctx, ladder[0], ladder[last])
	if err != nil {
		return Verdict{}, err
	}
	return Verdict{Legal: true, Steps: last, Par: best.Steps}, nil
}

func (s *Solver) judge(from, to term, isLast bool) (Reason, string) {
	switch {
	case !s.moves.allows(from.word, to.word):
		return NotOneStep, fmt.Sprintf("%s, from %q to %.48q", describeLeap(from.word, to.word), from.word, to.word)
	case !to.listed:
		return UnknownWord, fmt.Sprintf("lands on %q, which is not in the dictionary", to.word)
	case s.filter.avoids(to.word):
		return Filtered, fmt.Sprintf("lands on %q, which is to be avoided", to.word)
	case !isLast && !s.filter.admits(to.word, to.rank):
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
