package search

import (
	"context"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/engine"
)

// Marks judge an answer to a puzzle. Unlike a [Progress], they name all its faults.
type Marks struct {
	// Puzzle is what [Solver.Steps] says of the puzzle itself, so its Steps are par.
	Puzzle Result
	// Legal is set if the answer begins at the puzzle's start, and keeps to the rules.
	// Finished is set if it is legal and ends at the target.
	Legal, Finished bool
	// Steps are those that the answer takes, legal or not.
	Steps int
	// Fault is the first thing that makes it illegal: WrongStart, NotOneStep, UnknownWord or Filtered.
	Fault Reason
	// Unknown has every word after the first that is not listed.
	Unknown []string
	// BadSteps has the number, from 1, of every step that is not one move.
	// In an index of sounds, no move leads to or from a spelling that is not listed.
	BadSteps []int
}

// Mark judges an answer to a puzzle, which may be empty or unfinished.
func (s *Solver) Mark(ctx context.Context, from, to string, answer []string) (Marks, error) {
	puzzle, err := s.newQuery(ctx, from, to)
	if err != nil {
		return Marks{}, err
	}
	marks := Marks{Steps: max(len(answer)-1, 0), Fault: WrongStart}
	marks.Puzzle, err = s.answer(ctx, puzzle, (*engine.Engine).Steps)
	if err != nil || len(answer) == 0 {
		return marks, err
	}

	last, err := s.lookUpLeniently(answer[0])
	if err != nil {
		return Marks{}, err
	}
	switch {
	case puzzle.From.Form == "":
		marks.Fault = UnknownWord
	case isSameWord(last, puzzle.From):
		marks.Fault = ""
	}
	for step := 1; step < len(answer); step++ {
		next, err := s.lookUpLeniently(answer[step])
		if err != nil {
			return Marks{}, err
		}
		if marks.Fault == "" {
			isTarget := step == marks.Steps && isSameWord(next, puzzle.To)
			marks.Fault = s.faultOfStep(last, next, isTarget)
		}
		if !next.Listed {
			marks.Unknown = append(marks.Unknown, next.Word)
		}
		if !s.isMove(last, next) {
			marks.BadSteps = append(marks.BadSteps, step)
		}
		last = next
	}
	marks.Legal = marks.Fault == ""
	marks.Finished = marks.Legal && marks.Puzzle.Found() && isSameWord(last, puzzle.To)
	return marks, nil
}

func (s *Solver) isMove(from, to index.Term) bool {
	return from.Form != "" && to.Form != "" && s.rules.Moves.Allows(from, to)
}
