package main

import (
	"fmt"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/benchmarks"
	"github.com/wordladder/wordladder/cmd/internal/answer"
	"github.com/wordladder/wordladder/cmd/internal/text"
)

func benchCommand(s *session) *cli.Command {
	request := new(answer.BenchRequest)
	return &cli.Command{
		Name:      "bench",
		Usage:     "time the three algorithms on the same pairs",
		ArgsUsage: "[FROM TO]",
		Description: `Unless you give one, the pairs are connected, and drawn from the larger components.
The naive solver answers as many as fit in its time, and speed-ups are measured on those.
It exits 1 if the algorithms disagree.

Examples:
  ladder bench cold warm
  ladder bench --length 3 --pairs 20`,
		Flags: flagsOf(request),
		Action: func(c *cli.Context) error {
			if c.NArg() > 2 {
				return wantWords(c, 2)
			}
			request.From = c.Args().Get(0)
			request.To = c.Args().Get(1)
			return runQuery(s, c, request, (*query).bench)
		},
	}
}

func (q *query) bench(request *answer.BenchRequest) error {
	reply, err := request.Answer(q.ctx, q.dictionary)
	if err != nil {
		return err
	}
	q.warnOfStart(reply.Chosen)
	if len(reply.Algorithms) > 0 && reply.Algorithms[0].Pairs == 0 {
		q.warn("the naive solver finished no pair in its time, so there is no speed-up to show; raise --naive-time")
	}
	if err := q.print(reply, func() { q.printTimings(reply.Algorithms) }); err != nil {
		return err
	}
	if reply.Disagreement != nil {
		return negativeAnswer(reply.Disagreement.Error())
	}
	return q.noIfNoLadder(reply.Chosen)
}

func (s *session) printTimings(timings []benchmarks.Timing) {
	if len(timings) == 0 {
		return
	}
	rows := [][]string{{"algorithm", "pairs", "time per query", "words visited", "speed-up", ""}}
	for _, t := range timings {
		perQuery := "-"
		visited := "-"
		if t.Pairs > 0 {
			perQuery = roughly(t.PerQuery).String()
			visited = text.Grouped(int(t.Visited + 0.5))
		}
		speedUp := formatSpeedUp(t.SpeedUp)
		rows = append(rows, []string{string(t.Algorithm), text.Grouped(t.Pairs), perQuery, visited, speedUp, ""})
	}
	s.drawTable(rows)
}

// formatSpeedUp returns a ratio such as "2.5×", or "-" for 0, which means that it is not known.
func formatSpeedUp(speedUp float64) string {
	switch {
	case speedUp >= 100:
		return text.Grouped(int(speedUp+0.5)) + "×"
	case speedUp > 0:
		return fmt.Sprintf("%.1f×", speedUp)
	default:
		return "-"
	}
}

// roughly rounds a time to three digits.
func roughly(d time.Duration) time.Duration {
	unit := time.Duration(1)
	for d/unit >= 1000 {
		unit *= 10
	}
	return d.Round(unit)
}
