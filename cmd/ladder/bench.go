package main

import (
	"fmt"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/cmd/internal/answer"
)

func benchCommand(s *session) *cli.Command {
	request := new(answer.Bench)
	return &cli.Command{
		Name:      "bench",
		Usage:     "time the three algorithms on the same pairs",
		ArgsUsage: "[FROM TO]",
		Description: `Unless you give one, the pairs are connected, and drawn from the larger components. The naive solver
answers as many as fit in its time, and speed-ups are measured on those. It exits 1
if the algorithms disagree.

Examples:
  ladder bench cold warm
  ladder bench --length 3 --pairs 20`,
		Flags: flagsOf(request),
		Action: func(c *cli.Context) error {
			if c.NArg() > 2 {
				return wantWords(c, 2)
			}
			request.From, request.To = c.Args().Get(0), c.Args().Get(1)
			return ask(s, c, request, s.printTimings)
		},
	}
}

func (s *session) printTimings(timings *answer.Timings) error {
	if len(timings.Algorithms) == 0 {
		return nil
	}
	rows := [][]string{{"algorithm", "pairs", "time per query", "words visited", "speed-up", ""}}
	for _, t := range timings.Algorithms {
		row := []string{string(t.Algorithm), answer.Grouped(t.Pairs), "-", "-", "-", ""}
		if t.Pairs > 0 {
			row[2], row[3] = roughly(t.PerQuery).String(), answer.Grouped(int(t.Visited+0.5))
		}
		if t.SpeedUp >= 100 {
			row[4] = answer.Grouped(int(t.SpeedUp+0.5)) + "×"
		} else if t.SpeedUp > 0 {
			row[4] = fmt.Sprintf("%.1f×", t.SpeedUp)
		}
		rows = append(rows, row)
	}
	return s.printTable(rows)
}

// roughly keeps three digits.
func roughly(d time.Duration) time.Duration {
	unit := time.Duration(1)
	for d/unit >= 1000 {
		unit *= 10
	}
	return d.Round(unit)
}
