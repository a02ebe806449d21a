package puzzle

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/search/internal/oracle"
)

// bruteForce returns the number of ladders of each possible puzzle, by its ends in order.
func bruteForce(words oracle.Words, graph oracle.Graph, o Options) map[[2]string]int {
	puzzles := map[[2]string]int{}
	for from := range words {
		for to, steps := range graph.Distances(from) {
			if steps != o.Steps || from > to || spelling.Count(from) != o.Length || !isCommon(words, []string{from, to}, o.Top) {
				continue
			}
			ladders := graph.Ladders(from, to)
			if slices.ContainsFunc(ladders, func(l []string) bool { return isCommon(words, l, o.Top) }) && (!o.Unique || len(ladders) == 1) {
				puzzles[[2]string{from, to}] = len(ladders)
			}
		}
	}
	return puzzles
}

func isCommon(words oracle.Words, ladder []string, top int) bool {
	return !slices.ContainsFunc(ladder, func(word string) bool { return top > 0 && words[word] > top })
}

func TestAskingForTooManyGivesExactlyThoseThatExist(t *testing.T) {
	found := 0
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 0))
		words, draw := oracle.Random(random)
		o := Options{Length: spelling.Count(draw()), Steps: 1 + random.IntN(4), Count: 1 << 30, Seed: seed, Top: random.IntN(2) * random.IntN(8), Unique: random.IntN(2) == 0}
		switch {
		case seed%20 == 0:
			words, o.Length = oracle.Of(oracle.Snake(6+int(seed%7), true)...), 2
		case len(words) > 70:
			o.Top = 1 // keeps the brute force short
			for i, word := range words.Sorted() {
				words[word] = 1 + min(i%(len(words)/25), 1)
			}
		}
		graph := words.Graph("", false)
		puzzles, err := Generate(t.Context(), words.Index(t), o)
		if !errors.Is(err, ErrTooFew) {
			t.Fatalf("seed %d: %v", seed, err)
		}
		got := map[[2]string]int{}
		for _, p := range puzzles {
			got[[2]string{min(p.From, p.To), max(p.From, p.To)}] = int(p.Ladders.Int64())
			if p.Steps != o.Steps || len(p.Ladder) != o.Steps+1 || p.Ladder[0] != p.From || p.Ladder[p.Steps] != p.To ||
				!graph.IsLadder(p.Ladder) || !isCommon(words, p.Ladder, o.Top) {
				t.Fatalf("%+v: a bad answer: %+v", o, p)
			}
		}
		if want := bruteForce(words, graph, o); len(got) != len(puzzles) || !maps.Equal(got, want) {
			t.Fatalf("%+v: %d puzzles\n got %v\nwant %v", o, len(puzzles), got, want)
		}
		found += len(puzzles)
	}
	if found < 1000 {
		t.Errorf("only %d puzzles were checked", found)
	}
}

// People publish their seeds, so these must never change.
func TestASeedAlwaysGivesTheSameVariedPuzzles(t *testing.T) {
	puzzles, err := Generate(t.Context(), oracle.Cube(4, "a", "b", "c").Index(t), Options{Length: 4, Steps: 3, Count: 30, Seed: 7})
	if err != nil {
		t.Fatal(err)
	}
	var ends []string
	for _, p := range puzzles {
		ends = append(ends, p.From, p.To)
	}
	if got := fmt.Sprint(ends[:8]); got != "[caba bbbb bbab cbbc bcba acab abcc bbaa]" {
		t.Errorf("got %s", got)
	}
	if distinct := len(oracle.Of(ends...)); distinct != 60 {
		t.Errorf("30 puzzles use only %d words", distinct)
	}
}

func TestAHopelessSearchEnds(t *testing.T) {
	ix := oracle.Cube(8, "a", "b").Index(t)
	if puzzles, err := schedule(t.Context(), ix, Plan{Options: Options{Length: 8, Steps: 4, Count: 1, Unique: true}}, 10_000); len(puzzles) > 0 || !errors.Is(err, ErrGaveUp) {
		t.Errorf("%v, %v", puzzles, err)
	}
}
