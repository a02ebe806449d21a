package main

import (
	"cmp"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/cmd/internal/answer"
)

func exportCommand(s *session) *cli.Command {
	request := new(answer.Export)
	return &cli.Command{
		Name:  "export",
		Usage: "write the word graph for other programs",
		Description: `tsv has one edge a line. dot and graphml also keep the words with no neighbor.

Example:
  ladder export --format graphml --length 3`,
		Flags: flagsOf(request),
		Before: func(c *cli.Context) error {
			if c.Bool("json") {
				return misuse(c, "export has no JSON form; choose one with --format")
			}
			return wantWords(c, 0)
		},
		Action: func(c *cli.Context) error {
			return s.withRequest(c, request, func(d *answer.Dictionary) error {
				remarks, err := request.Write(c.Context, s.out, d)
				s.printWarnings(remarks)
				return cmp.Or(err, verdictOf(remarks))
			})
		},
	}
}
