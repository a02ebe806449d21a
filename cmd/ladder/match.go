package main

import (
	"fmt"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/cmd/internal/answer"
)

func matchCommand(s *session) *cli.Command {
	request := new(answer.Match)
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
			return ask(s, c, request, s.printWords)
		},
	}
}

func (s *session) printWords(list *answer.WordList) error {
	for _, word := range list.Words {
		fmt.Fprintln(s.out, word)
	}
	return nil
}
