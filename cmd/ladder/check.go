package main

import (
	"fmt"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/cmd/internal/answer"
	"github.com/wordladder/wordladder/search"
)

func checkCommand(s *session) *cli.Command {
	request := new(answer.Check)
	return &cli.Command{
		Name:      "check",
		Usage:     "judge a player's ladder, and compare it with par",
		ArgsUsage: "WORD...",
		Description: `With --from and --to it judges against that puzzle, and exits 1 if the ladder is unfinished.

Examples:
  ladder check cold cord card ward warm
  ladder check --from cold --to warm cold cord card ward warm`,
		Flags: flagsOf(request),
		Action: func(c *cli.Context) error {
			request.Ladder = c.Args().Slice()
			return ask(s, c, request, s.printJudgement)
		},
	}
}

func (s *session) printJudgement(j *answer.Judgement) error {
	var line string
	switch steps := answer.Plural(j.Steps, "step"); {
	case j.Reason == search.WrongStart:
		line = "illegal: it " + j.Explanation
	case !j.Legal:
		line = fmt.Sprintf("illegal: step %d %s", j.Step, j.Explanation)
	case j.HasPuzzle && j.Left == search.Unreachable:
		line = fmt.Sprintf("unfinished: %s, and no way on to %q", steps, j.Puzzle.To)
	case j.HasPuzzle && !j.Finished:
		line = fmt.Sprintf("unfinished: %s, %d left, par %d", steps, j.Left, j.Par)
	case j.Steps == j.Par:
		line = fmt.Sprintf("legal: %s, at par", steps)
	default:
		line = fmt.Sprintf("legal: %s, %d over par %d", steps, j.Steps-j.Par, j.Par)
	}
	_, err := fmt.Fprintln(s.out, line)
	return err
}
