package main

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"time"

	"github.com/wordladder/wordladder/benchmarks/internal/draw"
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search"
)

const (
	seed        = 1
	pairCount   = 2000
	naivePairs  = 10
	queryRounds = 7
	// batchRepeats makes a batch long enough that starting and loading hardly count.
	batchRepeats = 100
)

// A workload is the pairs that every engine answers, and the answers that each must give.
type workload struct {
	*bench
	pairs []draw.Pair
	steps []int
}

// An engine is a way to answer the pairs. Its trial returns the time per pair.
type engine struct {
	name  string
	trial trial
}

func (b *bench) timeQueries(ctx context.Context) error {
	ix, err := index.Open(b.english.index)
	if err != nil {
		return err
	}
	defer ix.Close()
	drawn, err := draw.Connected(ctx, ix, pairCount, seed)
	if err != nil {
		return err
	}
	w := &workload{bench: b, pairs: drawn}
	if err := w.prepare(ctx); err != nil {
		return err
	}
	fast, slow, err := w.engines(ctx, ix)
	if err != nil {
		return err
	}
	printHeader("Engine", "Time per pair")
	if err := timeEngines(ctx, queryRounds, fast); err != nil {
		return err
	}
	return timeEngines(ctx, 1, slow)
}

// timeEngines prints each engine's median time.
func timeEngines(ctx context.Context, rounds int, engines []engine) error {
	trials := make([]trial, len(engines))
	for i, e := range engines {
		trials[i] = e.trial
	}
	times, err := medians(ctx, rounds, trials...)
	for i, elapsed := range times {
		printRow(engines[i].name, showTime(elapsed))
	}
	return err
}

// prepare writes the pairs to files, and takes ladder batch's answers as those to give.
func (w *workload) prepare(ctx context.Context) error {
	lines := make([]string, len(w.pairs))
	for i, pair := range w.pairs {
		lines[i] = pair.From + " " + pair.To
	}
	err := errors.Join(
		writeLines(w.path("pairs.txt"), lines),
		writeLines(w.path("batch.txt"), slices.Repeat(lines, batchRepeats)),
	)
	if err != nil {
		return err
	}
	answers, err := w.command("batch", "--steps", "-i", w.english.index, w.path("pairs.txt")).output(ctx)
	if err != nil {
		return err
	}
	w.steps, err = parseNumbers(answers)
	return err
}

// engines returns those to time in rounds, and those that are slow enough to run once.
func (w *workload) engines(ctx context.Context, ix *index.Index) (fast, slow []engine, err error) {
	words, err := readWords(w.english.list)
	if err != nil {
		return nil, nil, err
	}
	edges, err := w.command("export", "-i", w.english.index).output(ctx)
	if err != nil {
		return nil, nil, err
	}
	if err := writeText(w.path("edges.tsv"), edges); err != nil {
		return nil, nil, err
	}
	fast = []engine{
		{"`ladder batch --steps --jobs 2`", w.batch("--steps", "--jobs", "2")},
		{"`ladder batch --steps --jobs 1`", w.batch("--steps", "--jobs", "1")},
	}
	if hasModule(ctx, w.networkitPython, "networkit") {
		const name = "NetworKit `BidirectionalBFS`, on a graph of only the pair's component"
		fast = append(fast, engine{name, w.networkit})
	}
	fast = append(fast,
		engine{"`ladder batch --jobs 1`, with the commonest ladder", w.batch("--jobs", "1")},
		engine{"Our bidirectional BFS, as a library", w.library(ix, search.Bidirectional, pairCount)},
		engine{"Our one-way BFS, as a library", w.library(ix, search.BFS, pairCount)},
		engine{"Go map of patterns, bidirectional", w.inProcess("the map", pairCount, newPatternMap(words).steps)},
	)
	slow = []engine{
		{"gonum `traverse.BreadthFirst`", w.inProcess("gonum", pairCount, newGonumGraph(edges).steps)},
		{"Our naive solver, on the first 10 pairs", w.library(ix, search.Naive, naivePairs)},
	}
	return fast, slow, nil
}

func (w *workload) batch(flags ...string) trial {
	batch := w.command(append([]string{"batch", "-i", w.english.index, w.path("batch.txt")}, flags...)...)
	return func(ctx context.Context) (time.Duration, error) {
		elapsed, err := batch.run(ctx)
		return elapsed / (pairCount * batchRepeats), err
	}
}

// inProcess returns a trial of a Go function on the first count pairs.
func (w *workload) inProcess(name string, count int, steps func(from, to string) int) trial {
	return func(context.Context) (time.Duration, error) {
		defer runtime.GC() // or its garbage would be collected during the next engine's turn
		answers := make([]int, count)
		start := time.Now()
		for i, pair := range w.pairs[:count] {
			answers[i] = steps(pair.From, pair.To)
		}
		perPair := time.Since(start) / time.Duration(count)
		if !slices.Equal(answers, w.steps[:count]) {
			return 0, fmt.Errorf("%s disagrees with ladder batch", name)
		}
		return perPair, nil
	}
}

// library returns a trial of one of our algorithms on the first count pairs.
func (w *workload) library(ix *index.Index, algorithm search.Algorithm, count int) trial {
	solver, failure := search.New(ix, search.Options{Algorithm: algorithm})
	return func(ctx context.Context) (time.Duration, error) {
		if failure != nil {
			return 0, failure
		}
		steps := func(from, to string) int {
			result, err := solver.Steps(ctx, from, to)
			if err != nil {
				failure = err
			}
			return result.Steps
		}
		run := w.inProcess(string(algorithm), count, steps)
		elapsed, err := run(ctx)
		return elapsed, errors.Join(failure, err)
	}
}

func (w *workload) networkit(ctx context.Context) (time.Duration, error) {
	return scriptTrial(w.steps, w.networkitPython, networkitScript, w.path("edges.tsv"), w.path("pairs.txt"))(ctx)
}
