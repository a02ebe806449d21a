package main

import (
	"cmp"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/cmd/internal/answer"
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/survey"
)

func exportCommand(s *session) *cli.Command {
	return &cli.Command{
		Name:  "export",
		Usage: "write the word graph for other programs",
		Description: `tsv has one edge a line. dot and graphml also keep the words with no neighbor.

Example:
  ladder export --format graphml --length 3`,
		Flags: dictionaryFlags(
			&cli.StringFlag{Name: "format", Value: string(survey.TSV), Usage: "the `FORMAT`: tsv, dot or graphml"},
			lengthFlag(),
		),
		Before: func(c *cli.Context) error {
			if c.Bool("json") {
				return misuse(c, "export has no JSON form; choose one with --format")
			}
			return nil
		},
		Action: s.withIndex(func(c *cli.Context, ix *index.Index) error {
			if err := survey.Export(c.Context, s.out, ix, survey.Format(c.String("format")), c.Int("length")); err != nil {
				return err
			}
			d, err := answer.NewDictionary(ix, "", flagName)
			return cmp.Or(err, verdictOf(d.CheckLength(c.Int("length"))))
		}),
	}
}
