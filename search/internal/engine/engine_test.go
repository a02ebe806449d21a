package engine

import (
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/moves"
	"github.com/wordladder/wordladder/search/internal/oracle"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func queryFor(t *testing.T, ix *index.Index, from, to string, avoid ...string) Query {
	t.Helper()
	rules, err := NewRules(ix, "", 0, avoid)
	must(t, err)
	query := Query{Rules: rules}
	query.From, err = ix.Lookup(from)
	must(t, err)
	query.To, err = ix.Lookup(to)
	must(t, err)
	return query
}

func TestEachAlgorithmFindsTheCommonestShortestLadder(t *testing.T) {
	ix := oracle.Words{"hot": 1, "dot": 2, "dog": 1, "lot": 1, "log": 1, "cog": 1}.Index(t)
	query := queryFor(t, ix, "hit", "cog")
	for _, algorithm := range []Algorithm{Bidirectional, BreadthFirst, Naive} {
		query.Algorithm = algorithm
		answer, all, err := New(ix).AllShortest(t.Context(), query)
		must(t, err)
		if got := strings.Join(answer.Ladder, " "); got != "hit hot lot log cog" || all.Count().Int64() != 2 {
			t.Errorf("algorithm %s: %s, one of %v", algorithm, got, all.Count())
		}
	}
}

func TestTheOutcomeSaysWhyThereIsNoLadder(t *testing.T) {
	ix := oracle.Of("cat", "cot", "dot", "ebb", "coat").Index(t)
	for want, query := range map[Outcome]Query{
		Found:            queryFor(t, ix, "cat", "dot"),
		UnknownWord:      queryFor(t, ix, "cat", "dit"),
		DifferentLengths: queryFor(t, ix, "cat", "coat"),
		NotConnected:     queryFor(t, ix, "cat", "ebb", "cot"),
		Filtered:         queryFor(t, ix, "cat", "dot", "cot"),
	} {
		answer, err := New(ix).Steps(t.Context(), query)
		must(t, err)
		if answer.Outcome != want {
			t.Errorf("%s to %s: outcome %q, want %q", query.From.Word, query.To.Word, answer.Outcome, want)
		}
	}
}

// Every ladder crosses one pattern, entering by any of 10,000 words and leaving by any of 10,000 others.
func TestAHugePatternKeepsTheLayersLinear(t *testing.T) {
	const half = 10_000
	words := oracle.Of("sb", "tc")
	for i := range half {
		in := oracle.Han(i)
		out := oracle.Han(half + i)
		for _, word := range []string{in + "b", in + "a", out + "a", out + "c"} {
			words[word] = 1
		}
	}
	ix := words.Index(t)
	e := New(ix)
	for range 2 { // once with each detail of the graph
		answer, all, err := e.AllShortest(t.Context(), queryFor(t, ix, "sb", "tc"))
		must(t, err)
		if answer.Steps != 5 || all.Count().Int64() != half*half || len(all.edges) > 12*half {
			t.Errorf("%d steps, %v ladders, %d edges", answer.Steps, all.Count(), len(all.edges))
		}
	}
}

// hugeNetwork claims to be so large that a pool may hold only its least.
type hugeNetwork struct{ moves.Network }

func (hugeNetwork) MostWords() int { return 1 << 30 }

func TestConcurrentCallersShareBoundedMemory(t *testing.T) {
	ix := oracle.Cube(5, "a", "b", "c").Index(t)
	query := queryFor(t, ix, "aaaaa", "ccccc")
	e := New(ix)
	small := newPools(hugeNetwork{e.Network(query.Moves)})
	e.byKind[query.Moves] = func() *pools { return small }

	var callers errgroup.Group
	for range 200 {
		callers.Go(func() error {
			return e.Explore(t.Context(), query.Rules, query.From, moves.HubLinks, func(Level) bool { return true })
		})
	}
	must(t, callers.Wait())
	if made := len(small.byMethod[byLevels].idle); made > 2 {
		t.Errorf("%d queries had memory of their own", made)
	}
}
