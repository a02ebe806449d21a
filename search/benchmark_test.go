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

// benchmarkIndex is the English of docs/benchmarks.md with shuffled ranks, or else the built-in one.
func benchmarkIndex(b *testing.B) *index.Index {
	b.Helper()
	list, err := english.Read(b.Context())
	if text, missing := os.ReadFile("/usr/share/dict/american-english-insane"); missing == nil {
		words := regexp.MustCompile(`(?m)^[a-z]+$`).FindAllString(string(text), -1)
		rand.New(rand.NewPCG(1, 0)).Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
		list, err = dictionaries.Read(b.Context(), dictionaries.Options{Ranked: true}, dictionaries.Slice("english", words))
	}
	must(b, err)
	ix, err := index.New(b.Context(), list, index.Options{})
	must(b, err)
	return ix
}

// connectedPairs draws words of 4 to 8 letters, with a ladder of five steps or more between them.
func connectedPairs(b *testing.B, s *Solver, count int) (pairs [][2]string) {
	b.Helper()
	random := rand.New(rand.NewPCG(1, 0))
	for len(pairs) < count {
		words, err := s.index.Lexicon(4 + random.IntN(5))
		must(b, err)
		from, to := words.Word(index.ID(random.IntN(words.Len()))), words.Word(index.ID(random.IntN(words.Len())))
		result, err := s.Steps(b.Context(), from, to)
		if must(b, err); result.Steps >= 5 {
			pairs = append(pairs, [2]string{from, to})
		}
	}
	return pairs
}

func BenchmarkWarmQuery(b *testing.B) {
	ix := benchmarkIndex(b)
	plain := solverFor(b, ix, Options{})
	pairs, half := connectedPairs(b, plain, 2000), ix.Info().WorstRank/2
	oneOfEachLength := []string{"card", "stare", "batter", "letters", "stalking"}
	derived := func(s *Solver, ctx context.Context, from, to string) (Result, error) {
		s, err := s.With(Options{Top: 2*half - len(from), Avoid: oneOfEachLength[:1]})
		if err != nil {
			return Result{}, err
		}
		return s.Steps(ctx, from, to)
	}
	for _, kind := range []struct {
		name    string
		options Options
		ask     func(*Solver, context.Context, string, string) (Result, error)
	}{
		{"steps", Options{}, (*Solver).Steps},
		{"avoid", Options{Avoid: oneOfEachLength}, (*Solver).Steps},
		{"top", Options{Top: half}, (*Solver).Steps},
		{"nearly all", Options{Top: 2*half - 100}, (*Solver).Steps},
		{"derived", Options{}, derived},
		{"edit", Options{Moves: Edit}, (*Solver).Steps},
		{"solve", Options{}, (*Solver).Solve},
		{"familiar", Options{}, (*Solver).Familiar},
		{"all three", Options{Moves: Edit, Avoid: oneOfEachLength}, (*Solver).Familiar},
	} {
		b.Run(kind.name, func(b *testing.B) {
			s, err := plain.With(kind.options)
			must(b, err)
			ask := func(pair [2]string) {
				if _, err := kind.ask(s, b.Context(), pair[0], pair[1]); err != nil {
					b.Fatal(err)
				}
			}
			for _, pair := range pairs {
				ask(pair)
			}
			for i := 0; b.Loop(); i++ {
				ask(pairs[i%len(pairs)])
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
