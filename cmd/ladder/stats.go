package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/cells"
	"github.com/wordladder/wordladder/dictionaries/spelling"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/cmd/internal/answer"
	"github.com/wordladder/wordladder/cmd/internal/text"
	"github.com/wordladder/wordladder/search/survey"
)

func statsCommand(s *session) *cli.Command {
	request := new(answer.StatsRequest)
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
		Action: func(c *cli.Context) error { return runQuery(s, c, request, (*query).stats) },
	}
}

func (q *query) stats(request *answer.StatsRequest) error {
	request.Progress = q.startProgress("measuring")
	reply, err := request.Answer(q.ctx, q.dictionary)
	q.clearProgress()
	if err != nil {
		return err
	}
	if err := q.print(reply, func() { q.printStats(reply.Lengths, request.Distances) }); err != nil {
		return err
	}
	if err := q.noIfNoLength(request.Length); err != nil {
		return err
	}
	if len(reply.Lengths) == 0 && q.dictionary.Info.Words > 0 {
		return negativeAnswer("every word is left out")
	}
	return nil
}

func (q *query) printStats(stats []survey.LengthStats, withDistances bool) {
	if q.outIsTerminal {
		q.drawStats(stats, q.dictionary.Info.Spelling)
		return
	}
	header := []cells.Cell{
		"length", "words", "edges", "components", "aloof", "largest_component", "max_degree", "diameter", "longest",
	}
	if withDistances {
		header = append(header, "mean_steps", "pairs_by_steps", "center")
	}
	q.printRow(header...)
	for _, l := range stats {
		row := []cells.Cell{
			cells.Int(l.Length),
			cells.Int(l.Words),
			cells.Int(l.Edges),
			cells.Int(l.Components),
			cells.Int(l.Aloof),
			cells.Int(l.LargestComponent),
			cells.Int(l.MaxDegree),
			cells.Int(l.Diameter),
			wordsCell(l.Longest),
		}
		if withDistances {
			histogram := strings.Trim(fmt.Sprint(l.PairsBySteps), "[]")
			row = append(row, decimalCell(l.MeanSteps), cells.Text(histogram), cells.Text(l.Center))
		}
		q.printRow(row...)
	}
}

// drawStats shows only the ends of a longest ladder, unless there is room for it below.
func (s *session) drawStats(stats []survey.LengthStats, rules spelling.Rules) {
	rows := [][]string{
		{"length", "words", "edges", "components", "aloof", "largest", "degree", "diameter", "longest ladder"},
	}
	for _, l := range stats {
		length := "all"
		if l.Length > 0 {
			length = text.Grouped(l.Length)
		}
		ends := ""
		if l.Diameter > 0 {
			ends = l.Longest[0] + " → " + l.Longest[l.Diameter]
		}
		rows = append(rows, []string{
			length,
			text.Grouped(l.Words),
			text.Grouped(l.Edges),
			text.Grouped(l.Components),
			text.Grouped(l.Aloof),
			text.Grouped(l.LargestComponent),
			text.Grouped(l.MaxDegree),
			text.Grouped(l.Diameter),
			ends,
		})
	}
	s.drawTable(rows)
	if len(stats) == 1 {
		fmt.Fprintf(s.out, "\n%s\n", strings.Join(stats[0].Longest, " "))
	}
	for _, l := range stats {
		if l.Distances == nil || l.MeanSteps == nil {
			continue
		}
		s.drawHistogram(l, rules)
	}
}

func (s *session) drawHistogram(l survey.LengthStats, rules spelling.Rules) {
	const longestBar = 50
	subject := "all lengths"
	if l.Length > 0 {
		subject = rules.Units(strconv.Itoa(l.Length))
	}
	fmt.Fprintf(s.out, "\n%s: a mean of %.3f steps; the center is %s\n", subject, *l.MeanSteps, l.Center)
	rows := [][]string{{"steps", "pairs", ""}}
	most := slices.Max(l.PairsBySteps)
	for i, pairs := range l.PairsBySteps {
		bar := strings.Repeat("█", int((pairs*longestBar+most/2)/most))
		rows = append(rows, []string{text.Grouped(i + 1), text.Grouped(pairs), bar})
	}
	s.drawTable(rows)
}
