package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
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

// A race is the pairs that every engine answers, and the answers that each must give.
type race struct {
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
	r := &race{bench: b}
	if r.pairs, err = pairs.Draw(ix, pairCount, seed); err != nil {
		return err
	}
	fast, slow, err := r.engines(ctx, ix)
	if err != nil {
		return err
	}
	printHeader("Engine", "Time per pair")
	timeOf := map[string]time.Duration{}
	if err := errors.Join(timeEngines(ctx, timeOf, queryRounds, fast), timeEngines(ctx, timeOf, 1, slow)); err != nil {
		return err
	}
	if timeOf[networkit] == 0 {
		printRow(networkit, "skipped: not installed")
	} else {
		b.faster("Warm steps query against NetworKit", timeOf[oneJob], timeOf[networkit], 4, 15)
		b.faster("The same, with NetworKit given only the pair's component", timeOf[oneJob], timeOf[networkitBest], 3, 10)
	}
	b.faster("Warm steps query against the Go map of patterns", timeOf[oneJob], timeOf[patternsMap], 25, 50)
	b.faster("Warm steps query against the naive solver", timeOf[oneJob], timeOf[naiveLibrary], 10_000, 50_000)
	b.within("The commonest ladder against steps alone", timeOf[withLadders], timeOf[oneJob], 2, 1.3)
	b.faster("`batch` on two cores against one", timeOf[twoJobs], timeOf[oneJob], 1.7, 1.9)
	return b.timeByLength(ctx, ix)
}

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
		timings, err := benchmarks.Compare(ctx, ix, benchmarks.Options{Length: length, Pairs: pairCount, Seed: seed, NaiveTime: 15 * time.Second})
		if err != nil {
			return err
		}
		b.targets = append(b.targets, target{
			measure: fmt.Sprintf("`ladder bench --length %d`: bidirectional against naive", length),
			basis:   fmt.Sprintf("%d pairs", timings[0].Pairs), value: timings[2].SpeedUp, unit: "× faster", must: 5000, atLeast: true,
		})
	}
	return nil
}

// engines returns those to time in rounds, and those that are slow enough to run once.
func (r *race) engines(ctx context.Context, ix *index.Index) (fast, slow []engine, err error) {
	words, readErr := os.ReadFile(r.english.list)
	edges, exportErr := r.command("export", "-i", r.english.index).output(ctx)
	err = errors.Join(readErr, exportErr, os.WriteFile(r.path("edges.tsv"), []byte(edges), 0o644), r.writePairs(r.pairs, batchRepeats))
	if err != nil {
		return nil, nil, err
	}
	answers, err := r.command("batch", "--steps", "-i", r.english.index, r.path("pairs.txt")).output(ctx)
	if err != nil {
		return nil, nil, err
	}
	if r.steps, err = parseNumbers(answers); err != nil {
		return nil, nil, err
	}
	fast = []engine{
		{twoJobs, r.batch("--steps", "--jobs", "2")},
		{oneJob, r.batch("--steps", "--jobs", "1")},
		{withLadders, r.batch("--jobs", "1")},
		{"Our bidirectional BFS, as a library", r.library(ix, search.Bidirectional, pairCount)},
		{"Our one-way BFS, as a library", r.library(ix, search.BFS, pairCount)},
		{patternsMap, r.inProcess(patternsMap, pairCount, newPatternMap(strings.Fields(string(words))).steps)},
	}
	slow = []engine{
		{"gonum `traverse.BreadthFirst`", r.inProcess("gonum", pairCount, newGonumGraph(edges).steps)},
		{naiveLibrary, r.library(ix, search.Naive, naivePairs)},
	}
	if hasModule(ctx, r.networkitPython, "networkit") {
		fast = slices.Insert(fast, 2, engine{networkit, r.networkit("edges.tsv", "whole", r.steps)}, engine{networkitBest, r.networkit("edges.tsv", "component", r.steps)})
	}
	return fast, slow, nil
}

func (r *race) check(engine string, steps []int, count int) error {
	if !slices.Equal(steps, r.steps[:count]) {
		return fmt.Errorf("%s disagrees with ladder batch", engine)
	}
	return nil
}

// writePairs writes them once for the peers, and many times over for ladder batch.
func (b *bench) writePairs(drawn []pairs.Pair, repeats int) error {
	lines := make([]string, len(drawn))
	for i, pair := range drawn {
		lines[i] = pair.From + " " + pair.To
	}
	return errors.Join(writeLines(b.path("pairs.txt"), lines), writeLines(b.path("batch.txt"), slices.Repeat(lines, repeats)))
}

func (b *bench) timePerPair(d dictionary, repeats int, flags ...string) trial {
	batch := b.command(append([]string{"batch", "-i", d.index, b.path("batch.txt")}, flags...)...)
	return func(ctx context.Context) (time.Duration, error) {
		elapsed, err := batch.run(ctx)
		return elapsed / time.Duration(pairCount*repeats), err
	}
}

func (r *race) batch(flags ...string) trial { return r.timePerPair(r.english, batchRepeats, flags...) }

func (r *race) inProcess(name string, count int, steps func(from, to string) int) trial {
	return func(context.Context) (time.Duration, error) {
		defer runtime.GC() // or its garbage would be collected during the next engine's turn
		answers, start := make([]int, count), time.Now()
		for i, pair := range r.pairs[:count] {
			answers[i] = steps(pair.From, pair.To)
		}
		return time.Since(start) / time.Duration(count), r.check(name, answers, count)
	}
}

func (r *race) library(ix *index.Index, algorithm search.Algorithm, count int) trial {
	solver, failure := search.New(ix, search.Options{Algorithm: algorithm})
	return func(ctx context.Context) (time.Duration, error) {
		if failure != nil {
			return 0, failure
		}
		elapsed, err := r.inProcess(string(algorithm), count, func(from, to string) int {
			result, err := solver.Steps(ctx, from, to)
			if err != nil {
				failure = err
			}
			return result.Steps
		})(ctx)
		return elapsed, errors.Join(failure, err)
	}
}

func (b *bench) networkit(edges, graph string, want []int) trial {
	return func(ctx context.Context) (time.Duration, error) {
		elapsed, answers, err := runScript(ctx, b.networkitPython, networkitScript, b.path(edges), b.path("pairs.txt"), graph)
		if err == nil && !slices.Equal(answers, want) {
			err = fmt.Errorf("NetworKit disagrees with ladder on %s", edges)
		}
		return elapsed, err
	}
}
