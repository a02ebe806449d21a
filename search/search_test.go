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

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/oracle"
)

func fields(words string) oracle.Words { return oracle.Of(strings.Fields(words)...) }

func TestKnownLadders(t *testing.T) {
	snake := oracle.Snake(3000, false)
	for _, test := range []struct {
		words        oracle.Words
		from, to     string
		steps, count int
	}{
		{fields("hot dot dog lot log cog"), "hit", "cog", 4, 2},
		{fields("abaa baaa bbaa bbab bbba bbbb bcbb cbbb ccbb ccbc cccb cccc"), "aaaa", "cccc", 8, 16},
		{fields("cat"), "cat", "cat", 0, 1},
		{fields("b"), "a", "b", 1, 1},
		{oracle.Of(snake...), snake[0], snake[3000], 3000, 1},
	} {
		ix := test.words.Index(t)
		for _, algorithm := range algorithms() {
			all, err := solverFor(t, ix, Options{Algorithm: algorithm}).Shortest(t.Context(), test.from, test.to)
			if must(t, err); all.Steps != test.steps || all.Count().Int64() != int64(test.count) || len(slices.Collect(all.All())) != test.count {
				t.Errorf("%s, %s to %s: %d steps, %v ladders", algorithm, test.from, test.to, all.Steps, all.Count())
			}
		}
	}
}

func TestLaddersAreCountedAndStreamedWithoutBeingListed(t *testing.T) {
	all, err := solverFor(t, oracle.Cube(12, "a", "b").Index(t), Options{}).Shortest(t.Context(), "aaaaaaaaaaaa", "bbbbbbbbbbbb")
	if must(t, err); all.Count().Int64() != 479_001_600 {
		t.Errorf("%v ladders, want 12!", all.Count())
	}
	for first := range all.All() {
		if !slices.Equal(first, all.Ladder) {
			t.Errorf("the first is %v", first)
		}
		break
	}
}

func TestCountPasses64Bits(t *testing.T) {
	// A chain of squares, each of which can be gone round in two ways.
	const squares = 70
	words := oracle.Words{}
	for i := range squares {
		for word := range oracle.Cube(2, oracle.Han(i), oracle.Han(i+1)) {
			// The third letter keeps neighbouring squares from touching, except at a corner.
			words[word+oracle.Han(i)] = 1
		}
		words[oracle.Han(i+1)+oracle.Han(i+1)+oracle.Han(i+1)] = 1
	}
	end := func(i int) string { return strings.Repeat(oracle.Han(i), 3) }
	all, err := solverFor(t, words.Index(t), Options{}).Shortest(t.Context(), end(0), end(squares))
	if must(t, err); all.Count().Cmp(new(big.Int).Lsh(big.NewInt(1), squares)) != 0 {
		t.Errorf("%v ladders, want 2^%d", all.Count(), squares)
	}
}

// damagedIn builds a file, and spoils whichever table holds the text.
func damagedIn(t *testing.T, words oracle.Words, text string) *index.Index {
	t.Helper()
	path := filepath.Join(t.TempDir(), "test.ladder")
	must(t, index.Build(t.Context(), path, words.List(t), index.Options{}))
	content, err := os.ReadFile(path)
	must(t, err)
	must(t, os.WriteFile(path, bytes.ReplaceAll(content, []byte(text), []byte(strings.ToUpper(text))), 0o644))
	ix, err := index.Open(path)
	must(t, err)
	t.Cleanup(func() { must(t, ix.Close()) })
	return ix
}

func TestNaiveReadsNoPattern(t *testing.T) {
	ix := damagedIn(t, fields("hot dot dog lot log cog"), "*og")
	for _, moves := range []Moves{Change, Edit} {
		if r, err := solverFor(t, ix, Options{Algorithm: Naive, Moves: moves}).Solve(t.Context(), "hit", "cog"); err != nil || r.Steps != 4 {
			t.Errorf("naive: %v, %v", r, err)
		}
		if _, err := solverFor(t, ix, Options{Moves: moves}).Solve(t.Context(), "hit", "cog"); !errors.Is(err, index.ErrDamaged) {
			t.Errorf("bidirectional: %v", err)
		}
	}
}

func TestEditMovesLoadOnlyTheLengthsReached(t *testing.T) {
	ix := damagedIn(t, fields("cat coat coast coasts coaster roaster roasts"), "coaster")
	for _, algorithm := range algorithms() {
		s := solverFor(t, ix, Options{Moves: Edit, Algorithm: algorithm})
		if r, err := s.Solve(t.Context(), "cat", "coast"); err != nil || r.Steps != 2 {
			t.Errorf("%s: %v, %v", algorithm, r, err)
		}
		if _, err := s.Solve(t.Context(), "roasts", "cat"); !errors.Is(err, index.ErrDamaged) {
			t.Errorf("%s, next to the damage: %v", algorithm, err)
		}
	}
}

func TestConcurrentQueries(t *testing.T) {
	words := oracle.Cube(5, "a", "b", "c")
	for _, options := range []Options{{}, {Moves: Edit}, {Algorithm: Naive}} {
		s := solverFor(t, damagedIn(t, words, "no such text"), options)
		var group errgroup.Group
		for _, word := range words.Sorted() {
			group.Go(func() error {
				r, err := s.Solve(t.Context(), "zaaaa", word)
				if want := 5 - strings.Count(word[1:], "a"); r.Steps != want {
					t.Errorf("%s: %d steps, want %d", word, r.Steps, want)
				}
				return err
			})
		}
		must(t, group.Wait())
	}
}

func TestErrors(t *testing.T) {
	ix := fields("cat cot").Index(t)
	s := solverFor(t, ix, Options{})
	if _, err := s.Solve(t.Context(), "c*t", "cot"); !errors.As(err, new(*index.WordError)) {
		t.Errorf("a wildcard in the start: %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := s.Solve(ctx, "cat", "cot"); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
	for _, options := range []Options{{Algorithm: "dfs"}, {Moves: "swap"}, {Top: -1}} {
		if _, err := New(ix, options); err == nil {
			t.Errorf("New accepts %+v", options)
		}
	}
}

func TestSuggest(t *testing.T) {
	got, err := solverFor(t, oracle.Words{"warm": 1, "wham": 3, "ram": 2, "cold": 1}.Index(t), Options{}).Suggest("Wram")
	if want := []string{"warm", "ram", "wham"}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestStepsSolvesTheClassicProblem(t *testing.T) {
	for _, test := range []struct {
		start, target, words string
		want                 int
	}{
		{"hit", "cog", "hot dot dog lot log cog", 4},
		{"hit", "cog", "hot dot dog lot log", 0},
		{"hit", "cog", "", 0},
		{"0000", "0102", "0100 0102 it's", 2},
	} {
		if got, err := Steps(t.Context(), test.start, test.target, strings.Fields(test.words)); err != nil || got != test.want {
			t.Errorf("%+v: got %d, %v", test, got, err)
		}
	}
	if _, err := Steps(t.Context(), "hit", "hot", []string{"hot", "h*t"}); err == nil {
		t.Error("a wildcard was taken as a letter")
	}
}
