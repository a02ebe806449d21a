package main

import (
	"context"
	"fmt"
	"strings"
)

// timeToOrder times marking in bulk, and ladders of a shape, on the built-in English.
func (b *bench) timeToOrder(ctx context.Context) error {
	rows, err := b.command("puzzle", "-n", "100000", "--steps", "3-8", "--seed", "1", "--answers").output(ctx)
	if err != nil {
		return err
	}
	var pairs, answers []string
	for row := range strings.Lines(rows) {
		cells := strings.Split(strings.TrimSpace(row), "\t")
		pairs = append(pairs, cells[0]+" "+cells[1])
		const line = `{"id":%d,"from":%q,"to":%q,"answer":%q}`
		answers = append(answers, fmt.Sprintf(line, len(answers), cells[0], cells[1], cells[3]))
	}
	if err := writeLines(b.path("puzzles.txt"), pairs); err != nil {
		return err
	}
	if err := writeLines(b.path("answers.jsonl"), answers); err != nil {
		return err
	}
	deadEnd := b.command("solve", "cold", "warm", "--via", "also")
	deadEnd.exit = 1
	hopeless := b.command("solve", "cold", "warm", "--exactly", "40", "--count")
	hopeless.exit = 1
	times, err := medians(ctx, commandRounds,
		b.command("check", "--batch", b.path("answers.jsonl")).run,
		b.command("batch", b.path("puzzles.txt")).run,
		b.command("solve", "cold", "warm", "--exactly", "40").run,
		deadEnd.run,
		hopeless.run,
		sortCommand(b.polish.list).run)
	if err != nil {
		return err
	}
	b.within("`check --batch` of 100,000 answers against `batch` of their pairs", times[0], times[1], goal{must: 3})
	sorting := times[5]
	b.within("`solve cold warm --exactly 40` against `sort -u` of Polish", times[2], sorting, goal{must: 1})
	b.within("`solve cold warm --via also`, a dead end, against the same", times[3], sorting, goal{must: 1})
	b.within("A search that gives up, against the same", times[4], sorting, goal{must: 3})
	return nil
}
