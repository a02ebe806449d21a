package survey

import (
	"cmp"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/search"
	"github.com/wordladder/wordladder/search/internal/oracle"
)

// plainDistances searches from every word in turn.
func plainDistances(words []string, graph oracle.Graph) (d Distances, edges int64) {
	d.PairsBySteps = []int64{}
	var pairs, steps, largest, lowest int
	var first string // of the largest component
	for _, word := range words {
		distances, total := graph.Distances(word), 0
		for other, distance := range distances {
			if total += distance; word < other {
				d.PairsBySteps = append(d.PairsBySteps, make([]int64, max(0, distance-len(d.PairsBySteps)))...)
				d.PairsBySteps[distance-1]++
				pairs, steps = pairs+1, steps+distance
			}
		}
		if len(distances) > largest {
			first, largest, lowest = word, len(distances), math.MaxInt
		}
		if _, inLargest := distances[first]; inLargest && total < lowest {
			d.Center, lowest = word, total
		}
	}
	if pairs > 0 {
		d.MeanSteps, edges = new(float64(steps)/float64(pairs)), d.PairsBySteps[0]
	}
	return d, edges
}

// twoLetters draws words whose commonest letters make hubs.
func twoLetters(random *rand.Rand, alphabet, count int) oracle.Words {
	words, zipf := oracle.Words{}, rand.NewZipf(random, 1.1, 1+float64(random.IntN(40)), uint64(alphabet))
	for len(words) < count {
		words[oracle.Han(int(zipf.Uint64()))+oracle.Han(int(zipf.Uint64()))] = 1 + random.IntN(9)
	}
	return words
}

func TestDistancesAndExportAgreeWithPlainSearch(t *testing.T) {
	for seed := range uint64(150) {
		random := rand.New(rand.NewPCG(seed, 0))
		words, draw := oracle.Random(random)
		options := Options{Distances: true, Jobs: 1 + random.IntN(3), Moves: []search.Moves{search.Change, search.Edit}[seed%2]}
		switch {
		case seed < 2: // more than one flood holds
			words = twoLetters(random, 150, 750)
		case seed%4 < 2:
			options.Top, options.Avoid = random.IntN(len(words)+1), []string{draw(), draw()}
		}
		ix, byLength := words.Index(t), map[int][]string{}
		kept := oracle.Words{}
		for entry, err := range ix.Words() {
			if err != nil {
				t.Fatal(err)
			}
			if length := spelling.Count(entry.Word); (options.Top == 0 || entry.Rank <= options.Top) && !slices.Contains(options.Avoid, entry.Word) {
				if options.Moves == search.Edit {
					length = 0
				}
				kept[entry.Word], byLength[length] = 1, append(byLength[length], entry.Word)
			}
		}
		reported := 0
		options.Progress = func(done, _ int) { reported = done }
		stats, err := Stats(t.Context(), ix, options)
		if err != nil || len(stats) != len(byLength) || reported != len(words) {
			t.Fatalf("seed %d: %d rows, %d words reported, %v", seed, len(stats), reported, err)
		}
		graph, allEdges := kept.Graph("", options.Moves == search.Edit), 0
		for _, got := range stats {
			want, edges := plainDistances(byLength[got.Length], graph)
			if !reflect.DeepEqual(*got.Distances, want) || got.Edges != edges || got.Diameter != len(want.PairsBySteps) || !graph.IsLadder(got.Longest) {
				t.Fatalf("seed %d:\n got %+v, %+v\nwant %+v", seed, got, *got.Distances, want)
			}
			allEdges += int(edges)
		}
		var out strings.Builder
		err = ExportWith(t.Context(), &out, ix, ExportOptions{Format: TSV, Moves: options.Moves, Top: options.Top, Avoid: options.Avoid})
		edges := slices.Compact(slices.Sorted(strings.Lines(out.String())))
		if err != nil || len(edges) != allEdges || slices.ContainsFunc(edges, func(edge string) bool { return !graph.IsLadder(strings.Fields(edge)) }) {
			t.Fatalf("seed %d: %d edges exported of %d, %v", seed, len(edges), allEdges, err)
		}
	}
}

// With a work limit of nothing every component is settled in bulk. Single searches, which are checked against brute force, are the oracle.
func TestDiameterInBulk(t *testing.T) {
	for seed := range uint64(80) {
		random := rand.New(rand.NewPCG(seed, 0))
		ix := twoLetters(random, 60+random.IntN(500), 50+random.IntN(2000)).Index(t)
		s, _ := newScope(ix, 2, search.Options{Top: int(seed%2) * 1500})
		g, _ := s.graph(t.Context(), s.parts[0])
		sizes := componentSizes(g)
		diameter := func(workLimit int) int {
			from, to, err := farthestPair(t.Context(), g, sizes, workLimit)
			result, solveErr := s.ladder(t.Context(), g, from, to)
			if err := cmp.Or(err, solveErr); err != nil {
				t.Fatal(err)
			}
			return result.Steps
		}
		if got, want := diameter(-1), diameter(math.MaxInt); got != want {
			t.Fatalf("seed %d: the diameter is %d in bulk, and should be %d", seed, got, want)
		}
	}
}
