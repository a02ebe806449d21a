package main

import (
	"fmt"
	"iter"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/cmd/internal/answer"
)

func matchCommand(s *session) *cli.Command {
	request := new(answer.MatchRequest)
	return &cli.Command{
		Name:      "match",
		Usage:     "list the words that fit a pattern",
		ArgsUsage: "PATTERN",
		Description: `Each of * ? _ and . stands for one letter. The last two need no quotes in a shell.

Example:
  ladder match l_dd_r`,
		Flags:  flagsOf(request),
		Before: takesWords(1),
		Action: func(c *cli.Context) error {
			request.Pattern = c.Args().First()
			return runQuery(s, c, request, (*query).match)
		},
	}
}

func (q *query) match(request *answer.MatchRequest) error {
	reply, err := request.Answer(q.ctx, q.dictionary)
	if err != nil {
		return err
	}
	if err := q.write(reply, func() error { return q.printWords(reply.Words) }); err != nil {
		return err
	}
	return q.noIfNoWords(reply.HasAny(), fmt.Sprintf("no word matches %q", request.Pattern))
}

func (s *session) printWords(words iter.Seq[string]) error {
	for word := range words {
		if _, err := fmt.Fprintln(s.out, word); err != nil {
			return err
		}
	}
	return nil
}
