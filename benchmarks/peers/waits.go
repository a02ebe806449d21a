package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"time"
)

// A wait is one of the slowest ordinary jobs.
type wait struct {
	name string
	args []string
	// baseline is the arguments of the run to compare with, or nil for sort -u of Polish.
	baseline []string
	goal     goal
	// released is the release's ratio on the machine for which the goal was set.
	// Where the release is slower than that, the goal eases in proportion.
	released float64
}

// timeWaits times the slowest ordinary jobs, beside the release if there is one.
func (b *bench) timeWaits(ctx context.Context) error {
	if err := b.writeMillionRows(); err != nil {
		return err
	}
	build := func(args ...string) []string { return append([]string{"build", "-o", b.path("wait.ladder")}, args...) }
	polish := func(line string) []string { return append(strings.Fields(line), "-i", b.polish.index) }
	const puzzles = "puzzle -n 100000 --steps 3-8 --seed 1 --json"
	printHeader("Job", "Time", "Peak memory", "The release's time", "Its peak memory")
	for _, w := range []wait{
		{name: "Polish `build`", args: build(b.polish.list), goal: goal{must: 2.7, aim: 2}, released: 3},
		{
			name:     "Polish `distances kot --moves edit`",
			args:     polish("distances kot --moves edit"),
			goal:     goal{must: 3.5, aim: 2},
			released: 5.7,
		},
		{
			name:     "Polish `stats --moves edit`",
			args:     polish("stats --moves edit"),
			goal:     goal{must: 7, aim: 4},
			released: 9,
		},
		{
			name:     "Italian `build --affixes`",
			args:     build("--affixes", filepath.Join(b.hunspell, "it_IT.dic")),
			goal:     goal{must: 7, aim: 4},
			released: 20,
		},
		{name: "`" + puzzles + "`", args: strings.Fields(puzzles), goal: goal{must: 6, aim: 3}, released: 11},
		{
			name:     "`build` of a million JSON lines",
			args:     build(b.path("million.jsonl")),
			baseline: build(b.path("million.csv")),
			goal:     goal{must: 2.5, aim: 1.5},
			released: 4.6,
		},
	} {
		if err := b.timeWait(ctx, w); err != nil {
			return err
		}
	}
	if err := b.measureDiamonds(ctx); err != nil {
		return err
	}
	hungarian := b.command(build("--affixes", "--max-length", "5", filepath.Join(b.hunspell, "hu_HU.dic"))...)
	_, err := b.printJob(ctx, "Hungarian `build --affixes --max-length 5`", hungarian)
	return err
}

func (b *bench) timeWait(ctx context.Context, w wait) error {
	programs := []string{b.ladder}
	if b.release != "" {
		programs = append(programs, b.release)
	}
	baselineName := "`sort -u` of Polish"
	var trials []trial
	for _, program := range programs {
		baseline := sortCommand(b.polish.list)
		if w.baseline != nil {
			baseline = commandOf(program, w.baseline)
			baselineName = "the same rows as CSV"
		}
		trials = append(trials, commandOf(program, w.args).run, baseline.run)
	}
	times, err := medians(ctx, commandRounds, trials...)
	if err != nil {
		return err
	}
	row := []string{w.name}
	for i, program := range programs {
		peak, err := b.peakMegabytes(ctx, commandOf(program, w.args))
		if err != nil {
			return err
		}
		row = append(row, showTime(times[2*i]), showMegabytes(peak))
	}
	printRow(row...)
	if b.release != "" {
		w.goal.must *= max(1, ratio(times[2], times[3])/w.released)
	}
	b.within(w.name+" against "+baselineName, times[0], times[1], w.goal)
	return nil
}

// printJob prints a row with the time and the memory of one run of each command, and returns the first's memory.
func (b *bench) printJob(ctx context.Context, name string, commands ...command) (firstPeak float64, err error) {
	row := []string{name}
	for i, c := range commands {
		start := time.Now()
		peak, err := b.peakMegabytes(ctx, c)
		if err != nil {
			return 0, err
		}
		if i == 0 {
			firstPeak = peak
		}
		row = append(row, showTime(time.Since(start)), showMegabytes(peak))
	}
	printRow(row...)
	return firstPeak, nil
}

// writeMillionRows writes the same Polish words and counts as CSV and as JSON Lines.
func (b *bench) writeMillionRows() error {
	const rows = 1_000_000
	words, err := shuffledWords(b.polish.list)
	if err != nil {
		return err
	}
	random := rand.New(rand.NewPCG(seed, 0))
	csv := []string{"word,count"}
	var json []string
	for _, word := range words[:rows] {
		count := 1 + random.IntN(rows)
		csv = append(csv, fmt.Sprintf("%s,%d", word, count))
		json = append(json, fmt.Sprintf(`{"word": %q, "count": %d}`, word, count))
	}
	if err := writeLines(b.path("million.csv"), csv); err != nil {
		return err
	}
	return writeLines(b.path("million.jsonl"), json)
}

// measureDiamonds counts the ladders along a chain of diamonds, each of which doubles them.
func (b *bench) measureDiamonds(ctx context.Context) error {
	const (
		diamonds = 60_000
		alphabet = 20_000
		firstHan = '一'
	)
	corner := [4]rune{firstHan, firstHan, firstHan, firstHan}
	words := []string{string(corner[:])}
	for i := range diamonds {
		// Two letters change, in either order. The next diamond changes the other two, and no pair comes twice.
		at := 2 * (i % 2)
		turn := rune(i/2 + 1)
		left, right := corner, corner
		left[at] = firstHan + turn%alphabet
		right[at+1] = firstHan + (turn+7*(turn/alphabet))%alphabet
		corner[at] = left[at]
		corner[at+1] = right[at+1]
		words = append(words, string(left[:]), string(right[:]), string(corner[:]))
	}
	chain := b.scratchDictionary("diamonds")
	if err := writeLines(chain.list, words); err != nil {
		return err
	}
	if err := b.buildCommand(chain).exec(ctx, nil); err != nil {
		return err
	}
	args := []string{"solve", "-i", chain.index, "--count", words[0], words[len(words)-1]}
	commands := []command{b.command(args...)}
	if b.release != "" {
		commands = append(commands, commandOf(b.release, args))
	}
	const name = "`solve --count` along 60,000 diamonds"
	peak, err := b.printJob(ctx, name, commands...)
	b.memory(name+", peak memory", peak, goal{must: 150})
	return err
}
