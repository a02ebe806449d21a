package main

import (
	"fmt"

	"github.com/urfave/cli/v2"
)

func matchCommand(s *session) *cli.Command {
	return &cli.Command{
		Name:      "match",
		Usage:     "list the words that fit a pattern",
		ArgsUsage: "PATTERN",
		Description: `Each of * ? _ and . stands for one letter. The last two need no quotes in a shell.

Example:
  ladder match l_dd_r`,
		Flags: filterFlags(),
		Action: s.withGame(1, func(c *cli.Context, g game) error {
			words, err := g.Match(c.Args().First())
			if err != nil {
				return err
			}
			return s.printWords(words, c.Bool("json"), fmt.Sprintf("no word matches %q%s", c.Args().First(), underFilters(c)))
		}),
	}
}
