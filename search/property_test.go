package search

import (
	"cmp"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/wordladder/wordladder/dictionaries/spelling"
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
	s, err := New(ix, options)
	must(tb, err)
	return s
}

// A trial is a random dictionary, random rules and a random start.
type trial struct {
	*testing.T
	seed    uint64
	words   oracle.Words
	index   *index.Index
	options Options
	from    string
	graph   oracle.Graph // without filters
	pick    func() string
}

func forTrials(t *testing.T, check func(trial)) {
	t.Helper()
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 0))
		words, draw := oracle.Random(random)
		sorted := words.Sorted()
		tr := trial{T: t, seed: seed, words: words, index: words.Index(t), pick: func() string {
			if random.IntN(5) == 0 {
				return draw()
			}
			return sorted[random.IntN(len(sorted))]
		}}
		tr.options = Options{Moves: []Moves{Change, Edit}[random.IntN(2)], Top: random.IntN(2) * random.IntN(9)}
		for range random.IntN(2) * random.IntN(5) {
			tr.options.Avoid = append(tr.options.Avoid, tr.pick())
		}
		tr.from = tr.pick()
		tr.graph = words.Graph(tr.from, tr.options.Moves == Edit)
		check(tr)
	}
}

func (tr trial) fail(call, to string, got, want any) {
	tr.Helper()
	tr.Fatalf("seed %d, %+v: %s from %q to %q\n got %v\nwant %v", tr.seed, tr.options, call, tr.from, to, got, want)
}

// admits applies the filters, of which Top spares the target.
func (tr trial) admits(to string) func(string) bool {
	return func(word string) bool {
		return !slices.Contains(tr.options.Avoid, word) && (word == to || tr.options.Top == 0 || tr.words[word] <= tr.options.Top)
	}
}

func (tr trial) expect(to string) ([][]string, Reason) {
	ladders := tr.graph.Only(tr.admits(to)).Ladders(tr.from, to)
	switch {
	case tr.words[to] == 0:
		return nil, UnknownWord
	case tr.options.Moves == Change && spelling.Count(tr.from) != spelling.Count(to):
		return nil, DifferentLengths
	case ladders != nil && tr.admits(to)(to):
		return ladders, ""
	case tr.graph.Ladders(tr.from, to) != nil:
		return nil, Filtered
	}
	return nil, NotConnected
}

func (tr trial) rankSum(ladder []string) (sum int) {
	for _, word := range ladder {
		sum += tr.words[word]
	}
	return sum
}

func TestShortestLaddersAgreeWithBruteForce(t *testing.T) {
	reasons := map[Reason]int{}
	forTrials(t, func(tr trial) {
		for _, tr.options.Algorithm = range algorithms() {
			s := solverFor(t, tr.index, tr.options)
			for range 6 {
				to := tr.pick()
				want, reason := tr.expect(to)
				reasons[reason]++
				var best []string
				if reason == "" {
					best = slices.MinFunc(want, func(a, b []string) int { return tr.rankSum(a) - tr.rankSum(b) })
				}
				all, err := s.Shortest(t.Context(), tr.from, to)
				must(t, err)
				if got := slices.Collect(all.All()); !slices.EqualFunc(got, want, slices.Equal) || all.Count().Int64() != int64(len(want)) {
					tr.fail("Shortest", to, got, want)
				}
				solved, err := s.Solve(t.Context(), tr.from, to)
				must(t, err)
				if solved.Reason != reason || !slices.Equal(solved.Ladder, best) || solved.Unlisted != (tr.words[tr.from] == 0) {
					tr.fail("Solve", to, solved, best)
				}
				steps, err := s.Steps(t.Context(), tr.from, to)
				must(t, err)
				if steps.Reason != reason || steps.Steps != max(len(best)-1, 0) || solved.Steps != steps.Steps {
					tr.fail("Steps", to, steps, best)
				}
			}
		}
	})
	if len(reasons) != 5 || slices.Min(slices.Collect(maps.Values(reasons))) < 50 {
		t.Errorf("the trials neglect some outcome: %v", reasons)
	}
}

// cheapest relaxes whole ladders until none improves, by the cost that Familiar documents.
func (tr trial) cheapest(to string) []string {
	worst := slices.Max(slices.Collect(maps.Values(tr.words)))
	cost := func(ladder []string) int { return (worst-1)*len(ladder) + 3*(tr.rankSum(ladder)-len(ladder)) }
	graph, best := tr.graph.Only(tr.admits(to)), map[string][]string{tr.from: {tr.from}}
	for queue := []string{tr.from}; len(queue) > 0; queue = queue[1:] {
		for _, next := range graph[queue[0]] {
			offer, old := append(slices.Clip(best[queue[0]]), next), best[next]
			if old == nil || cmp.Or(cost(offer)-cost(old), len(offer)-len(old), slices.Compare(offer, old)) < 0 {
				best[next], queue = offer, append(queue, next)
			}
		}
	}
	return best[to]
}

func TestFamiliarAgreesWithBruteForce(t *testing.T) {
	forTrials(t, func(tr trial) {
		s := solverFor(t, tr.index, tr.options)
		for range 4 {
			to := tr.pick()
			var want []string
			_, reason := tr.expect(to)
			if reason == "" {
				want = tr.cheapest(to)
			}
			got, err := s.Familiar(t.Context(), tr.from, to)
			if must(t, err); got.Reason != reason || !slices.Equal(got.Ladder, want) || got.Steps != max(len(want)-1, 0) {
				tr.fail("Familiar", to, got, want)
			}
		}
	})
}

func nearestFirst(distances []Distance) []Distance {
	slices.SortFunc(distances, func(a, b Distance) int {
		return cmp.Or(cmp.Compare(uint(a.Steps), uint(b.Steps)), cmp.Compare(a.Word, b.Word))
	})
	return distances
}

func TestNeighborhoodsAgreeWithBruteForce(t *testing.T) {
	forTrials(t, func(tr trial) {
		s, graph := solverFor(t, tr.index, tr.options), tr.graph.Only(tr.admits(""))
		neighbors, err := s.Neighbors(tr.from)
		if must(t, err); !slices.Equal(neighbors, graph[tr.from]) {
			tr.fail("Neighbors", "", neighbors, graph[tr.from])
		}

		byChange := map[int]int{}
		for _, word := range tr.words.Graph(tr.from, true).Only(tr.admits(""))[tr.from] {
			byChange[spelling.Count(word)-spelling.Count(tr.from)]++
		}
		count, err := s.CountNeighbors(tr.from)
		if must(t, err); count != (NeighborCount{tr.from, byChange[0], byChange[1], byChange[-1]}) {
			tr.fail("CountNeighbors", "", count, byChange)
		}

		var want []Distance
		for word, steps := range graph.Distances(tr.from) {
			want = append(want, Distance{word, steps})
		}
		distances, err := s.Distances(t.Context(), tr.from)
		if must(t, err); !slices.Equal(distances, nearestFirst(want)) {
			tr.fail("Distances", "", distances, want)
		}
	})
}

func TestTowardAgreesWithBruteForce(t *testing.T) {
	forTrials(t, func(tr trial) {
		to := tr.pick()
		var want []Distance
		graph := tr.graph.Only(tr.admits(to))
		_, reason := tr.expect(to)
		left := graph.Distances(to)
		for _, neighbor := range graph[tr.from] {
			if steps, reached := left[neighbor]; reason == "" && reached {
				want = append(want, Distance{neighbor, steps})
			} else if reason == "" {
				want = append(want, Distance{neighbor, Unreachable})
			}
		}
		hints, err := solverFor(t, tr.index, tr.options).Toward(t.Context(), tr.from, to)
		if must(t, err); hints.Reason != reason || !slices.Equal(hints.Neighbors, nearestFirst(want)) {
			tr.fail("Toward", to, hints, want)
		}
	})
}

func TestMatchAgreesWithBruteForce(t *testing.T) {
	forTrials(t, func(tr trial) {
		letters, pattern := spelling.Split(tr.from), ""
		isWild := func(i int) bool { return tr.seed>>i&1 == 1 }
		for i, letter := range letters {
			if isWild(i) {
				letter = spelling.Wildcards[i%4:][:1]
			}
			pattern += letter
		}
		want := slices.DeleteFunc(tr.words.Sorted(), func(word string) bool {
			i := -1
			return !tr.admits("")(word) || !slices.EqualFunc(spelling.Split(word), letters, func(a, b string) bool { i++; return a == b || isWild(i) })
		})
		got, err := solverFor(t, tr.index, tr.options).Match(pattern)
		if must(t, err); !slices.Equal(got, want) {
			tr.fail("Match", pattern, got, want)
		}
	})
}

func TestCheckAgreesWithBruteForce(t *testing.T) {
	forTrials(t, func(tr trial) {
		ladder := []string{tr.from}
		for step := range 1 + int(tr.seed%4) {
			if next := tr.graph[ladder[step]]; len(next) > 0 && tr.seed%7 != 0 {
				ladder = append(ladder, next[int(tr.seed)%len(next)])
			} else {
				ladder = append(ladder, tr.pick())
			}
		}
		to, bad := ladder[len(ladder)-1], 0
		for step := len(ladder) - 1; step > 0; step-- {
			spared := map[bool]string{true: to}[step == len(ladder)-1]
			if !tr.graph.Only(tr.admits(spared)).IsLadder(ladder[step-1 : step+1]) {
				bad = step
			}
		}
		got, err := solverFor(t, tr.index, tr.options).Check(t.Context(), ladder)
		must(t, err)
		if shortest, _ := tr.expect(to); got.Step != bad || got.Legal != (bad == 0) || got.Legal && got.Par != len(shortest[0])-1 {
			tr.fail("Check", to, got, ladder)
		}
	})
}

func TestCheckPuzzleAgreesWithBruteForce(t *testing.T) {
	forTrials(t, func(tr trial) {
		to, ladder := tr.pick(), []string{tr.from}
		graph := tr.graph.Only(tr.admits(""))
		for step := 0; step < int(tr.seed%4) && len(graph[ladder[step]]) > 0; step++ {
			ladder = append(ladder, graph[ladder[step]][int(tr.seed)%len(graph[ladder[step]])])
		}
		s, rest, par, left := solverFor(t, tr.index, tr.options), tr, 0, Unreachable
		rest.from = ladder[len(ladder)-1]
		if shortest, reason := tr.expect(to); reason == "" {
			par = len(shortest[0]) - 1
		}
		if shortest, reason := rest.expect(to); reason == "" {
			left = len(shortest[0]) - 1
		}
		got, err := s.CheckPuzzle(t.Context(), tr.from, to, ladder)
		if must(t, err); !got.Legal || got.Par != par || got.Left != left || got.Finished != (left == 0) || got.Steps != len(ladder)-1 {
			tr.fail("CheckPuzzle", to, got, []int{par, left})
		}
		if got, err = s.CheckPuzzle(t.Context(), tr.from, to, []string{tr.from + "x"}); err != nil || got.Reason != WrongStart {
			tr.fail("CheckPuzzle", to, got, WrongStart)
		}
	})
}

func TestTraceAgreesWithBruteForce(t *testing.T) {
	forTrials(t, func(tr trial) {
		for _, tr.options.Algorithm = range algorithms() {
			to := tr.pick()
			result, levels, err := solverFor(t, tr.index, tr.options).Trace(t.Context(), tr.from, to)
			must(t, err)
			steps, graph := map[Side]int{}, tr.graph.Only(tr.admits(to))
			distances := map[Side]map[string]int{FromStart: graph.Distances(tr.from), FromTarget: graph.Distances(to)}
			for i, level := range levels {
				var want []string
				for word, depth := range distances[level.Side] {
					if depth == level.Depth {
						want = append(want, word)
					}
				}
				slices.Sort(want)
				cutShort := tr.options.Algorithm == Naive && i == len(levels)-1
				if steps[level.Side] = level.Depth; !cutShort && (level.Reached != len(want) || !slices.Equal(level.Sample, want[:min(len(want), 8)])) {
					tr.fail("Trace", to, level, want)
				}
			}
			if result.Found() && steps[FromStart]+steps[FromTarget] != result.Steps {
				tr.fail("Trace", to, levels, result)
			}
		}
	})
}

func TestOutlineAgreesWithBruteForce(t *testing.T) {
	forTrials(t, func(tr trial) {
		to := tr.pick()
		want, _ := tr.expect(to)
		all, err := solverFor(t, tr.index, tr.options).Shortest(t.Context(), tr.from, to)
		must(t, err)
		for step, rung := range all.Outline(2) {
			through := map[string]int{}
			for _, ladder := range want {
				through[ladder[step]]++
			}
			isWrong := func(w RungWord) bool {
				return math.Abs(w.Share*float64(len(want))-float64(through[w.Word])) > 1e-6 ||
					slices.ContainsFunc(w.Next, func(next string) bool { return !tr.graph.IsLadder([]string{w.Word, next}) })
			}
			if len(rung.Words) != min(len(through), 2) || len(rung.Words)+rung.Others != len(through) || slices.ContainsFunc(rung.Words, isWrong) ||
				!slices.ContainsFunc(rung.Words, func(w RungWord) bool { return w.Word == all.Ladder[step] }) {
				tr.fail("Outline", to, rung, through)
			}
		}
	})
}
