package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/wordladder/wordladder/benchmarks"
	"github.com/wordladder/wordladder/index"
)

// naiveTime is what the naive solver gets at each size.
const naiveTime = 45 * time.Second

// A size is what was measured on one dictionary.
type size struct {
	words        int
	build        time.Duration
	peak, onDisk float64
	timings      []benchmarks.Timing
}

// timeScaling takes ever more of Polish, shortest words first. A random sample
// would be too sparse to hold any ladders.
func (b *bench) timeScaling(ctx context.Context) error {
	words, err := allWords(b.polish.index)
	if err != nil {
		return err
	}
	printHeader("Words", "Build", "Peak memory", "Index", "Naive", "BFS", "Bidirectional", "Queries to repay the build")
	var sizes []size
	for _, count := range []int{50, 500, 5000, 50_000, 500_000, len(words)} {
		s, err := b.measureSize(ctx, words[:min(count, len(words))])
		if err != nil {
			return err
		}
		s.print()
		sizes = append(sizes, s)
	}
	return drawPlot(b.plot, sizes)
}

func allWords(path string) (words []string, err error) {
	ix, err := index.Open(path)
	if err != nil {
		return nil, err
	}
	defer ix.Close()
	for entry, err := range ix.Words() {
		if err != nil {
			return nil, err
		}
		words = append(words, entry.Word)
	}
	return words, nil
}

func (b *bench) measureSize(ctx context.Context, words []string) (size, error) {
	d := dictionary{b.path("part.txt"), b.path("part.ladder")}
	if err := writeLines(d.list, words); err != nil {
		return size{}, err
	}
	build := b.command("build", d.list, "-o", d.index)
	times, timeErr := medians(ctx, 3, build.run)
	peak, peakErr := b.peakMegabytes(ctx, build)
	onDisk, sizeErr := megabytes(d.index)
	if err := errors.Join(timeErr, peakErr, sizeErr); err != nil {
		return size{}, err
	}
	ix, err := index.Open(d.index)
	if err != nil {
		return size{}, err
	}
	defer ix.Close()
	timings, err := benchmarks.Compare(ctx, ix, benchmarks.Options{Pairs: 500, Seed: seed, NaiveTime: naiveTime})
	return size{len(words), times[0], peak, onDisk, timings}, err
}

func (s size) print() {
	naive, bfs, bidirectional := s.timings[0], s.timings[1], s.timings[2]
	naiveCell, repaid := "over "+showTime(naiveTime), "1"
	if naive.Pairs > 0 {
		naiveCell = showTime(naive.PerQuery)
		repaid = showNumber(math.Ceil(ratio(s.build, max(naive.PerQuery-bidirectional.PerQuery, 1))))
	}
	if naive.Pairs > 0 && naive.Pairs < bfs.Pairs {
		naiveCell += fmt.Sprintf(" (%d of the pairs)", naive.Pairs)
	}
	printRow(showCount(s.words), showTime(s.build), showNumber(s.peak)+" MB", showNumber(s.onDisk)+" MB",
		naiveCell, showTime(bfs.PerQuery), showTime(bidirectional.PerQuery), repaid)
}
