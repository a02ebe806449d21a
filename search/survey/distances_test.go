package survey

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search"
	"github.com/wordladder/wordladder/search/internal/oracle"
)

// plainDistances returns the Distances of some words, by searching from each in turn.
func plainDistances(words []string, graph oracle.Graph) Distances {
	want := Distances{PairsBySteps: []int64{}}
	var pairs, steps int
	var largestComponent map[string]int
	var lowestTotal int
	for _, word := range words {
		distances := graph.Distances(word)
		total := 0
		for other, distance := range distances {
			total += distance
			if word >= other {
				continue
			}
			for len(want.PairsBySteps) < distance {
				want.PairsBySteps = append(want.PairsBySteps, 0)
			}
			want.PairsBySteps[distance-1]++
			pairs++
			steps += distance
		}
		if len(distances) > len(largestComponent) {
			largestComponent = distances
			lowestTotal = math.MaxInt
		}
		if _, inLargest := largestComponent[word]; inLargest && total < lowestTotal {
			want.Center = word
			lowestTotal = total
		}
	}
	if pairs > 0 {
		want.MeanSteps = new(float64(steps) / float64(pairs))
	}
	return want
}

// edgesOf returns the number of pairs that are one step apart.
func edgesOf(distances Distances) int64 {
	if len(distances.PairsBySteps) == 0 {
		return 0
	}
	return distances.PairsBySteps[0]
}

// twoLetterWords draws words whose commonest letters make hubs.
func twoLetterWords(random *rand.Rand, alphabet, count int) oracle.Words {
	zipf := rand.NewZipf(random, 1.1, 1+float64(random.IntN(40)), uint64(alphabet))
	letter := func() string { return oracle.Han(int(zipf.Uint64())) }
	words := oracle.Words{}
	for len(words) < count {
		word := letter() + letter()
		words[word] = 1 + random.IntN(9)
	}
	return words
}

// randomSurvey returns a dictionary, and options that ask for its distances.
func randomSurvey(seed uint64) (oracle.Dictionary, Options) {
	random := rand.New(rand.NewPCG(seed, 0))
	d := oracle.Plain(oracle.Random(random))
	if seed%3 == 2 {
		d = oracle.RandomForms(random)
	}
	options := Options{
		Distances: true,
		Jobs:      1 + random.IntN(3),
		Moves:     search.Moves(oracle.Moves()[seed%5]),
	}
	switch {
	case seed < 2: // more words than one multibfs search can start from
		d = oracle.Plain(twoLetterWords(random, 150, 750), nil)
	case seed%4 < 2:
		options.Top = random.IntN(len(d.Words) + 1)
		options.Avoid = []string{d.Draw(), d.Draw()}
	}
	return d, options
}

// surveyedWords returns the words that some options keep, all together and by the Length of their row.
func surveyedWords(d oracle.Dictionary, options Options) (oracle.Words, map[int][]string) {
	all := oracle.Words{}
	byRow := map[int][]string{}
	words := d.Words.Sorted()
	slices.SortStableFunc(words, func(a, b string) int { return d.Length(a) - d.Length(b) })
	for _, word := range words {
		isTooRare := options.Top > 0 && d.Words[word] > options.Top
		if isTooRare || slices.Contains(options.Avoid, word) {
			continue
		}
		row := d.Length(word)
		if options.Moves.JoinsLengths() {
			row = 0
		}
		all[word] = d.Words[word]
		byRow[row] = append(byRow[row], word)
	}
	return all, byRow
}

func TestDistancesAndExportAgreeWithPlainSearch(t *testing.T) {
	for seed := range uint64(240) {
		d, options := randomSurvey(seed)
		ix := d.Index(t)
		kept := d
		var byRow map[int][]string
		kept.Words, byRow = surveyedWords(d, options)
		graph := kept.Graph("", string(options.Moves))

		reported := 0
		options.Progress = func(done, _ int) { reported = done }
		stats, err := Stats(t.Context(), ix, options)
		must(t, err)
		if len(stats) != len(byRow) {
			t.Fatalf("seed %d: %d rows, want %d", seed, len(stats), len(byRow))
		}
		if reported != len(d.Words) {
			t.Fatalf("seed %d: %d of %d words were reported", seed, reported, len(d.Words))
		}

		allEdges := 0
		for _, got := range stats {
			want := plainDistances(byRow[got.Length], graph)
			if !reflect.DeepEqual(*got.Distances, want) {
				t.Fatalf("seed %d:\n got %+v\nwant %+v", seed, *got.Distances, want)
			}
			if got.Edges != edgesOf(want) || got.Diameter != len(want.PairsBySteps) {
				t.Fatalf("seed %d: %+v, but the pairs by steps are %v", seed, got, want.PairsBySteps)
			}
			if !graph.IsLadder(got.Longest) {
				t.Fatalf("seed %d: %v is no ladder", seed, got.Longest)
			}
			allEdges += int(got.Edges)
		}

		edges := exportedEdges(t, ix, options)
		if len(edges) != allEdges {
			t.Fatalf("seed %d: %d edges exported of %d", seed, len(edges), allEdges)
		}
		for _, edge := range edges {
			if !graph.IsLadder(strings.Fields(edge)) {
				t.Fatalf("seed %d: %q is no edge", seed, edge)
			}
		}
	}
}

// exportedEdges returns the distinct lines of TSV for the graph that some options survey.
func exportedEdges(t *testing.T, ix *index.Index, options Options) []string {
	t.Helper()
	var out strings.Builder
	export := ExportOptions{Format: TSV, Moves: options.Moves, Top: options.Top, Avoid: options.Avoid}
	must(t, ExportWith(t.Context(), &out, ix, export))
	return slices.Compact(slices.Sorted(strings.Lines(out.String())))
}

// Single searches, which are checked against brute force, are the oracle here.
func TestDiameterInBulk(t *testing.T) {
	// These work limits settle every component in bulk, and none.
	const (
		alwaysInBulk = -1
		neverInBulk  = math.MaxInt
	)
	for seed := range uint64(80) {
		random := rand.New(rand.NewPCG(seed, 0))
		ix := twoLetterWords(random, 60+random.IntN(500), 50+random.IntN(2000)).Index(t)
		scope, err := newScope(ix, 2, search.Options{Top: int(seed%2) * 1500})
		must(t, err)
		graph, err := scope.graph(t.Context(), scope.parts[0])
		must(t, err)
		sizes := componentSizes(graph)
		diameter := func(workLimit int) int {
			from, to, err := farthestPair(t.Context(), graph, sizes, workLimit)
			must(t, err)
			longest, err := scope.ladder(t.Context(), graph, from, to)
			must(t, err)
			return longest.Steps
		}
		got := diameter(alwaysInBulk)
		want := diameter(neverInBulk)
		if got != want {
			t.Fatalf("seed %d: the diameter is %d in bulk, and should be %d", seed, got, want)
		}
	}
}
