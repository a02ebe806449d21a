package main

import (
	"fmt"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/cmd/internal/answer"
	"github.com/wordladder/wordladder/dictionaries/cells"
)

func minimalPairsCommand(s *session) *cli.Command {
	request := new(answer.MinimalPairsRequest)
	return &cli.Command{
		Name:      "minimal-pairs",
		Usage:     "list the words that differ only by one letter or phoneme against another",
		ArgsUsage: "[A B]",
		Description: `It prints the word with A, the word with B, and the position from 1. With no
letters it counts the pairs of every contrast, most first.

Examples:
  ladder minimal-pairs l r --length 5
  ladder minimal-pairs --top 3969`,
		Flags: flagsOf(request),
		Action: func(c *cli.Context) error {
			if c.NArg() != 0 && c.NArg() != 2 {
				return wantWords(c, 2)
			}
			request.A = c.Args().Get(0)
			request.B = c.Args().Get(1)
			return runQuery(s, c, request, (*query).minimalPairs)
		},
	}
}

func (q *query) minimalPairs(request *answer.MinimalPairsRequest) error {
	reply, err := request.Answer(q.ctx, q.dictionary)
	if err != nil {
		return err
	}
	if err := q.print(reply, func() { q.printMinimalPairs(reply) }); err != nil {
		return err
	}
	if err := q.noIfNoLength(request.Length); err != nil {
		return err
	}
	if request.A == "" {
		return q.noIfNoWords(len(reply.Contrasts) > 0, "no two words differ by one "+q.dictionary.Info.Spelling.Unit())
	}
	why := fmt.Sprintf("no two words differ only by %q against %q", request.A, request.B)
	return q.noIfNoWords(len(reply.Pairs) > 0, why)
}

func (s *session) printMinimalPairs(reply *answer.MinimalPairsReply) {
	for _, p := range reply.Pairs {
		s.printRow(cells.Text(p.First), cells.Text(p.Second), cells.Int(p.Position))
	}
	for _, c := range reply.Contrasts {
		s.printRow(cells.Text(c.A), cells.Text(c.B), cells.Int(c.Pairs))
	}
}
