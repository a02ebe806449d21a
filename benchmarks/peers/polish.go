package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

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
		isolated.run,
		b.command("distances", "-i", b.polish.index, "kot", "--moves", "edit").run)
	if err != nil {
		return err
	}
	b.within("Polish `build` against `sort -u`", times[1], times[0], 3, 2)
	b.within("Polish `add` of one word against `sort -u`", times[2], times[0], 2, 0)
	b.within("Polish `stats` against `sort -u`", times[3], times[0], 4, 0)
	b.within("Polish as `word,count` CSV against the plain build", times[4], times[1], 1.5, 1.2)
	b.within("Polish `solve nieprzepisywanymi kot --moves edit` against `sort -u`", times[5], times[0], 2, 0.5)
	b.within("Polish `distances kot --moves edit` against `sort -u`", times[6], times[0], 8, 3)
	return nil
}

// writeCountedPolish gives the words counts that follow Zipf's law, in a random order.
func (b *bench) writeCountedPolish() error {
	text, err := os.ReadFile(b.polish.list)
	words := strings.Fields(string(text))
	for i, rank := range rand.New(rand.NewPCG(seed, 0)).Perm(len(words)) {
		words[i] = fmt.Sprint(words[i], ",", 1_000_000_000/(rank+1))
	}
	return errors.Join(err, writeLines(b.path("polish.csv"), slices.Insert(words, 0, "word,count")))
}

func (b *bench) measurePolish(ctx context.Context) error {
	peak, peakErr := b.peakMegabytes(ctx, b.command("build", b.polish.list, "-o", b.polish.index))
	counted, countedErr := b.peakMegabytes(ctx, b.command("build", b.path("polish.csv"), "-o", b.path("changed.ladder")))
	list, listErr := megabytes(b.polish.list)
	built, builtErr := megabytes(b.polish.index)
	b.targets = append(b.targets,
		target{measure: "Polish `build`, peak memory", value: peak, unit: " MB", must: 500, aim: 250},
		target{measure: "The same as CSV", value: counted, unit: " MB", must: 400, aim: 300},
		target{measure: "Polish index against the list's size", basis: fmt.Sprintf("%.1f MB against %.1f MB", built, list), value: built / list, unit: "×", must: 2, aim: 1.6})
	return errors.Join(peakErr, countedErr, listErr, builtErr)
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
			unlisted = append(unlisted, string(letters[:5])+"q"+string(letters[6:])+" "+word)
		}
	}
	printHeader("Questions", "`batch`, unlisted starts of 12 letters", "`neighbors --count`, random words")
	for _, count := range []int{1, 10, 32, 33, 100, 1000, 10_000, 100_000} {
		batch, neighbors := b.command("batch", "--steps", "-i", b.polish.index), b.command("neighbors", "--count", "-i", b.polish.index)
		batch.stdin, neighbors.stdin = b.path("unlisted.txt"), b.path("sample.txt")
		if err := errors.Join(writeLines(batch.stdin, unlisted[:count]), writeLines(neighbors.stdin, words[:count])); err != nil {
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

// measureCrowd runs this program again as a crowd, to have its memory alone.
func (b *bench) measureCrowd(ctx context.Context) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	peak, err := b.peakMegabytes(ctx, command{args: []string{self, "-crowd", b.polish.index}})
	b.targets = append(b.targets, target{measure: "200 goroutines on one Polish edit-move solver, peak memory", value: peak, unit: " MB", must: 200})
	return err
}

// crowd has 200 goroutines share one solver, for ten pairs of five-letter words each.
func crowd(ctx context.Context, path string) error {
	ix, err := index.Open(path)
	if err != nil {
		return err
	}
	defer ix.Close()
	solver, solverErr := search.New(ix, search.Options{Moves: search.Edit})
	drawn, drawErr := pairs.Draw(ix, pairCount, seed, 5)
	if err := errors.Join(solverErr, drawErr); err != nil {
		return err
	}
	var callers errgroup.Group
	for share := range slices.Chunk(drawn, pairCount/200) {
		callers.Go(func() (err error) {
			for i := 0; i < len(share) && err == nil; i++ {
				_, err = solver.Solve(ctx, share[i].From, share[i].To)
			}
			return err
		})
	}
	return callers.Wait()
}
