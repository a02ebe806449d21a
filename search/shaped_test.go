package search

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/wordladder/wordladder/dictionaries/english"
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/oracle"
)

// shapedByBruteForce lists the ladders of a shape in code-point order, unless there are too many to try.
func (tr trial) shapedByBruteForce(to string, shape Shape) (ladders [][]string, isComplete bool) {
	stops := slices.Compact(slices.Concat([]string{tr.from}, shape.Via, []string{to}))
	graph := tr.graph.Only(func(word string) bool {
		return tr.admits(word) || slices.Contains(stops, word) && !tr.avoids(word)
	})
	all, isComplete := graph.SimpleLadders(tr.from, to, cmp.Or(shape.Exactly, len(tr.words)))
	for _, ladder := range all {
		stopsInLadder := slices.DeleteFunc(slices.Clone(ladder), func(word string) bool {
			return !slices.Contains(stops, word)
		})
		hasLength := shape.Exactly == 0 || stepsOf(ladder) == shape.Exactly
		if hasLength && slices.Equal(stopsInLadder, stops) && (!shape.OneOrder || tr.graph.HasOneOrder(ladder)) {
			ladders = append(ladders, ladder)
		}
	}
	if len(ladders) == 0 {
		return nil, isComplete
	}
	shortest := slices.MinFunc(ladders, func(a, b []string) int { return len(a) - len(b) })
	return slices.DeleteFunc(ladders, func(ladder []string) bool { return len(ladder) > len(shortest) }), isComplete
}

// checkShaped reports whether the shape could be checked and has a ladder.
func (tr trial) checkShaped(solver *Solver, to string, shape Shape) bool {
	tr.Helper()
	want, isComplete := tr.shapedByBruteForce(to, shape)
	if !isComplete || tr.avoids(tr.from) {
		return false
	}
	var listed [][]string
	for result, err := range solver.AllShaped(tr.Context(), tr.from, to, shape) {
		must(tr, err)
		if result.Found() {
			listed = append(listed, result.Ladder)
		}
	}
	if !slices.EqualFunc(listed, want, slices.Equal) {
		tr.Log(shape)
		tr.fail("AllShaped", to, listed, want)
	}
	counted, count, err := solver.CountShaped(tr.Context(), tr.from, to, shape)
	must(tr, err)
	if int(count) != len(want) || counted.Found() != (want != nil) || counted.Reason == GaveUp {
		tr.fail("CountShaped", to, count, len(want))
	}
	var commonest []string
	if want != nil {
		commonest = slices.MinFunc(want, func(a, b []string) int { return tr.rankSum(a) - tr.rankSum(b) })
	}
	result, err := solver.SolveShaped(tr.Context(), tr.from, to, shape)
	must(tr, err)
	if !slices.Equal(result.Ladder, commonest) || result.Steps != counted.Steps || result.Reason != counted.Reason {
		tr.fail("SolveShaped", to, result, commonest)
	}
	return want != nil
}

func TestShapedLaddersAgreeWithBruteForce(t *testing.T) {
	withLadders := 0
	forTrials(t, func(tr trial) {
		random := rand.New(rand.NewPCG(tr.seed, 1))
		solver := tr.solver()
		reached := distancesOf(tr.graph.Distances(tr.from))
		nearWord := func() string {
			if word := reached[random.IntN(len(reached))].Word; tr.words[word] > 0 {
				return word
			}
			return tr.words.Sorted()[0]
		}
		for range 6 {
			shape := Shape{Exactly: random.IntN(2) * random.IntN(7), OneOrder: random.IntN(3) == 0}
			for range random.IntN(4) {
				shape.Via = append(shape.Via, nearWord())
			}
			if tr.checkShaped(solver, nearWord(), shape) {
				withLadders++
			}
		}
	})
	if withLadders < 100 {
		t.Errorf("only %d shapes had ladders to check", withLadders)
	}
}

// Sparse graphs have the dead ends and narrow passes that the bounds are for.
func TestShapedLaddersInSparseGraphs(t *testing.T) {
	for seed := range uint64(400) {
		random := rand.New(rand.NewPCG(seed, 2))
		all := oracle.Cube(4, "a", "b", "c").Sorted()
		words := oracle.Words{}
		for range 18 + random.IntN(12) {
			words[all[random.IntN(len(all))]] = 1 + random.IntN(3)
		}
		sorted := words.Sorted()
		pick := func() string { return sorted[random.IntN(len(sorted))] }
		tr := trial{T: t, seed: seed, words: words, index: words.Index(t), from: all[random.IntN(len(all))]}
		tr.graph = words.Graph(tr.from, "change")
		shape := Shape{Exactly: random.IntN(2) * random.IntN(16), OneOrder: random.IntN(4) == 0}
		for range 1 + random.IntN(3) {
			shape.Via = append(shape.Via, pick())
		}
		tr.checkShaped(tr.solver(), pick(), shape)
	}
}

func englishSolver(t *testing.T) *Solver {
	t.Helper()
	list, err := english.Read(t.Context())
	must(t, err)
	ix, err := index.New(t.Context(), list, index.Options{})
	must(t, err)
	return solverFor(t, ix, Options{})
}

func TestShapedLaddersInEnglish(t *testing.T) {
	solver := englishSolver(t)
	for _, c := range []struct {
		shape Shape
		count int64
	}{
		{Shape{Exactly: 5}, 107},
		{Shape{Exactly: 6}, 1545},
		{Shape{Exactly: 5, OneOrder: true}, 39},
		{Shape{Exactly: 6, OneOrder: true}, 289},
	} {
		_, count, err := solver.CountShaped(t.Context(), "cold", "warm", c.shape)
		if err != nil || count != c.count {
			t.Errorf("%+v: counted %d, %v", c, count, err)
		}
	}
	for _, c := range []struct {
		shape  Shape
		steps  int
		reason Reason
	}{
		{shape: Shape{Via: []string{"colt"}}, steps: 6},
		{shape: Shape{Exactly: 40}, steps: 40},
		{shape: Shape{Exactly: 40, OneOrder: true}, steps: 40},
		{shape: Shape{Exactly: 3}, reason: NoSuchLadder},
		{shape: Shape{Via: []string{"envy"}}, reason: NoSuchLadder},
		{shape: Shape{Via: []string{"cozt"}}, reason: UnknownWord},
		{shape: Shape{Via: []string{"cat"}}, reason: DifferentLengths},
	} {
		result, err := solver.SolveShaped(t.Context(), "cold", "warm", c.shape)
		if err != nil || result.Steps != c.steps || result.Reason != c.reason {
			t.Errorf("%+v: got %+v, %v", c, result, err)
		}
	}
}

// In a cube of two letters, every ladder between two words has the same parity. The search cannot prove that.
func TestAShapedSearchGivesUpAndDoesNotSayNo(t *testing.T) {
	solver := solverFor(t, oracle.Cube(8, "a", "b").Index(t), Options{})
	result, count, err := solver.CountShaped(t.Context(), "aaaaaaaa", "aaaaaabb", Shape{Exactly: 31})
	if err != nil || result.Reason != GaveUp || count != 0 {
		t.Errorf("got %+v, %d, %v", result, count, err)
	}
}
