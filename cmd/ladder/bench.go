package main

import (
	"errors"
	"fmt"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/benchmarks"
	"github.com/wordladder/wordladder/index"
)

func benchCommand(s *session) *cli.Command {
	return &cli.Command{
		Name:  "bench",
		Usage: "time the three algorithms on the same pairs",
		Description: `The pairs are connected, and drawn from the larger components. The naive solver
answers as many as fit in its time, and speed-ups are measured on those. It exits 1
if the algorithms disagree.

Example:
  ladder bench --length 3 --pairs 20`,
		Flags: dictionaryFlags(
			lengthFlag(),
			countFlag("pairs", "draw `N` pairs", "200"),
			&cli.Uint64Flag{Name: "seed", Value: 1, Usage: "the same `S` gives the same pairs"},
			&cli.DurationFlag{Name: "naive-time", Value: 5 * time.Second, Usage: "stop the naive solver after this `LONG`"},
		),
		Action: s.withIndex(0, s.bench),
	}
}

func (s *session) bench(c *cli.Context, ix *index.Index) error {
	if c.Duration("naive-time") <= 0 {
		return misuse(c, "--naive-time must be more than zero")
	}
	timings, err := benchmarks.Compare(c.Context, ix, benchmarks.Options{
		Length: c.Int("length"), Pairs: c.Int("pairs"), Seed: c.Uint64("seed"), NaiveTime: c.Duration("naive-time"),
	})
	if errors.Is(err, benchmarks.ErrDisagreement) {
		return negativeAnswer(err.Error())
	}
	if err != nil {
		return err
	}
	if timings[0].Pairs == 0 {
		s.warn("warning: the naive solver finished no pair in its time, so there is no speed-up to show; raise --naive-time")
	}
	if c.Bool("json") {
		return writeJSON(s.out, map[string][]benchmarks.Timing{"algorithms": timings})
	}
	rows := [][]string{{"algorithm", "pairs", "time per query", "words visited", "speed-up", ""}}
	for _, t := range timings {
		row := []string{string(t.Algorithm), grouped(t.Pairs), "-", "-", "-", ""}
		if t.Pairs > 0 {
			row[2], row[3] = roughly(t.PerQuery).String(), grouped(int(t.Visited+0.5))
		}
		if t.SpeedUp >= 100 {
			row[4] = grouped(int(t.SpeedUp+0.5)) + "×"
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
