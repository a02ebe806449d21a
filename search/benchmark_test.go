package search

import (
	"context"
	"math/rand/v2"
	"os"
	"regexp"
	"testing"

	"github.com/wordladder/wordladder/dictionaries"
	"github.com/wordladder/wordladder/dictionaries/english"
	"github.com/wordladder/wordladder/index"
)

// benchmarkList returns the English of docs/benchmarks.md with shuffled ranks, or else the built-in one.
func benchmarkList(ctx context.Context) (*dictionaries.List, error) {
	text, err := os.ReadFile("/usr/share/dict/american-english-insane")
	if err != nil {
		return english.Read(ctx)
	}
	words := regexp.MustCompile(`(?m)^[a-z]+$`).FindAllString(string(text), -1)
	random := rand.New(rand.NewPCG(1, 0))
	random.Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
	return dictionaries.Read(ctx, dictionaries.Options{Ranked: true}, dictionaries.Slice("english", words))
}

func benchmarkIndex(b *testing.B) *index.Index {
	b.Helper()
	list, err := benchmarkList(b.Context())
	must(b, err)
	ix, err := index.New(b.Context(), list, index.Options{})
	must(b, err)
	return ix
}

type wordPair struct{ from, to string }

// connectedPairs draws words of 4 to 8 letters, with a ladder of five steps or more between them.
func connectedPairs(b *testing.B, solver *Solver, count int) []wordPair {
	b.Helper()
	random := rand.New(rand.NewPCG(1, 0))
	var pairs []wordPair
	for len(pairs) < count {
		words, err := solver.index.Lexicon(4 + random.IntN(5))
		must(b, err)
		from := words.Word(index.ID(random.IntN(words.Len())))
		to := words.Word(index.ID(random.IntN(words.Len())))
		result, err := solver.Steps(b.Context(), from, to)
		must(b, err)
		if result.Steps >= 5 {
			pairs = append(pairs, wordPair{from, to})
		}
	}
	return pairs
}

func BenchmarkWarmQuery(b *testing.B) {
	ix := benchmarkIndex(b)
	plain := solverFor(b, ix, Options{})
	pairs := connectedPairs(b, plain, 2000)
	middleRank := ix.Info().WorstRank / 2
	oneOfEachLength := []string{"card", "stare", "batter", "letters", "stalking"}
	deriveAndCount := func(base *Solver, ctx context.Context, from, to string) (Result, error) {
		derived, err := base.With(Options{Top: 2*middleRank - len(from), Avoid: oneOfEachLength[:1]})
		if err != nil {
			return Result{}, err
		}
		return derived.Steps(ctx, from, to)
	}
	kinds := []struct {
		name    string
		options Options
		solve   solveMethod
	}{
		{name: "steps", solve: (*Solver).Steps},
		{name: "avoid", options: Options{Avoid: oneOfEachLength}, solve: (*Solver).Steps},
		{name: "top", options: Options{Top: middleRank}, solve: (*Solver).Steps},
		{name: "nearly all", options: Options{Top: 2*middleRank - 100}, solve: (*Solver).Steps},
		{name: "derived", solve: deriveAndCount},
		{name: "edit", options: Options{Moves: Edit}, solve: (*Solver).Steps},
		{name: "solve", solve: (*Solver).Solve},
		{name: "familiar", solve: (*Solver).Familiar},
		{name: "all three", options: Options{Moves: Edit, Avoid: oneOfEachLength}, solve: (*Solver).Familiar},
	}
	for _, kind := range kinds {
		b.Run(kind.name, func(b *testing.B) {
			solver, err := plain.With(kind.options)
			must(b, err)
			query := func(pair wordPair) {
				if _, err := kind.solve(solver, b.Context(), pair.from, pair.to); err != nil {
					b.Fatal(err)
				}
			}
			for _, pair := range pairs {
				query(pair)
			}
			for i := 0; b.Loop(); i++ {
				query(pairs[i%len(pairs)])
			}
		})
	}
}

// BenchmarkColdEditMoves includes preparing every length that the word reaches.
func BenchmarkColdEditMoves(b *testing.B) {
	ix := benchmarkIndex(b)
	for b.Loop() {
		_, err := solverFor(b, ix, Options{Moves: Edit}).Distances(b.Context(), "cat")
		must(b, err)
	}
}
