package main

import (
	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/cmd/internal/answer"
	"github.com/wordladder/wordladder/dictionaries/cells"
	"github.com/wordladder/wordladder/search"
)

func distancesCommand(s *session) *cli.Command {
	request := new(answer.DistancesRequest)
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
			return runQuery(s, c, request, (*query).distances)
		},
	}
}

func (q *query) distances(request *answer.DistancesRequest) error {
	collectGarbage(veryEagerly)
	reply, err := request.Answer(q.ctx, q.dictionary)
	if err != nil {
		return err
	}
	q.warnOfTypedStart(request.Word)
	if err := q.print(reply, func() { q.printDistances(reply.Distances) }); err != nil {
		return err
	}
	return q.noIfNoSound(request.Word)
}

func (s *session) printDistances(distances []search.Distance) {
	for _, d := range distances {
		steps := noAnswer
		if d.Steps != search.Unreachable {
			steps = cells.Int(d.Steps)
		}
		s.printRow(cells.Text(d.Word), steps)
	}
}
