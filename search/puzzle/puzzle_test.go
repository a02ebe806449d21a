package puzzle

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/wordladder/wordladder/search/internal/oracle"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// moreThanExist is a Count that no dictionary of these tests can meet.
const moreThanExist = 1 << 30

// endsOf returns a puzzle's two words, in code-point order.
func endsOf(p Puzzle) Pair { return Pair{From: min(p.From, p.To), To: max(p.From, p.To)} }

// isAnswered reports whether a puzzle's ladder goes from its start to its target at par.
func isAnswered(p Puzzle, graph oracle.Graph) bool {
	if len(p.Ladder) != p.Steps+1 {
		return false
	}
	return p.Ladder[0] == p.From && p.Ladder[p.Steps] == p.To && graph.IsLadder(p.Ladder)
}

// bruteForce returns the number of ladders of each possible puzzle, by its ends in order.
func bruteForce(d oracle.Dictionary, graph oracle.Graph, options Options) map[Pair]int {
	words := d.Words
	isCommon := func(ladder []string) bool { return areCommon(words, ladder, options.Top) }
	puzzles := map[Pair]int{}
	for from := range words {
		if d.Length(from) != options.Length {
			continue
		}
		for to, steps := range graph.Distances(from) {
			if steps != options.Steps || from > to || !isCommon([]string{from, to}) {
				continue
			}
			ladders := graph.Ladders(from, to)
			if options.Unique && len(ladders) > 1 {
				continue
			}
			if slices.ContainsFunc(ladders, isCommon) {
				puzzles[Pair{from, to}] = len(ladders)
			}
		}
	}
	return puzzles
}

func areCommon(words oracle.Words, ladder []string, top int) bool {
	isRare := func(word string) bool { return top > 0 && words[word] > top }
	return !slices.ContainsFunc(ladder, isRare)
}

// randomRequest returns a dictionary, and options that ask for all its puzzles of some kind.
func randomRequest(seed uint64) (oracle.Dictionary, Options) {
	random := rand.New(rand.NewPCG(seed, 0))
	hasForms := seed%3 == 1
	d := oracle.Plain(oracle.Random(random))
	if hasForms {
		d = oracle.RandomForms(random)
	}
	words := d.Words
	options := Options{
		Length: d.Length(d.Draw()),
		Steps:  1 + random.IntN(4),
		Count:  moreThanExist,
		Seed:   seed,
		Top:    random.IntN(2) * random.IntN(8),
		Unique: random.IntN(2) == 0,
	}
	switch {
	case seed%20 == 0:
		d = oracle.Plain(oracle.Of(oracle.Snake(6+int(seed%7), true)...), nil)
		options.Length = 2
	case len(words) > 70 && !hasForms:
		// Only some 25 words are common, which keeps the brute force short.
		options.Top = 1
		spacing := len(words) / 25
		for i, word := range words.Sorted() {
			if i%spacing == 0 {
				words[word] = 1
			} else {
				words[word] = 2
			}
		}
	}
	return d, options
}

func TestAskingForTooManyGivesExactlyThoseThatExist(t *testing.T) {
	checked := 0
	for seed := range uint64(300) {
		d, options := randomRequest(seed)
		graph := d.Graph("", "change")
		puzzles, err := Generate(t.Context(), d.Index(t), options)
		if !errors.Is(err, ErrTooFew) {
			t.Fatalf("seed %d: %v", seed, err)
		}
		got := map[Pair]int{}
		for _, p := range puzzles {
			if p.Steps != options.Steps || !isAnswered(p, graph) || !areCommon(d.Words, p.Ladder, options.Top) {
				t.Fatalf("%+v: a bad answer: %+v", options, p)
			}
			got[endsOf(p)] = int(p.Ladders.Int64())
		}
		if len(got) != len(puzzles) {
			t.Fatalf("%+v: %d puzzles have only %d pairs", options, len(puzzles), len(got))
		}
		if want := bruteForce(d, graph, options); !maps.Equal(got, want) {
			t.Fatalf("%+v:\n got %v\nwant %v", options, got, want)
		}
		checked += len(puzzles)
	}
	if checked < 1000 {
		t.Errorf("only %d puzzles were checked", checked)
	}
}

// People publish their seeds, so these must never change.
func TestASeedAlwaysGivesTheSameVariedPuzzles(t *testing.T) {
	ix := oracle.Cube(4, "a", "b", "c").Index(t)
	puzzles, err := Generate(t.Context(), ix, Options{Length: 4, Steps: 3, Count: 30, Seed: 7})
	must(t, err)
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
	// In a cube, every pair at par 4 has many ladders.
	plan := Plan{Options: Options{Length: 8, Steps: 4, Count: 1, Unique: true}}
	plan.workLimit = 10_000
	puzzles, err := Schedule(t.Context(), ix, plan)
	if len(puzzles) > 0 || !errors.Is(err, ErrGaveUp) {
		t.Errorf("%v, %v", puzzles, err)
	}
}
