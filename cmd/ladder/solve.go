package main

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/cmd/internal/answer"
	"github.com/wordladder/wordladder/search"
)

func solveCommand(s *session) *cli.Command {
	request := new(answer.Solve)
	return &cli.Command{
		Name:      "solve",
		Usage:     "find a shortest ladder between two words",
		ArgsUsage: "FROM TO",
		Description: `Of several shortest ladders it gives the one with the commonest words.

Examples:
  ladder solve cold warm
  ladder solve winter summer --familiar
  ladder solve cat coast --moves edit --all`,
		Flags: flagsOf(request),
		Action: func(c *cli.Context) error {
			if err := cmp.Or(wantWords(c, 2), exclusive(c, []string{"steps", "json"}, []string{"dot", "json"})); err != nil {
				return err
			}
			request.From, request.To = c.Args().Get(0), c.Args().Get(1)
			return s.withRequest(c, request, func(d *answer.Dictionary) error {
				return tell(s, c, d, request, func(solution *answer.Solution) error { return s.printSolution(c, d, request, solution) })
			})
		},
	}
}

func (s *session) printSolution(c *cli.Context, d *answer.Dictionary, request *answer.Solve, solution *answer.Solution) (err error) {
	switch result := solution.Result; {
	case request.Dot:
		return solution.Ladders.WriteDOT(s.out)
	case request.Count:
		fmt.Fprintln(s.out, solution.Ladders.Count())
	case request.Steps:
		fmt.Fprintln(s.out, result.Steps)
	case !result.Found():
	case s.outIsTerminal && !request.All:
		s.drawLadder(result.Ladder)
		var rare string
		if rare, err = solution.RareWord(c.Context, d); rare != "" {
			s.say(fmt.Sprintf("%q is a rare word; --familiar keeps to commoner ones", rare))
		}
	default:
		for result := range solution.Each() {
			if _, err := fmt.Fprintln(s.out, strings.Join(result.Ladder, " ")); err != nil {
				return err
			}
		}
	}
	if len(solution.Levels) > 0 && err == nil {
		return s.printLevels(solution.Levels)
	}
	return err
}

func (s *session) printLevels(levels []search.Level) error {
	rows := [][]string{{"side", "depth", "reached", "visited", "words"}}
	for _, l := range levels {
		words := strings.Join(l.Sample, " ")
		if l.Reached > len(l.Sample) {
			words += " …"
		}
		rows = append(rows, []string{string(l.Side), strconv.Itoa(l.Depth), strconv.Itoa(l.Reached), strconv.Itoa(l.Visited), words})
	}
	if s.outIsTerminal {
		fmt.Fprintln(s.out)
		return s.printTable(rows)
	}
	for _, row := range rows {
		fmt.Fprintln(s.out, strings.Join(row, "\t"))
	}
	return nil
}
