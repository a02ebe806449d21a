package search

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"sync"
	"testing"
	"unicode/utf8"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/engine"
	"github.com/wordladder/wordladder/search/internal/oracle"
)

// askEverything puts each kind of question about two words to a solver, and returns the answers as text.
// Each must be wrong only with an error.
func askEverything(ctx context.Context, solver *Solver, from, to, via string) (answers []string, errs []error) {
	note := func(answer any, err error) {
		if index.IsNoWord(err) {
			answer, err = "no word", nil
		}
		if result, isResult := answer.(Result); isResult {
			result.Visited = 0 // which depends on what is known already
			answer = result
		}
		answers = append(answers, fmt.Sprint(answer))
		errs = append(errs, err)
	}
	note(solver.Solve(ctx, from, to))
	note(solver.Steps(ctx, from, to))
	note(solver.Neighbors(from))
	note(solver.Patterns(to))
	note(solver.Suggest(from))
	note(solver.Check(ctx, []string{from, via, to}))
	note(solver.Distances(ctx, from))
	note(solver.SolveShaped(ctx, from, to, Shape{Via: []string{via}}))
	hints, err := solver.Toward(ctx, from, to)
	note(hints.Neighbors, err)
	ladders, err := solver.Shortest(ctx, from, to)
	note(ladders.Count(), err)
	_, levels, err := solver.Trace(ctx, from, to)
	note(levels, err)
	count, err := solver.CountNeighbors(to)
	note([]int{count.Changed, count.Added, count.Removed}, err)
	if solver.rules.Algorithm == engine.Bidirectional {
		note(solver.Familiar(ctx, from, to))
	}
	if !solver.index.Info().Spelling.Sounds {
		for at, letter := range from {
			note(solver.Match(from[:at] + "?" + from[at+utf8.RuneLen(letter):]))
		}
	}
	return answers, errs
}

func TestAWalkAgreesWithTheWholeLoadWhereverItEnds(t *testing.T) {
	t.Parallel()
	for seed := uint64(0); seed < uint64(len(trials)); seed += 15 {
		tr := newTrial(t, seed)
		tr.options.Algorithm = algorithms()[seed%2]
		to, via := tr.pick(), tr.pick()
		want, _ := askEverything(t.Context(), tr.solver(), tr.from, to, via)
		path := buildList(t, tr.dictionary.List(t))
		// The switch comes at every point of the first questions, and then at ever fewer.
		for seeks := 0; seeks < 1<<20; seeks += 1 + max(seeks-150, 0)/2 {
			ix, err := index.Open(path)
			must(t, err)
			ix.LimitSeeks(seeks)
			got, errs := askEverything(t.Context(), solverFor(t, ix, tr.options), tr.from, to, via)
			must(t, errors.Join(append(errs, ix.Close())...))
			if !slices.Equal(got, want) {
				t.Fatalf("seed %d, after %d seeks:\n got %q\nwant %q", seed, seeks, got, want)
			}
		}
	}
}

// manyWords returns enough for many pages, in components of all sizes. It also returns a connected pair, and a word
// between.
func manyWords(t *testing.T) (words oracle.Words, from, to, via string) {
	t.Helper()
	random := rand.New(rand.NewPCG(7, 7))
	words = oracle.Words{}
	for len(words) < 6000 {
		letters := make([]rune, 6)
		for i := range letters {
			letters[i] = []rune("abcdéłж")[random.IntN(7)]
		}
		words[string(letters)] = 1 + random.IntN(9)
	}
	solver := solverFor(t, words.Index(t), Options{})
	for _, word := range words.Sorted() {
		reached, err := solver.Distances(t.Context(), word)
		must(t, err)
		if len(reached) > 8 && len(reached) < 40 {
			return words, word, reached[len(reached)-1].Word, reached[2].Word
		}
	}
	t.Fatal("no component is of a middling size")
	return nil, "", "", ""
}

func TestAWalkLoadsNothing(t *testing.T) {
	t.Parallel()
	words, from, to, via := manyWords(t)
	ix := openFile(t, buildFile(t, words))
	ix.LimitSeeks(math.MaxInt)
	for _, start := range []string{from, "ж" + from[len(spelling.First(from)):], "aaaaaz"} {
		options := Options{Top: 8, Avoid: []string{"abcabc"}}
		want, _ := askEverything(t.Context(), solverFor(t, words.Index(t), options), start, to, via)
		got, errs := askEverything(t.Context(), solverFor(t, ix, options), start, to, via)
		must(t, errors.Join(errs...))
		if !slices.Equal(got, want) || ix.Walk(6) == nil {
			t.Errorf("from %s:\n got %q\nwant %q\nor the length was loaded", start, got, want)
		}
	}
}

func TestDamageNeverChangesAWalksAnswer(t *testing.T) {
	t.Parallel()
	words, from, to, via := manyWords(t)
	want, _ := askEverything(t.Context(), solverFor(t, words.Index(t), Options{}), from, to, via)
	path := buildFile(t, words)
	sound, err := os.ReadFile(path)
	must(t, err)
	const pageSize = 4096
	random := rand.New(rand.NewPCG(1, 1))
	refusals := 0
	for round := range 300 {
		content := slices.Clone(sound)
		page := random.IntN(len(content)/pageSize) * pageSize
		switch round % 6 {
		case 0:
			content = content[:page+random.IntN(pageSize)]
		case 1: // if it is a branch, its first child is now itself
			copy(content[page+24:], content[page:page+8])
		case 2: // among its elements
			content[page+random.IntN(200)] ^= 1 << random.IntN(8)
		default:
			content[page+random.IntN(pageSize)] ^= 1 << random.IntN(8)
		}
		must(t, os.WriteFile(path, content, 0o644))
		ix, err := index.Open(path)
		if err != nil {
			continue
		}
		ix.LimitSeeks(math.MaxInt)
		got, errs := askEverything(t.Context(), solverFor(t, ix, Options{}), from, to, via)
		must(t, ix.Close())
		for i := range want {
			if errors.Is(errs[i], index.ErrDamaged) {
				refusals++
			} else if got[i] != want[i] {
				t.Fatalf("round %d, question %d: got %s, %v; want %s", round, i, got[i], errs[i], want[i])
			}
		}
	}
	if refusals < 100 {
		t.Errorf("only %d questions met the damage", refusals)
	}
}

func TestEditMovesReportDamageBeyondTheRowsOfTheirEnds(t *testing.T) {
	t.Parallel()
	words, from, to, via := manyWords(t)
	path := buildFile(t, words)
	content, err := os.ReadFile(path)
	must(t, err)
	refusals := 0
	for at := 0; at < len(content) && refusals < 6; at += 4096 {
		damaged := slices.Clone(content)
		damaged[at+3000] ^= 1
		must(t, os.WriteFile(path, damaged, 0o644))
		for _, moves := range []Moves{Edit, EditOrAnagram} {
			ix, err := index.Open(path)
			if err != nil {
				continue
			}
			ix.LimitSeeks(math.MaxInt)
			solver := solverFor(t, ix, Options{Moves: moves})
			_, familiarErr := solver.Familiar(t.Context(), from, to)
			_, shapedErr := solver.SolveShaped(t.Context(), from, to, Shape{Via: []string{via}})
			if errors.Is(familiarErr, index.ErrDamaged) && errors.Is(shapedErr, index.ErrDamaged) {
				refusals++
			}
			must(t, ix.Close())
		}
	}
	if refusals == 0 {
		t.Error("no question met the damage")
	}
}

func TestConcurrentWalksWhileTheFileIsReplaced(t *testing.T) {
	words, from, to, via := manyWords(t)
	want, _ := askEverything(t.Context(), solverFor(t, words.Index(t), Options{}), from, to, via)
	path := buildFile(t, words)
	ix := openFile(t, path)
	ix.LimitSeeks(20_000)
	solver := solverFor(t, ix, Options{})
	var group sync.WaitGroup
	group.Go(func() {
		if _, err := index.Remove(t.Context(), path, []string{via}, index.Options{}); err != nil {
			t.Error(err)
		}
	})
	for range 16 {
		group.Go(func() {
			if got, errs := askEverything(t.Context(), solver, from, to, via); !slices.Equal(got, want) {
				t.Errorf("got %q, %v", got, errors.Join(errs...))
			}
		})
	}
	group.Wait()
}
