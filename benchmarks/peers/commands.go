package main

import "context"

const commandRounds = 5

// timeCommands times whole processes.
func (b *bench) timeCommands(ctx context.Context) error {
	parts := []func(context.Context) error{
		b.timeOneSolve,
		b.timePolish,
		b.measurePolish,
		b.timeGrowth,
		b.measureCrowd,
		b.timeNeighborCounts,
	}
	for _, part := range parts {
		if err := part(ctx); err != nil {
			return err
		}
	}
	return nil
}

func (b *bench) timeOneSolve(ctx context.Context) error {
	times, err := medians(ctx, 501,
		b.command("--version").run,
		b.command("solve", "-i", b.english.index, "cold", "warm").run,
		b.command("solve", "-i", b.polish.index, "kura", "lato").run)
	if err != nil {
		return err
	}
	version := times[0]
	b.within("One `solve cold warm`, English, against `--version`", times[1], version, goal{must: 2, aim: 1.2})
	b.within("One `solve kura lato`, Polish, against `--version`", times[2], version, goal{must: 2, aim: 1.2})
	return nil
}

func (b *bench) timeNeighborCounts(ctx context.Context) error {
	words, err := shuffledWords(b.english.list)
	if err != nil {
		return err
	}
	count := b.command("neighbors", "--count", "-i", b.english.index)
	count.stdin = b.path("sample.txt")
	if err := writeLines(count.stdin, words[:100_000]); err != nil {
		return err
	}
	times, err := medians(ctx, commandRounds, count.run, sortCommand(b.english.list).run)
	if err != nil {
		return err
	}
	b.within("`neighbors --count` of 100,000 English words against `sort -u`", times[0], times[1], goal{must: 30})
	return nil
}
