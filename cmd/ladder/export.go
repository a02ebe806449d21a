package main

import (
	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/cmd/internal/answer"
)

func exportCommand(s *session) *cli.Command {
	request := new(answer.ExportRequest)
	return &cli.Command{
		Name:  "export",
		Usage: "write the word graph for other programs",
		Description: `tsv has one edge a line. dot and graphml also keep the words with no neighbor.
components has each word and the number of its component, the largest first.

Example:
  ladder export --format graphml --length 3`,
		Flags: flagsOf(request),
		Before: func(c *cli.Context) error {
			if c.Bool("json") {
				return misuse("export has no JSON form; choose one with --format")
			}
			return wantWords(c, 0)
		},
		Action: func(c *cli.Context) error { return runQuery(s, c, request, (*query).export) },
	}
}

func (q *query) export(request *answer.ExportRequest) error {
	if err := request.Write(q.ctx, q.out, q.dictionary); err != nil {
		return err
	}
	return q.noIfNoLength(request.Length)
}
