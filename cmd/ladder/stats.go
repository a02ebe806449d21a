package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/survey"
)

func statsCommand(s *session) *cli.Command {
	return &cli.Command{
		Name:  "stats",
		Usage: "measure the word graph, and find its longest ladders",
		Description: `An aloof word has no neighbor. The diameter is the most steps that any shortest
ladder takes.

Example:
  ladder stats --length 5`,
		Flags:  dictionaryFlags(lengthFlag(), jobsFlag()),
		Action: s.withIndex(0, s.stats),
	}
}

func (s *session) stats(c *cli.Context, ix *index.Index) error {
	bar := s.startProgress("measuring")
	stats, err := survey.Stats(c.Context, ix, survey.Options{Length: c.Int("length"), Jobs: c.Int("jobs"), Progress: bar.update})
	if bar.clear(); err != nil {
		return err
	}
	switch {
	case c.Bool("json"):
		err = writeJSON(s.out, map[string][]survey.LengthStats{"lengths": stats})
	case s.outIsTerminal:
		err = s.drawStats(stats)
	default:
		fmt.Fprintln(s.out, "length\twords\tedges\tcomponents\taloof\tlargest_component\tmax_degree\tdiameter\tlongest")
		for _, l := range stats {
			fmt.Fprintf(s.out, "%d\t%d\t%d\t%d\t%d\t%d\t%d\t%d\t%s\n",
				l.Length, l.Words, l.Edges, l.Components, l.Aloof, l.LargestComponent, l.MaxDegree, l.Diameter, strings.Join(l.Longest, " "))
		}
	}
	if err != nil {
		return err
	}
	return noSuchLength(c, ix)
}

// noSuchLength answers "no" if --length was given and no word has it.
func noSuchLength(c *cli.Context, ix *index.Index) error {
	if !isSet(c, "length") || slices.ContainsFunc(ix.Info().Lengths, func(l index.LengthInfo) bool { return l.Length == c.Int("length") }) {
		return nil
	}
	return negativeAnswer("no word has " + plural(c.Int("length"), "letter"))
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
			grouped(l.Length), grouped(l.Words), grouped(l.Edges), grouped(l.Components), grouped(l.Aloof),
			grouped(l.LargestComponent), grouped(l.MaxDegree), grouped(l.Diameter), ends,
		})
	}
	err := s.printTable(rows)
	if len(stats) == 1 {
		fmt.Fprintf(s.out, "\n%s\n", strings.Join(stats[0].Longest, " "))
	}
	return err
}
