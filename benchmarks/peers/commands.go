package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/wordladder/wordladder/search/survey"
)

const commandRounds = 5

// timeCommands times whole processes.
func (b *bench) timeCommands(ctx context.Context) error {
	for _, part := range []func(context.Context) error{b.timeOneSolve, b.timePolish, b.measurePolish, b.timeGrowth, b.measureCrowd, b.timeNeighborCounts, b.timeDiameters} {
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
	b.within("One `solve cold warm`, English, against `--version`", times[1], times[0], 2, 1.2)
	b.within("One `solve kura lato`, Polish, against `--version`", times[2], times[0], 2, 1.2)
	return nil
}

func megabytes(path string) (float64, error) {
	info, err := os.Stat(path)
	if err != nil {
		return 0, err
	}
	return float64(info.Size()) / 1e6, nil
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
	b.within("`neighbors --count` of 100,000 English words against `sort -u`", times[0], times[1], 30, 0)
	return nil
}

func (b *bench) timeDiameters(ctx context.Context) error {
	if !hasModule(ctx, b.igraphPython, "igraph") {
		fmt.Println("\nigraph: skipped, as it is not installed")
		return nil
	}
	american, err := b.plainEnglish(ctx, "american-english")
	if err != nil {
		return err
	}
	stats := b.command("stats", "--json", "--jobs", "1", "-i", american.index)
	ours, statsErr := diameters(ctx, stats)
	graph, exportErr := b.command("export", "--format", "graphml", "-i", american.index).output(ctx)
	if err := errors.Join(statsErr, exportErr, os.WriteFile(b.path("american.graphml"), []byte(graph), 0o644)); err != nil {
		return err
	}
	times, err := medians(ctx, commandRounds, stats.run, func(ctx context.Context) (time.Duration, error) {
		elapsed, theirs, err := runScript(ctx, b.igraphPython, igraphScript, b.path("american.graphml"))
		if err == nil && !slices.Equal(ours, theirs) {
			err = fmt.Errorf("igraph finds the diameters %v, and ladder %v", theirs, ours)
		}
		return elapsed, err
	})
	if err != nil {
		return err
	}
	b.faster("`stats --jobs 1` of `wamerican` against igraph's `diameter`", times[0], times[1], 30, 0)
	return nil
}

func diameters(ctx context.Context, stats command) ([]int, error) {
	out, err := stats.output(ctx)
	if err != nil {
		return nil, err
	}
	var report map[string][]survey.LengthStats
	err = json.Unmarshal([]byte(out), &report)
	var found []int
	for _, length := range report["lengths"] {
		found = append(found, length.Diameter)
	}
	return found, err
}
