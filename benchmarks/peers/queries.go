package main

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"time"

	"github.com/wordladder/wordladder/benchmarks"
	"github.com/wordladder/wordladder/benchmarks/internal/pairs"
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search"
)

const (
	seed        = 1
	pairCount   = 2000
	naivePairs  = 40
	queryRounds = 7
	// batchRepeats makes a batch long enough that starting and loading hardly count.
	batchRepeats = 100
)

// A workload is the pairs that every engine answers, and the answers that each must give.
type workload struct {
	*bench
	pairs []pairs.Pair
	steps []int
}

// An engine is a way to answer the pairs. Its trial returns the time per pair.
type engine struct {
	name  string
	trial trial
}

const (
	oneJob        = "`ladder batch --steps --jobs 1`"
	twoJobs       = "`ladder batch --steps --jobs 2`"
	withLadders   = "`ladder batch --jobs 1`, with the commonest ladder"
	networkit     = "NetworKit `BidirectionalBFS` on the word graph"
	networkitBest = "The same, on a graph of only the pair's component"
	patternsMap   = "Go map of patterns, bidirectional"
	naiveLibrary  = "Our naive solver, on the first 40 pairs"
)

func (b *bench) timeQueries(ctx context.Context) error {
	ix, err := index.Open(b.english.index)
	if err != nil {
		return err
	}
	defer ix.Close()
	drawn, err := pairs.Draw(ctx, ix, pairCount, seed)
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
	timeOf := map[string]time.Duration{}
	if err := timeEngines(ctx, timeOf, queryRounds, fast); err != nil {
		return err
	}
	if err := timeEngines(ctx, timeOf, 1, slow); err != nil {
		return err
	}
	ours := timeOf[oneJob]
	if timeOf[networkit] == 0 {
		printRow(networkit, "skipped: not installed")
	} else {
		b.faster("Warm steps query against NetworKit", ours, timeOf[networkit], goal{must: 4, aim: 15})
		b.faster("The same, with NetworKit given only the pair's component",
			ours, timeOf[networkitBest], goal{must: 3, aim: 10})
	}
	b.faster("Warm steps query against the Go map of patterns", ours, timeOf[patternsMap], goal{must: 25, aim: 50})
	b.faster("Warm steps query against the naive solver", ours, timeOf[naiveLibrary], goal{must: 10_000, aim: 50_000})
	b.within("The commonest ladder against steps alone", timeOf[withLadders], ours, goal{must: 2, aim: 1.3})
	b.faster("`batch` on two cores against one", timeOf[twoJobs], ours, goal{must: 1.7, aim: 1.9})
	return b.timeByLength(ctx, ix)
}

// timeEngines prints each engine's median time, and records it in timeOf.
func timeEngines(ctx context.Context, timeOf map[string]time.Duration, rounds int, engines []engine) error {
	trials := make([]trial, len(engines))
	for i, e := range engines {
		trials[i] = e.trial
	}
	times, err := medians(ctx, rounds, trials...)
	for i, elapsed := range times {
		timeOf[engines[i].name] = elapsed
		printRow(engines[i].name, showTime(elapsed))
	}
	return err
}

func (b *bench) timeByLength(ctx context.Context, ix *index.Index) error {
	for _, length := range []int{5, 6} {
		options := benchmarks.Options{Length: length, Pairs: pairCount, Seed: seed, NaiveTime: 15 * time.Second}
		timings, err := benchmarks.Compare(ctx, ix, options)
		if err != nil {
			return err
		}
		b.targets = append(b.targets, target{
			name:    fmt.Sprintf("`ladder bench --length %d`: bidirectional against naive", length),
			basis:   fmt.Sprintf("%d pairs", timings[0].Pairs),
			value:   timings[2].SpeedUp,
			unit:    "× faster",
			goal:    goal{must: 5000},
			atLeast: true,
		})
	}
	return nil
}

// prepare writes the pairs to files, and takes ladder batch's answers as those to give.
func (w *workload) prepare(ctx context.Context) error {
	if err := w.writePairs(w.pairs, batchRepeats); err != nil {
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
		{twoJobs, w.batch("--steps", "--jobs", "2")},
		{oneJob, w.batch("--steps", "--jobs", "1")},
	}
	if hasModule(ctx, w.networkitPython, "networkit") {
		fast = append(fast,
			engine{networkit, w.networkitTrial("edges.tsv", "whole", w.steps)},
			engine{networkitBest, w.networkitTrial("edges.tsv", "component", w.steps)},
		)
	}
	fast = append(fast,
		engine{withLadders, w.batch("--jobs", "1")},
		engine{"Our bidirectional BFS, as a library", w.library(ix, search.Bidirectional, pairCount)},
		engine{"Our one-way BFS, as a library", w.library(ix, search.BFS, pairCount)},
		engine{patternsMap, w.inProcess(patternsMap, pairCount, newPatternMap(words).steps)},
	)
	slow = []engine{
		{"gonum `traverse.BreadthFirst`", w.inProcess("gonum", pairCount, newGonumGraph(edges).steps)},
		{naiveLibrary, w.library(ix, search.Naive, naivePairs)},
	}
	return fast, slow, nil
}

// check returns an error unless an engine's answers to the first count pairs are right.
func (w *workload) check(engine string, steps []int, count int) error {
	if !slices.Equal(steps, w.steps[:count]) {
		return fmt.Errorf("%s disagrees with ladder batch", engine)
	}
	return nil
}

// writePairs writes the pairs once for the peers, and many times over for ladder batch.
func (b *bench) writePairs(drawn []pairs.Pair, repeats int) error {
	lines := make([]string, len(drawn))
	for i, pair := range drawn {
		lines[i] = pair.From + " " + pair.To
	}
	if err := writeLines(b.path("pairs.txt"), lines); err != nil {
		return err
	}
	return writeLines(b.path("batch.txt"), slices.Repeat(lines, repeats))
}

// timePerPair returns a trial of ladder batch on the pairs that writePairs wrote.
func (b *bench) timePerPair(d dictionary, repeats int, flags ...string) trial {
	batch := b.command(append([]string{"batch", "-i", d.index, b.path("batch.txt")}, flags...)...)
	return func(ctx context.Context) (time.Duration, error) {
		elapsed, err := batch.run(ctx)
		return elapsed / time.Duration(pairCount*repeats), err
	}
}

func (w *workload) batch(flags ...string) trial {
	return w.timePerPair(w.english, batchRepeats, flags...)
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
		return perPair, w.check(name, answers, count)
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

// networkitTrial returns a trial of NetworKit on a file of edges, which must give
// the wanted answers. The scope is "whole" or "component".
func (b *bench) networkitTrial(edges, scope string, want []int) trial {
	args := []string{b.path(edges), b.path("pairs.txt"), scope}
	return func(ctx context.Context) (time.Duration, error) {
		elapsed, answers, err := runScript(ctx, b.networkitPython, networkitScript, args...)
		if err == nil && !slices.Equal(answers, want) {
			err = fmt.Errorf("NetworKit disagrees with ladder on %s", edges)
		}
		return elapsed, err
	}
}
