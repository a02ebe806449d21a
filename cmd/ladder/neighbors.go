package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/cmd/internal/answer"
)

func neighborsCommand(s *session) *cli.Command {
	request := new(answer.Neighbors)
	return &cli.Command{
		Name:      "neighbors",
		Aliases:   []string{"neighbours"},
		Usage:     "list or count the words one step away",
		ArgsUsage: "WORD",
		Description: `With --count it takes any number of words, or one a line from standard input, and
counts those made by changing, adding and removing a letter.

Examples:
  ladder neighbors cold --toward warm
  ladder neighbors --count cat dog blick`,
		Flags: flagsOf(request),
		Action: func(c *cli.Context) error {
			if request.Words = c.Args().Slice(); c.Bool("count") {
				return s.withRequest(c, request, func(d *answer.Dictionary) error { return s.countNeighbors(c, d, request) })
			}
			return ask(s, c, request, func(reply answer.Reply) error {
				if hints, ok := reply.(*answer.DistanceList); ok {
					return s.printDistances(hints)
				}
				return s.printWords(reply.(*answer.WordList))
			})
		},
	}
}

func (s *session) countNeighbors(c *cli.Context, d *answer.Dictionary, request *answer.Neighbors) error {
	stream, err := request.CountStream(d, c.Bool("json"))
	if err != nil {
		return err
	}
	name, input := "arguments", io.Reader(strings.NewReader(strings.Join(request.Words, "\n")))
	if len(request.Words) == 0 {
		if input, name, err = s.openInput("-", "a word a line"); err != nil {
			return err
		}
	}
	if !c.Bool("json") {
		fmt.Fprintln(s.out, "word\tchanged\tadded\tremoved")
	}
	return s.runStream(c.Context, stream, name, input)
}
