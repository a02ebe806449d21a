package survey

import (
	"maps"
	"math/rand/v2"
	"reflect"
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

// bruteForce returns the statistics of one length, all but Longest.
func bruteForce(d oracle.Dictionary, graph oracle.Graph, length int) LengthStats {
	want := LengthStats{Length: length}
	for word := range d.Words {
		if d.Length(word) != length {
			continue
		}
		distances := graph.Distances(word)
		want.Words++
		want.Edges += int64(len(graph[word]))
		want.MaxDegree = max(want.MaxDegree, len(graph[word]))
		want.LargestComponent = max(want.LargestComponent, len(distances))
		want.Diameter = max(want.Diameter, slices.Max(slices.Collect(maps.Values(distances))))
		if word == slices.Min(slices.Collect(maps.Keys(distances))) {
			want.Components++
		}
		if len(distances) == 1 {
			want.Aloof++
		}
	}
	want.Edges /= 2
	return want
}

// sparseWords returns words that make the long, thin components in which bounds can go wrong.
func sparseWords(random *rand.Rand, withHub bool) oracle.Words {
	words := oracle.Words{}
	for range 60 + random.IntN(60) {
		words[oracle.Han(random.IntN(50))+oracle.Han(random.IntN(50))] = 1
	}
	if withHub {
		for i := range 70 {
			words[oracle.Han(40+i)+oracle.Han(0)] = 1
		}
	}
	return words
}

// variedLists returns cubes, rings, lines and random dictionaries, some of them of forms.
func variedLists() []oracle.Dictionary {
	lists := []oracle.Words{oracle.Cube(5, "a", "b"), oracle.Cube(2, "a", "b", "c", "d")}
	for steps := 6; steps < 14; steps++ {
		ring := oracle.Of(oracle.Snake(steps, true)...)
		line := oracle.Of(oracle.Snake(steps, false)...)
		lists = append(lists, ring, line)
	}
	for seed := range uint64(150) {
		random := rand.New(rand.NewPCG(seed, 0))
		words, _ := oracle.Random(random)
		lists = append(lists, words, sparseWords(random, seed%8 == 7))
	}
	var all []oracle.Dictionary
	for _, words := range lists {
		all = append(all, oracle.Plain(words, nil))
	}
	for seed := range uint64(60) {
		all = append(all, oracle.RandomForms(rand.New(rand.NewPCG(seed, 0))))
	}
	return all
}

// isShortestLadder reports whether some words are a ladder of so many steps, whose ends have no shorter one.
func isShortestLadder(graph oracle.Graph, ladder []string, steps int) bool {
	if len(ladder) != steps+1 || !graph.IsLadder(ladder) {
		return false
	}
	return graph.Distances(ladder[0])[ladder[steps]] == steps
}

func TestStatsAgreeWithBruteForce(t *testing.T) {
	for i, d := range variedLists() {
		stats, err := Stats(t.Context(), d.Index(t), Options{})
		must(t, err)
		graph := d.Graph("", "change")
		total := 0
		for _, got := range stats {
			want := bruteForce(d, graph, got.Length)
			want.Longest = got.Longest // any of several will do
			if !reflect.DeepEqual(got, want) {
				t.Fatalf("list %d:\n got %+v\nwant %+v", i, got, want)
			}
			if !isShortestLadder(graph, got.Longest, got.Diameter) {
				t.Fatalf("list %d: %v is not a longest ladder", i, got.Longest)
			}
			total += got.Words
		}
		if total != len(d.Words) {
			t.Fatalf("list %d: the lengths hold %d of %d words", i, total, len(d.Words))
		}
	}
}

func TestStatsOfAHugePattern(t *testing.T) {
	const size = 20_000
	words := oracle.Words{}
	for i := range size {
		words[oracle.Han(i)+"a"] = 1
	}
	stats, err := Stats(t.Context(), words.Index(t), Options{})
	must(t, err)
	if stats[0].Edges != size*(size-1)/2 || stats[0].Diameter != 1 {
		t.Errorf("got %+v", stats)
	}
}
