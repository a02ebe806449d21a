package neighborhood

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/oracle"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// noMean stands in for an OLD20 of NaN, which would equal nothing.
const noMean = -1

// byTheTextbook returns a word's measures, by comparing it with every other.
func byTheTextbook(words oracle.Words, word string, nearest int) Measures {
	want := Measures{Word: word, Rank: words[word], Neighbors: []string{}}
	letters := spelling.Split(word)
	var distances []int
	for _, other := range words.Sorted() {
		if other == word {
			continue
		}
		otherLetters := spelling.Split(other)
		distance := oracle.EditDistance(letters, otherLetters)
		distances = append(distances, distance)
		if distance == 2 && isTransposition(letters, otherLetters) {
			want.Transposed++
		}
		if distance != 1 {
			continue
		}
		want.addNeighbor(other, len(otherLetters)-len(letters), words[other])
	}
	want.Clustering = clusteringOf(oracle.Plain(words, nil), want.Neighbors)
	want.OLD20 = meanOfLowest(distances, nearest)
	return want
}

// addNeighbor counts a word that has so many more letters than the one measured.
func (m *Measures) addNeighbor(word string, moreLetters, rank int) {
	m.Neighbors = append(m.Neighbors, word)
	switch moreLetters {
	case -1:
		m.Removed++
	case 0:
		m.N++
	case 1:
		m.Added++
	}
	if rank < m.Rank {
		m.Commoner++
	}
}

// isTransposition reports whether swapping two adjacent letters of b gives a.
func isTransposition(a, b []string) bool {
	for i := 1; i < len(b); i++ {
		swapped := slices.Clone(b)
		swapped[i-1], swapped[i] = swapped[i], swapped[i-1]
		if slices.Equal(a, swapped) {
			return true
		}
	}
	return false
}

// clusteringOf returns the share of the pairs of some words that are one edit apart.
func clusteringOf(d oracle.Dictionary, words []string) float64 {
	if len(words) < 2 {
		return 0
	}
	joined := 0
	d.Words = oracle.Of(words...)
	for _, neighbors := range d.Graph("", "edit") {
		joined += len(neighbors)
	}
	return float64(joined) / float64(len(words)*(len(words)-1))
}

// meanOfLowest returns the mean of so many of the lowest distances, or noMean if there are too few.
func meanOfLowest(distances []int, count int) float64 {
	if len(distances) < count {
		return noMean
	}
	slices.Sort(distances)
	sum := 0
	for _, distance := range distances[:count] {
		sum += distance
	}
	return float64(sum) / float64(count)
}

// A shape says how many letters a dictionary has, about how long its words are, and how many are drawn.
type shape struct{ alphabet, length, count int }

// shapes go past 15 missing letters, 64 letters in a word, 64 classes of letter and 256 codes.
var shapes = []shape{
	{alphabet: 26, length: 7, count: 700},
	{alphabet: 5, length: 20, count: 80},
	{alphabet: 40, length: 30, count: 60},
	{alphabet: 3, length: 62, count: 40},
	{alphabet: 300, length: 126, count: 30},
	{alphabet: 5000, length: 2, count: 1500},
	{alphabet: 3000, length: 9, count: 400},
	{alphabet: 2, length: 250, count: 10},
}

// mutants returns words that are a few edits from a few stems of about one length, and a source of more.
func mutants(random *rand.Rand, s shape) (oracle.Words, func() string) {
	letter := func() string { return oracle.Han(random.IntN(s.alphabet)) }
	stems := make([][]string, 1+random.IntN(s.count/8))
	for i := range stems {
		for range s.length + random.IntN(3) {
			stems[i] = append(stems[i], letter())
		}
	}
	draw := func() string {
		word := slices.Clone(stems[random.IntN(len(stems))])
		for range random.IntN(1 << random.IntN(6)) {
			at := random.IntN(len(word))
			switch {
			case random.IntN(3) == 0 && len(word) > 1:
				word = slices.Delete(word, at, at+1)
			case random.IntN(3) == 0 && len(word) < spelling.MaxLetters:
				word = slices.Insert(word, at, letter())
			default:
				word[at] = letter()
			}
		}
		return strings.Join(word, "")
	}
	words := oracle.Words{}
	for range s.count {
		words[draw()] = 1 + random.IntN(5)
	}
	return words, draw
}

func TestMeasuresAgreeWithTheTextbook(t *testing.T) {
	for seed := range uint64(120) {
		random := rand.New(rand.NewPCG(seed, 0))
		words, draw := oracle.Random(random)
		if seed%3 == 0 {
			words, draw = mutants(random, shapes[int(seed/3)%len(shapes)])
		}
		ix := words.Index(t)
		for entry, err := range ix.Words() {
			must(t, err)
			words[entry.Word] = entry.Rank
		}
		nearestChoices := []int{1, 3, 20, max(len(words)-1, 1), len(words)}
		nearest := nearestChoices[random.IntN(len(nearestChoices))]
		texts := []string{words.Sorted()[0], "z", strings.Repeat("ab", 33)}
		for range 6 {
			texts = append(texts, draw())
		}

		measurer, err := New(ix, Options{Nearest: nearest})
		must(t, err)
		done := 0
		for got, err := range measurer.All(t.Context(), texts) {
			must(t, err)
			if math.IsNaN(got.OLD20) {
				got.OLD20 = noMean
			}
			if want := byTheTextbook(words, texts[done], nearest); !reflect.DeepEqual(got, want) {
				t.Fatalf("seed %d, %d nearest:\n got %+v\nwant %+v", seed, nearest, got, want)
			}
			done++
		}
		if done != len(texts) {
			t.Fatalf("seed %d: %d rows for %d texts", seed, done, len(texts))
		}
	}
}

func TestAllKeepsOrderAndGoesOnPastWhatIsNoWord(t *testing.T) {
	measurer, err := New(oracle.Of("cat", "coat").Index(t), Options{Jobs: 3})
	must(t, err)
	texts := slices.Repeat([]string{"coat", "c4t", "a"}, 400)
	var got []string
	for measures, err := range measurer.All(t.Context(), texts) {
		if noWord, ok := errors.AsType[*index.WordError](err); ok {
			got = append(got, noWord.Text)
		} else {
			got = append(got, measures.Word)
		}
	}
	if !slices.Equal(got, texts) {
		t.Errorf("the results are for %v", got)
	}
}

func TestAllEndsWithOneErrorWhenCancelled(t *testing.T) {
	measurer, err := New(oracle.Of("cat").Index(t), Options{})
	must(t, err)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var errs []error
	for _, err := range measurer.All(ctx, []string{"cat", "cot"}) {
		errs = append(errs, err)
	}
	if len(errs) != 1 || !errors.Is(errs[0], context.Canceled) {
		t.Errorf("the errors are %v", errs)
	}
}

func TestBadArgumentsGiveErrors(t *testing.T) {
	if _, err := New(nil, Options{}); err == nil {
		t.Error("New accepts a nil index")
	}
	if _, err := New(oracle.Of("cat").Index(t), Options{Nearest: -1}); err == nil {
		t.Error("New accepts a negative Nearest")
	}
	if _, err := new(Measurer).Measure(t.Context(), "cat"); err == nil {
		t.Error("a zero Measurer measures")
	}
}
