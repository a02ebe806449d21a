package main

import (
	"cmp"
	"context"
	"fmt"
	"io"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/cmd/internal/answer"
)

func batchCommand(s *session) *cli.Command {
	request := new(answer.Batch)
	return &cli.Command{
		Name:      "batch",
		Usage:     "solve many pairs, one a line",
		ArgsUsage: "[FILE]",
		Description: `Reads FROM TO pairs, separated by a space, a tab or a comma, or the rows that puzzle
prints. Writes from, to, steps
and ladder, separated by tabs, in the same order; for no ladder, "-" and the reason.

Example:
  printf 'cold warm\nhead tail\n' | ladder batch`,
		Flags: flagsOf(request),
		Action: func(c *cli.Context) error {
			if c.NArg() > 1 {
				return misuse(c, "batch reads one file of pairs; for a single pair, use solve")
			}
			if err := exclusive(c, []string{"steps", "json"}); err != nil {
				return err
			}
			return s.withRequest(c, request, func(d *answer.Dictionary) error {
				stream, err := request.Stream(d, c.Bool("json"))
				if err != nil {
					return err
				}
				input, name, err := s.openInput(cmp.Or(c.Args().First(), "-"), `a pair a line, such as "cold warm"`)
				if err != nil {
					return err
				}
				defer input.Close()
				return s.runStream(c.Context, stream, name, input)
			})
		},
	}
}

func (s *session) runStream(ctx context.Context, stream *answer.Stream, name string, input io.Reader) error {
	s.printWarnings(stream.Remarks)
	stream.Warnings = nil
	bad, err := stream.Run(ctx, input, func(answers []byte, complaints []string) error {
		_, _ = s.out.Write(answers) // Flush reports the failure
		for _, complaint := range complaints {
			s.warn(name + ":" + complaint)
		}
		return s.out.Flush()
	})
	if s.printWarnings(stream.Remarks); err == nil && bad > 0 {
		return fmt.Errorf("%s: %s", name, answer.Plural(bad, "bad line"))
	}
	return err
}
