package main

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	bolt "go.etcd.io/bbolt"

	"github.com/wordladder/wordladder/benchmarks/internal/draw"
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/store"
)

// timeSingleQueries times one solve in a whole process, at each length of Polish. It sets that beside the
// same index with no spans, whose lengths are loaded whole, and beside the textbook program.
func (b *bench) timeSingleQueries(ctx context.Context) error {
	const shortest, longest = 4, 18
	ix, err := index.Open(b.polish.index)
	if err != nil {
		return err
	}
	defer ix.Close()
	textbook := b.path("textbook")
	err = cmp.Or(
		command{args: []string{"go", "build", "-o", textbook, "./textbook"}}.exec(ctx, nil),
		b.copyWithoutSpans(ctx, ix),
	)
	if err != nil {
		return err
	}
	printHeader("Letters", "Words", "`solve`", "× `--version`", "Peak memory", "Loaded whole", "Textbook", "Our start",
		"Its start")
	for length := shortest; length <= longest; length++ {
		if err := b.timeLength(ctx, ix, length); err != nil {
			return err
		}
	}
	return nil
}

func (b *bench) timeLength(ctx context.Context, ix *index.Index, length int) error {
	const pairs, rounds = 15, 3
	graph, err := ix.PatternGraph(length)
	if err != nil {
		return err
	}
	patterns := b.path(fmt.Sprint("patterns", length))
	if err := writePatterns(patterns, graph); err != nil {
		return err
	}
	var trials []trial
	var peaks []float64
	for _, pair := range connectedPairs(graph, pairs) {
		ours := b.command("solve", "-i", b.polish.index, pair.From, pair.To)
		textbook := command{args: []string{b.path("textbook"), patterns, pair.From, pair.To}}
		ladder, oursErr := ours.output(ctx)
		steps, textbookErr := textbook.output(ctx)
		peak, peakErr := b.peakMegabytes(ctx, ours)
		if err := cmp.Or(oursErr, textbookErr, peakErr); err != nil {
			return err
		}
		if fmt.Sprintln(strings.Count(ladder, " ")) != steps {
			return fmt.Errorf("the textbook program disagrees on %v", pair)
		}
		peaks = append(peaks, peak)
		whole := b.command("solve", "-i", b.path("whole.ladder"), pair.From, pair.To)
		idle := command{args: []string{b.path("textbook"), patterns, "", ""}}
		trials = append(trials, ours.run, whole.run, textbook.run, b.command("--version").run, idle.run)
	}
	times, err := medians(ctx, rounds, trials...)
	if err != nil {
		return err
	}
	byProgram := make([][]time.Duration, len(trials)/pairs)
	for i, elapsed := range times {
		byProgram[i%len(byProgram)] = append(byProgram[i%len(byProgram)], elapsed)
	}
	row := []string{strconv.Itoa(length), showCount(graph.Len()), showTime(median(byProgram[0]))}
	row = append(row, showNumber(ratio(median(byProgram[0]), median(byProgram[3]))), showMegabytes(median(peaks)))
	for _, times := range byProgram[1:] {
		row = append(row, showTime(median(times)))
	}
	printRow(row...)
	return nil
}

// connectedPairs draws a word that has a neighbour, and then another of its component.
func connectedPairs(graph *index.Graph, count int) []draw.Pair {
	members := map[index.ID][]index.ID{}
	for word := range index.ID(graph.Len()) {
		members[graph.Component(word)] = append(members[graph.Component(word)], word)
	}
	random := rand.New(rand.NewPCG(seed, 0))
	var pairs []draw.Pair
	for len(pairs) < count {
		from := index.ID(random.IntN(graph.Len()))
		others := members[graph.Component(from)]
		if to := others[random.IntN(len(others))]; to != from {
			pairs = append(pairs, draw.Pair{From: graph.Word(from), To: graph.Word(to)})
		}
	}
	return pairs
}

func (b *bench) copyWithoutSpans(ctx context.Context, ix *index.Index) error {
	path := b.path("whole.ladder")
	deleteSpans := func(w *store.Writer) error {
		for _, l := range ix.Info().Lengths {
			if err := w.Delete(store.SpansName(fmt.Sprintf("words/%03d", l.Length))); err != nil {
				return err
			}
		}
		return nil
	}
	return cmp.Or(
		command{args: []string{"cp", b.polish.index, path}}.exec(ctx, nil),
		store.Update(ctx, path, store.Options{}, func(*store.File) (func(*store.Writer) error, error) {
			return deleteSpans, nil
		}),
	)
}

// writePatterns makes the textbook program's file, which has the words of each shared pattern.
func writePatterns(path string, graph *index.Graph) error {
	db, err := bolt.Open(path, 0o644, &bolt.Options{NoSync: true})
	if err != nil {
		return err
	}
	defer db.Close()
	return db.Update(func(tx *bolt.Tx) error {
		bucket, err := tx.CreateBucket([]byte("patterns"))
		for hub := graph.Len(); hub < graph.Nodes() && err == nil; hub++ {
			var words []string
			for _, word := range graph.Links(index.ID(hub)) {
				words = append(words, graph.Word(word))
			}
			pattern := []rune(words[0])
			for i, letter := range []rune(words[1]) {
				if letter != pattern[i] {
					pattern[i] = '*'
				}
			}
			err = bucket.Put([]byte(string(pattern)), []byte(strings.Join(words, " ")))
		}
		return err
	})
}
