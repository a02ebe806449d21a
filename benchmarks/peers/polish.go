package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/wordladder/wordladder/benchmarks/internal/pairs"
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search"
)

func (b *bench) timePolish(ctx context.Context) error {
	if err := b.writeCountedPolish(); err != nil {
		return err
	}
	// Each round builds the index anew, so the word is always new. Its length has the most words.
	changed := b.path("changed.ladder")
	isolated := b.command("solve", "-i", b.polish.index, "nieprzepisywanymi", "kot", "--moves", "edit")
	isolated.exit = 1
	times, err := medians(ctx, commandRounds,
		sortCommand(b.polish.list).run,
		b.command("build", b.polish.list, "-o", changed).run,
		b.command("add", "-i", changed, "wordladdered").run,
		b.command("stats", "-i", b.polish.index).run,
		b.command("build", b.path("polish.csv"), "-o", changed).run,
		isolated.run)
	if err != nil {
		return err
	}
	sorting := times[0]
	building := times[1]
	b.within("Polish `add` of one word against `sort -u`", times[2], sorting, goal{must: 2})
	b.within("Polish `stats` against `sort -u`", times[3], sorting, goal{must: 4})
	b.within("Polish as `word,count` CSV against the plain build", times[4], building, goal{must: 1.5, aim: 1.2})
	b.within("Polish `solve nieprzepisywanymi kot --moves edit` against `sort -u`",
		times[5], sorting, goal{must: 2, aim: 0.5})
	return nil
}

// writeCountedPolish writes Polish as CSV, with counts that follow Zipf's law in a random order.
func (b *bench) writeCountedPolish() error {
	words, err := readWords(b.polish.list)
	if err != nil {
		return err
	}
	ranks := rand.New(rand.NewPCG(seed, 0)).Perm(len(words))
	lines := []string{"word,count"}
	for i, word := range words {
		count := 1_000_000_000 / (ranks[i] + 1)
		lines = append(lines, fmt.Sprintf("%s,%d", word, count))
	}
	return writeLines(b.path("polish.csv"), lines)
}

// measurePolish measures a build's memory and the size of its index.
func (b *bench) measurePolish(ctx context.Context) error {
	counted := dictionary{list: b.path("polish.csv"), index: b.path("changed.ladder")}
	countedPeak, err := b.peakMegabytes(ctx, b.buildCommand(counted))
	if err != nil {
		return err
	}
	listSize, err := megabytes(b.polish.list)
	if err != nil {
		return err
	}
	indexSize, err := megabytes(b.polish.index)
	if err != nil {
		return err
	}
	b.memory("Polish `build` from CSV, peak memory", countedPeak, goal{must: 400, aim: 300})
	b.targets = append(b.targets, target{
		name:  "Polish index against the list's size",
		basis: fmt.Sprintf("%.1f MB against %.1f MB", indexSize, listSize),
		value: indexSize / listSize,
		unit:  "×",
		goal:  goal{must: 2, aim: 1.6},
	})
	return nil
}

// timeGrowth shows that ever more questions meet no cliff.
func (b *bench) timeGrowth(ctx context.Context) error {
	words, err := shuffledWords(b.polish.list)
	if err != nil {
		return err
	}
	var unlisted []string
	for _, word := range words {
		if letters := []rune(word); len(letters) == 12 {
			start := string(letters[:5]) + "q" + string(letters[6:])
			unlisted = append(unlisted, start+" "+word)
		}
	}
	printHeader("Questions", "`batch`, unlisted starts of 12 letters", "`neighbors --count`, random words")
	for _, count := range []int{1, 10, 32, 33, 100, 1000, 10_000, 100_000} {
		batch := b.command("batch", "--steps", "-i", b.polish.index)
		batch.stdin = b.path("unlisted.txt")
		if err := writeLines(batch.stdin, unlisted[:count]); err != nil {
			return err
		}
		neighbors := b.command("neighbors", "--count", "-i", b.polish.index)
		neighbors.stdin = b.path("sample.txt")
		if err := writeLines(neighbors.stdin, words[:count]); err != nil {
			return err
		}
		times, err := medians(ctx, 3, batch.run, neighbors.run)
		if err != nil {
			return err
		}
		printRow(showCount(count), showTime(times[0]), showTime(times[1]))
	}
	return nil
}

// measureCrowd measures the memory of crowd, by running it in a process of its own.
func (b *bench) measureCrowd(ctx context.Context) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	peak, err := b.peakMegabytes(ctx, command{args: []string{self, "-crowd", b.polish.index}})
	if err != nil {
		return err
	}
	b.memory("200 goroutines on one Polish edit-move solver, peak memory", peak, goal{must: 200})
	return nil
}

// crowd has 200 goroutines share one solver, for ten pairs of five-letter words each.
func crowd(ctx context.Context, path string) error {
	ix, err := index.Open(path)
	if err != nil {
		return err
	}
	defer ix.Close()
	solver, err := search.New(ix, search.Options{Moves: search.Edit})
	if err != nil {
		return err
	}
	drawn, err := pairs.Draw(ctx, ix, pairCount, seed, 5)
	if err != nil {
		return err
	}
	var callers errgroup.Group
	for share := range slices.Chunk(drawn, pairCount/200) {
		callers.Go(func() error {
			for _, pair := range share {
				if _, err := solver.Solve(ctx, pair.From, pair.To); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return callers.Wait()
}
