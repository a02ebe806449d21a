package main

import (
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/cmd/internal/answer"
	"github.com/wordladder/wordladder/search/survey"
)

func statsCommand(s *session) *cli.Command {
	request := new(answer.Stats)
	return &cli.Command{
		Name:  "stats",
		Usage: "measure the word graph, and find its longest ladders",
		Description: `An aloof word has no neighbor. The diameter is the most steps that any shortest
ladder takes.

Example:
  ladder stats --length 5`,
		Flags:  flagsOf(request),
		Before: takesWords(0),
		Action: func(c *cli.Context) error {
			return s.withRequest(c, request, func(d *answer.Dictionary) error {
				request.Progress = s.startProgress("measuring")
				return tell(s, c, d, request, s.printStats)
			})
		},
	}
}

func (s *session) printStats(stats *answer.Survey) error {
	if s.outIsTerminal {
		return s.drawStats(stats.Lengths)
	}
	fmt.Fprintln(s.out, "length\twords\tedges\tcomponents\taloof\tlargest_component\tmax_degree\tdiameter\tlongest")
	for _, l := range stats.Lengths {
		fmt.Fprintf(s.out, "%d\t%d\t%d\t%d\t%d\t%d\t%d\t%d\t%s\n",
			l.Length, l.Words, l.Edges, l.Components, l.Aloof, l.LargestComponent, l.MaxDegree, l.Diameter, strings.Join(l.Longest, " "))
	}
	return nil
}

// drawStats shows only the ends of a longest ladder, unless there is room for it below.
func (s *session) drawStats(stats []survey.LengthStats) error {
	rows := [][]string{{"length", "words", "edges", "components", "aloof", "largest", "degree", "diameter", "longest ladder"}}
	for _, l := range stats {
		ends := ""
		if l.Diameter > 0 {
			ends = l.Longest[0] + " → " + l.Longest[l.Diameter]
		}
		rows = append(rows, []string{
			answer.Grouped(l.Length), answer.Grouped(l.Words), answer.Grouped(l.Edges), answer.Grouped(l.Components), answer.Grouped(l.Aloof),
			answer.Grouped(l.LargestComponent), answer.Grouped(l.MaxDegree), answer.Grouped(l.Diameter), ends,
		})
	}
	err := s.printTable(rows)
	if len(stats) == 1 {
		fmt.Fprintf(s.out, "\n%s\n", strings.Join(stats[0].Longest, " "))
	}
	return err
}
