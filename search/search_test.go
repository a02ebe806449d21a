package search

import (
	"bytes"
	"context"
	"errors"
	"math/big"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/wordladder/wordladder/dictionaries"
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/oracle"
)

// wordsOf returns the words of a text, each with rank 1.
func wordsOf(text string) oracle.Words { return oracle.Of(strings.Fields(text)...) }

func TestKnownLadders(t *testing.T) {
	snake := oracle.Snake(3000, false)
	tests := []struct {
		words        oracle.Words
		from, to     string
		steps, count int
	}{
		{words: wordsOf("hot dot dog lot log cog"), from: "hit", to: "cog", steps: 4, count: 2},
		{
			words: wordsOf("abaa baaa bbaa bbab bbba bbbb bcbb cbbb ccbb ccbc cccb cccc"),
			from:  "aaaa",
			to:    "cccc",
			steps: 8,
			count: 16,
		},
		{words: wordsOf("cat"), from: "cat", to: "cat", steps: 0, count: 1},
		{words: wordsOf("b"), from: "a", to: "b", steps: 1, count: 1},
		{words: oracle.Of(snake...), from: snake[0], to: snake[3000], steps: 3000, count: 1},
	}
	for _, test := range tests {
		ix := test.words.Index(t)
		for _, algorithm := range algorithms() {
			solver := solverFor(t, ix, Options{Algorithm: algorithm})
			all, err := solver.Shortest(t.Context(), test.from, test.to)
			must(t, err)
			counted := int(all.Count().Int64())
			listed := len(slices.Collect(all.All()))
			if all.Steps != test.steps || counted != test.count || listed != test.count {
				t.Errorf("%s, %s to %s: %d steps, %d ladders counted and %d listed",
					algorithm, test.from, test.to, all.Steps, counted, listed)
			}
		}
	}
}

func TestLaddersAreCountedAndStreamedWithoutBeingListed(t *testing.T) {
	solver := solverFor(t, oracle.Cube(12, "a", "b").Index(t), Options{})
	all, err := solver.Shortest(t.Context(), "aaaaaaaaaaaa", "bbbbbbbbbbbb")
	must(t, err)
	if all.Count().Int64() != 479_001_600 {
		t.Errorf("%v ladders, want 12!", all.Count())
	}
	for first := range all.All() {
		if !slices.Equal(first, all.Ladder) {
			t.Errorf("the first is %v, want %v", first, all.Ladder)
		}
		break
	}
}

func corner(i int) string { return strings.Repeat(oracle.Han(i), 3) }

// chainOfSquares returns words that lead from corner to corner, round each square in two ways.
func chainOfSquares(squares int) oracle.Words {
	words := oracle.Words{}
	for i := range squares {
		for word := range oracle.Cube(2, oracle.Han(i), oracle.Han(i+1)) {
			// The third letter keeps neighbouring squares from touching, except at a corner.
			words[word+oracle.Han(i)] = 1
		}
		words[corner(i+1)] = 1
	}
	return words
}

func TestCountPasses64Bits(t *testing.T) {
	const squares = 70
	solver := solverFor(t, chainOfSquares(squares).Index(t), Options{})
	all, err := solver.Shortest(t.Context(), corner(0), corner(squares))
	must(t, err)
	if want := new(big.Int).Lsh(big.NewInt(1), squares); all.Count().Cmp(want) != 0 {
		t.Errorf("%v ladders, want 2^%d", all.Count(), squares)
	}
}

func buildFile(t *testing.T, words oracle.Words) string {
	t.Helper()
	return buildList(t, words.List(t))
}

func buildList(t *testing.T, list *dictionaries.List) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "test.ladder")
	must(t, index.Build(t.Context(), path, list, index.Options{}))
	return path
}

// openFile returns an index that stays open until the test ends.
func openFile(t *testing.T, path string) *index.Index {
	t.Helper()
	ix, err := index.Open(path)
	must(t, err)
	t.Cleanup(func() { must(t, ix.Close()) })
	return ix
}

// damagedIn returns an index of the words in which whichever table holds the text is spoilt.
func damagedIn(t *testing.T, words oracle.Words, text string) *index.Index {
	t.Helper()
	path := buildFile(t, words)
	content, err := os.ReadFile(path)
	must(t, err)
	damaged := bytes.ReplaceAll(content, []byte(text), []byte(strings.ToUpper(text)))
	must(t, os.WriteFile(path, damaged, 0o644))
	return openFile(t, path)
}

func TestNaiveReadsNoPattern(t *testing.T) {
	ix := damagedIn(t, wordsOf("hot dot dog lot log cog"), "*og")
	for _, moves := range []Moves{Change, Edit} {
		naive := solverFor(t, ix, Options{Algorithm: Naive, Moves: moves})
		result, err := naive.Solve(t.Context(), "hit", "cog")
		if err != nil || result.Steps != 4 {
			t.Errorf("naive: %v, %v", result, err)
		}
		bidirectional := solverFor(t, ix, Options{Moves: moves})
		if _, err := bidirectional.Solve(t.Context(), "hit", "cog"); !errors.Is(err, index.ErrDamaged) {
			t.Errorf("bidirectional: %v", err)
		}
	}
}

func TestEditMovesLoadOnlyTheLengthsReached(t *testing.T) {
	ix := damagedIn(t, wordsOf("cat coat coast coasts coaster roaster roasts"), "coaster")
	for _, algorithm := range algorithms() {
		solver := solverFor(t, ix, Options{Moves: Edit, Algorithm: algorithm})
		result, err := solver.Solve(t.Context(), "cat", "coast")
		if err != nil || result.Steps != 2 {
			t.Errorf("%s: %v, %v", algorithm, result, err)
		}
		if _, err := solver.Solve(t.Context(), "roasts", "cat"); !errors.Is(err, index.ErrDamaged) {
			t.Errorf("%s, next to the damage: %v", algorithm, err)
		}
	}
}

func TestConcurrentQueries(t *testing.T) {
	words := oracle.Cube(5, "a", "b", "c")
	for _, options := range []Options{{}, {Moves: Edit}, {Algorithm: Naive}} {
		// The index is opened afresh, so that the queries also race to load it.
		solver := solverFor(t, openFile(t, buildFile(t, words)), options)
		var group errgroup.Group
		for _, word := range words.Sorted() {
			group.Go(func() error {
				result, err := solver.Solve(t.Context(), "zaaaa", word)
				if want := 5 - strings.Count(word[1:], "a"); result.Steps != want {
					t.Errorf("%s: %d steps, want %d", word, result.Steps, want)
				}
				return err
			})
		}
		must(t, group.Wait())
	}
}

func TestErrors(t *testing.T) {
	ix := wordsOf("cat cot").Index(t)
	solver := solverFor(t, ix, Options{})
	if _, err := solver.Solve(t.Context(), "c*t", "cot"); !errors.As(err, new(*index.WordError)) {
		t.Errorf("a wildcard in the start: %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := solver.Solve(ctx, "cat", "cot"); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
	for _, options := range []Options{{Algorithm: "dfs"}, {Moves: "swap"}, {Top: -1}} {
		if _, err := New(ix, options); err == nil {
			t.Errorf("New accepts %+v", options)
		}
	}
}

func TestStepsSolvesTheClassicProblem(t *testing.T) {
	tests := []struct {
		start, target, words string
		want                 int
	}{
		{start: "hit", target: "cog", words: "hot dot dog lot log cog", want: 4},
		{start: "hit", target: "cog", words: "hot dot dog lot log", want: 0},
		{start: "hit", target: "cog", words: "", want: 0},
		{start: "0000", target: "0102", words: "0100 0102 it's", want: 2},
	}
	for _, test := range tests {
		got, err := Steps(t.Context(), test.start, test.target, strings.Fields(test.words))
		if err != nil || got != test.want {
			t.Errorf("%+v: got %d, %v", test, got, err)
		}
	}
	if _, err := Steps(t.Context(), "hit", "hot", []string{"hot", "h*t"}); err == nil {
		t.Error("a wildcard was taken as a letter")
	}
}

func TestSharesOfVeryManyLaddersAreExact(t *testing.T) {
	const squares = 300
	solver := solverFor(t, chainOfSquares(squares).Index(t), Options{})
	all, err := solver.Shortest(t.Context(), corner(0), corner(squares))
	must(t, err)
	for step, rung := range all.Outline(2) {
		if want := 1 / float64(len(rung.Words)); rung.Words[0].Share != want || rung.Others != 0 {
			t.Fatalf("step %d: %+v", step, rung)
		}
	}
}
