package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/wordladder/wordladder/search/survey"
)

const commandRounds = 5

// timeCommands times whole processes.
func (b *bench) timeCommands(ctx context.Context) error {
	for _, part := range []func(context.Context) error{b.timeOneSolve, b.timePolish, b.measurePolish, b.timeNeighborCounts, b.timeDiameters} {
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

func (b *bench) timePolish(ctx context.Context) error {
	// Each round builds the index anew, so the word is always new. Its length has the most words.
	changed := b.path("changed.ladder")
	times, err := medians(ctx, commandRounds,
		sortCommand(b.polish.list).run,
		b.command("build", b.polish.list, "-o", changed).run,
		b.command("add", "-i", changed, "wordladdered").run,
		b.command("stats", "-i", b.polish.index).run)
	if err != nil {
		return err
	}
	b.within("Polish `build` against `sort -u`", times[1], times[0], 5, 2)
	b.within("Polish `add` of one word against `sort -u`", times[2], times[0], 2, 0)
	b.within("Polish `stats` against `sort -u`", times[3], times[0], 4, 0)
	return nil
}

func (b *bench) measurePolish(ctx context.Context) error {
	peak, peakErr := b.peakMegabytes(ctx, b.command("build", b.polish.list, "-o", b.polish.index))
	list, listErr := megabytes(b.polish.list)
	built, builtErr := megabytes(b.polish.index)
	b.targets = append(b.targets,
		target{measure: "Polish `build`, peak memory", value: peak, unit: " MB", must: 500, aim: 250},
		target{measure: "Polish index against the list's size", basis: fmt.Sprintf("%.1f MB against %.1f MB", built, list), value: built / list, unit: "×", must: 2, aim: 1.6})
	return errors.Join(peakErr, listErr, builtErr)
}

func megabytes(path string) (float64, error) {
	info, err := os.Stat(path)
	if err != nil {
		return 0, err
	}
	return float64(info.Size()) / 1e6, nil
}

func (b *bench) timeNeighborCounts(ctx context.Context) error {
	text, err := os.ReadFile(b.english.list)
	if err != nil {
		return err
	}
	words := strings.Fields(string(text))
	rand.New(rand.NewPCG(seed, 0)).Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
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
