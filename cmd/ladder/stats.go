package main

import (
	"cmp"
	"fmt"
	"slices"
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
ladder takes. The center is the word nearest to the rest of the largest component.

Examples:
  ladder stats --length 5
  ladder stats --moves edit --top 5000 --distances`,
		Flags:  flagsOf(request),
		Before: takesWords(0),
		Action: func(c *cli.Context) error {
			return s.withRequest(c, request, func(d *answer.Dictionary) error {
				request.Progress = s.startProgress("measuring")
				return tell(s, c, d, request, func(stats *answer.Survey) error { return s.printStats(stats.Lengths, request.Distances) })
			})
		},
	}
}

func (s *session) printStats(stats []survey.LengthStats, withDistances bool) error {
	if s.outIsTerminal {
		return s.drawStats(stats)
	}
	fmt.Fprint(s.out, "length\twords\tedges\tcomponents\taloof\tlargest_component\tmax_degree\tdiameter\tlongest")
	if withDistances {
		fmt.Fprint(s.out, "\tmean_steps\tpairs_by_steps\tcenter")
	}
	fmt.Fprintln(s.out)
	for _, l := range stats {
		fmt.Fprintf(s.out, "%d\t%d\t%d\t%d\t%d\t%d\t%d\t%d\t%s",
			l.Length, l.Words, l.Edges, l.Components, l.Aloof, l.LargestComponent, l.MaxDegree, l.Diameter, strings.Join(l.Longest, " "))
		if withDistances {
			fmt.Fprintf(s.out, "\t%s\t%s\t%s", decimalCell(l.MeanSteps), strings.Trim(fmt.Sprint(l.PairsBySteps), "[]"), textCell(l.Center))
		}
		fmt.Fprintln(s.out)
	}
	return nil
}

// drawStats shows only the ends of a longest ladder, unless there is room for it below.
func (s *session) drawStats(stats []survey.LengthStats) error {
	rows := [][]string{{"length", "words", "edges", "components", "aloof", "largest", "degree", "diameter", "longest ladder"}}
	for _, l := range stats {
		length, ends := "all", ""
		if l.Length > 0 {
			length = answer.Grouped(l.Length)
		}
		if l.Diameter > 0 {
			ends = l.Longest[0] + " → " + l.Longest[l.Diameter]
		}
		rows = append(rows, []string{
			length, answer.Grouped(l.Words), answer.Grouped(l.Edges), answer.Grouped(l.Components), answer.Grouped(l.Aloof),
			answer.Grouped(l.LargestComponent), answer.Grouped(l.MaxDegree), answer.Grouped(l.Diameter), ends,
		})
	}
	err := s.printTable(rows)
	if len(stats) == 1 {
		fmt.Fprintf(s.out, "\n%s\n", strings.Join(stats[0].Longest, " "))
	}
	for _, l := range stats {
		if l.Distances != nil && l.MeanSteps != nil {
			err = cmp.Or(err, s.drawHistogram(l))
		}
	}
	return err
}

func (s *session) drawHistogram(l survey.LengthStats) error {
	const width = 50
	subject := "all lengths"
	if l.Length > 0 {
		subject = answer.Plural(l.Length, "letter")
	}
	fmt.Fprintf(s.out, "\n%s: a mean of %.3f steps; the center is %s\n", subject, *l.MeanSteps, l.Center)
	rows, most := [][]string{{"steps", "pairs", ""}}, slices.Max(l.PairsBySteps)
	for i, pairs := range l.PairsBySteps {
		rows = append(rows, []string{answer.Grouped(i + 1), answer.Grouped(pairs), strings.Repeat("█", int((pairs*width+most/2)/most))})
	}
	return s.printTable(rows)
}
