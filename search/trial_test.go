package search

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/oracle"
)

func algorithms() []Algorithm { return []Algorithm{Bidirectional, BFS, Naive} }

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func solverFor(tb testing.TB, ix *index.Index, options Options) *Solver {
	tb.Helper()
	solver, err := New(ix, options)
	must(tb, err)
	return solver
}

// A trial is a random dictionary, random rules and a random start.
type trial struct {
	*testing.T
	seed       uint64
	dictionary oracle.Dictionary
	words      oracle.Words // one spelling of each form
	index      *index.Index
	options    Options
	from       string
	graph      oracle.Graph // without filters
	// pick returns a random word, which is most often listed.
	pick func() string
}

// forTrials runs a check on each of the same few hundred trials.
func forTrials(t *testing.T, check func(trial)) {
	t.Helper()
	for seed := range uint64(len(trials)) {
		check(newTrial(t, seed))
	}
}

// trials has what is costly to make of each trial. An index never changes, so all the tests share it.
var trials [plainTrials + trialsOfForms]struct {
	made  sync.Once
	index *index.Index
	graph oracle.Graph
}

const (
	plainTrials   = 300
	trialsOfForms = 150
)

func randomDictionary(random *rand.Rand, seed uint64) oracle.Dictionary {
	if seed < plainTrials {
		return oracle.Plain(oracle.Random(random))
	}
	return oracle.RandomForms(random)
}

func newTrial(t *testing.T, seed uint64) trial {
	t.Helper()
	random := rand.New(rand.NewPCG(seed, 0))
	dictionary := randomDictionary(random, seed)
	sorted := dictionary.Words.Sorted()
	pick := func() string {
		if random.IntN(5) == 0 {
			return dictionary.Draw()
		}
		return sorted[random.IntN(len(sorted))]
	}
	// Top and Avoid are each left unset in at least half of the trials.
	options := Options{
		Moves: Moves(oracle.Moves()[seed%5]),
		Top:   random.IntN(2) * random.IntN(9),
	}
	for range random.IntN(2) * random.IntN(5) {
		options.Avoid = append(options.Avoid, pick())
	}
	from := pick()
	shared := &trials[seed]
	shared.made.Do(func() {
		shared.index = dictionary.Index(t)
		shared.graph = dictionary.Graph(from, string(options.Moves))
	})
	return trial{
		T:          t,
		seed:       seed,
		dictionary: dictionary,
		words:      dictionary.Words,
		index:      shared.index,
		options:    options,
		from:       from,
		graph:      shared.graph,
		pick:       pick,
	}
}

// solver returns a new Solver under the trial's options.
func (tr trial) solver() *Solver {
	tr.Helper()
	return solverFor(tr.T, tr.index, tr.options)
}

func (tr trial) fail(call, to string, got, want any) {
	tr.Helper()
	tr.Fatalf("seed %d, %+v: %s from %q to %q\n got %v\nwant %v", tr.seed, tr.options, call, tr.from, to, got, want)
}

// admits reports whether the filters let a step land on a word.
func (tr trial) admits(word string) bool {
	isCommon := tr.options.Top == 0 || tr.words[word] <= tr.options.Top
	return isCommon && !tr.avoids(word)
}

func (tr trial) avoids(word string) bool { return slices.Contains(tr.options.Avoid, word) }

// graphToward returns the graph under the filters, of which Top spares the target.
func (tr trial) graphToward(target string) oracle.Graph {
	return tr.graph.Only(func(word string) bool {
		if word == target {
			return !tr.avoids(word)
		}
		return tr.admits(word)
	})
}

// shortestLadders returns all the shortest ladders from the start to a word, or why there is none.
func (tr trial) shortestLadders(to string) ([][]string, Reason) {
	ladders := tr.graphToward(to).Ladders(tr.from, to)
	switch {
	case tr.words[to] == 0:
		return nil, UnknownWord
	case !tr.options.Moves.JoinsLengths() && tr.dictionary.Length(tr.from) != tr.dictionary.Length(to):
		return nil, DifferentLengths
	case ladders != nil && !tr.avoids(to):
		return ladders, ""
	case tr.graph.Ladders(tr.from, to) != nil:
		return nil, Filtered
	default:
		return nil, NotConnected
	}
}

func (tr trial) rankSum(ladder []string) int {
	sum := 0
	for _, word := range ladder {
		sum += tr.words[word]
	}
	return sum
}

// stepsOf returns the length of a ladder, or 0 for none.
func stepsOf(ladder []string) int { return max(len(ladder)-1, 0) }

// distancesOf returns the oracle's distances in the order of [Solver.Distances].
func distancesOf(steps map[string]int) []Distance {
	var distances []Distance
	for word, count := range steps {
		distances = append(distances, Distance{Word: word, Steps: count})
	}
	slices.SortFunc(distances, func(a, b Distance) int {
		// Without its sign, Unreachable is the largest of numbers.
		return cmp.Or(cmp.Compare(uint(a.Steps), uint(b.Steps)), cmp.Compare(a.Word, b.Word))
	})
	return distances
}
