package main

import (
	"context"
	"fmt"
	"math"
	"time"

	"github.com/wordladder/wordladder/benchmarks"
	"github.com/wordladder/wordladder/index"
)

// naiveTime is what the naive solver gets at each size.
const naiveTime = 20 * time.Second

// A sizeResult is what was measured on a dictionary of one size.
type sizeResult struct {
	words          int
	build          time.Duration
	peakMegabytes  float64
	indexMegabytes float64
	timings        []benchmarks.Timing
}

// timeScaling times ever more of Polish, shortest words first. A random sample
// would be too sparse to hold any ladders.
func (b *bench) timeScaling(ctx context.Context) error {
	words, err := allWords(b.polish.index)
	if err != nil {
		return err
	}
	printHeader("Words", "Build", "Peak memory", "Index", "Naive", "BFS", "Bidirectional", "Queries to repay the build")
	var sizes []sizeResult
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

func (b *bench) measureSize(ctx context.Context, words []string) (sizeResult, error) {
	d := b.scratchDictionary("part")
	if err := writeLines(d.list, words); err != nil {
		return sizeResult{}, err
	}
	build := b.buildCommand(d)
	times, err := medians(ctx, 3, build.run)
	if err != nil {
		return sizeResult{}, err
	}
	peak, err := b.peakMegabytes(ctx, build)
	if err != nil {
		return sizeResult{}, err
	}
	indexSize, err := megabytes(d.index)
	if err != nil {
		return sizeResult{}, err
	}
	ix, err := index.Open(d.index)
	if err != nil {
		return sizeResult{}, err
	}
	defer ix.Close()
	timings, err := benchmarks.Compare(ctx, ix, benchmarks.Options{Pairs: 500, Seed: seed, NaiveTime: naiveTime})
	if err != nil {
		return sizeResult{}, err
	}
	return sizeResult{
		words:          len(words),
		build:          times[0],
		peakMegabytes:  peak,
		indexMegabytes: indexSize,
		timings:        timings,
	}, nil
}

func (s sizeResult) print() {
	naive := s.timings[0]
	bfs := s.timings[1]
	bidirectional := s.timings[2]
	naiveCell := "over " + showTime(naiveTime)
	repaid := "1"
	if naive.Pairs > 0 {
		naiveCell = showTime(naive.PerQuery)
		savedPerQuery := max(naive.PerQuery-bidirectional.PerQuery, 1)
		repaid = showNumber(math.Ceil(ratio(s.build, savedPerQuery)))
	}
	if naive.Pairs > 0 && naive.Pairs < bfs.Pairs {
		naiveCell += fmt.Sprintf(" (%d of the pairs)", naive.Pairs)
	}
	printRow(
		showCount(s.words),
		showTime(s.build),
		showMegabytes(s.peakMegabytes),
		showMegabytes(s.indexMegabytes),
		naiveCell,
		showTime(bfs.PerQuery),
		showTime(bidirectional.PerQuery),
		repaid,
	)
}
