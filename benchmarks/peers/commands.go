package main

import (
	"context"
	"path/filepath"
)

// A job is a whole command, and how often to time it.
type job struct {
	name    string
	command command
	rounds  int
}

// timeCommands times whole processes, and takes their peak memory.
func (b *bench) timeCommands(ctx context.Context) error {
	const (
		quick = 301
		slow  = 5
	)
	polish := func(args ...string) command { return b.command(append(args, "-i", b.polish.index)...) }
	italian := b.command("build", "--affixes", filepath.Join(b.hunspell, "it_IT.dic"), "-o", b.path("italian.ladder"))
	hopeless := b.command("solve", "cold", "warm", "--exactly", "40", "--count")
	hopeless.exit = 1

	printHeader("Command", "Time", "Peak memory")
	for _, j := range []job{
		{"`--version`", b.command("--version"), quick},
		{"`solve cold warm`, built-in English", b.command("solve", "cold", "warm"), quick},
		{"`solve cold warm --exactly 40 --count`, which gives up", hopeless, slow},
		{"`puzzle -n 100000 --steps 3-8`", b.command("puzzle", "-n", "100000", "--steps", "3-8", "--seed", "1"), slow},
		{"`stats`, Polish", polish("stats"), slow},
		{"`stats --moves edit`, Polish", polish("stats", "--moves", "edit"), slow},
		{"`build --affixes`, Italian", italian, slow},
		{"`sort -u` of Polish, as a yardstick", command{args: []string{"sort", "-u", b.polish.list}}, slow},
	} {
		times, err := medians(ctx, j.rounds, j.command.run)
		if err != nil {
			return err
		}
		peak, err := b.peakMegabytes(ctx, j.command)
		if err != nil {
			return err
		}
		printRow(j.name, showTime(times[0]), showMegabytes(peak))
	}
	return nil
}
