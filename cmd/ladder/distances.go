package main

import (
	"strconv"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/cmd/internal/answer"
	"github.com/wordladder/wordladder/search"
)

func distancesCommand(s *session) *cli.Command {
	request := new(answer.Distances)
	return &cli.Command{
		Name:      "distances",
		Usage:     "list every word that a word reaches, nearest first",
		ArgsUsage: "WORD",
		Description: `Example:
  ladder distances cold`,
		Flags:  flagsOf(request),
		Before: takesWords(1),
		Action: func(c *cli.Context) error {
			request.Word = c.Args().First()
			return ask(s, c, request, s.printDistances)
		},
	}
}

func (s *session) printDistances(list *answer.DistanceList) error {
	for _, d := range list.Distances {
		row := append(append(s.out.AvailableBuffer(), d.Word...), '\t')
		if d.Steps == search.Unreachable {
			row = append(row, '-')
		} else {
			row = strconv.AppendInt(row, int64(d.Steps), 10)
		}
		if _, err := s.out.Write(append(row, '\n')); err != nil {
			return err
		}
	}
	return nil
}
