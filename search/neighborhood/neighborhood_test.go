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

// byTheTextbook compares the word with every other, and its neighbours with each other.
func byTheTextbook(words oracle.Words, word string, k int) Measures {
	want, letters := Measures{Word: word, Rank: words[word], Neighbors: []string{}, OLD20: -1}, spelling.Split(word)
	var distances []int
	for _, other := range words.Sorted() {
		others := spelling.Split(other)
		if other == word {
			continue
		}
		distance := oracle.EditDistance(letters, others)
		if distances = append(distances, distance); distance == 1 {
			want.Neighbors = append(want.Neighbors, other)
			*map[int]*int{-1: &want.Removed, 0: &want.N, 1: &want.Added}[len(others)-len(letters)]++
			if words[other] < want.Rank {
				want.Commoner++
			}
		}
		for i := 1; i < len(others) && distance == 2; i++ {
			if slices.Equal(letters, slices.Concat(others[:i-1], []string{others[i], others[i-1]}, others[i+1:])) {
				want.Transposed++
			}
		}
	}
	if count, joined := len(want.Neighbors), 0; count > 1 {
		for _, near := range oracle.Of(want.Neighbors...).Graph("", true) {
			joined += len(near)
		}
		want.Clustering = float64(joined) / float64(count*(count-1))
	}
	if slices.Sort(distances); len(distances) >= k {
		sum := 0
		for _, distance := range distances[:k] {
			sum += distance
		}
		want.OLD20 = float64(sum) / float64(k)
	}
	return want
}

// mutants returns words that are a few edits from a few stems of about one length, and a source of more.
func mutants(random *rand.Rand, alphabet, length, count int) (oracle.Words, func() string) {
	letter := func() string { return oracle.Han(random.IntN(alphabet)) }
	stems := make([][]string, 1+random.IntN(count/8))
	for i := range stems {
		for range length + random.IntN(3) {
			stems[i] = append(stems[i], letter())
		}
	}
	draw := func() string {
		word := slices.Clone(stems[random.IntN(len(stems))])
		for range random.IntN(1 << random.IntN(6)) {
			switch at := random.IntN(len(word)); {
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
	for range count {
		words[draw()] = 1 + random.IntN(5)
	}
	return words, draw
}

func TestMeasuresAgreeWithTheTextbook(t *testing.T) {
	for seed := range uint64(120) {
		random := rand.New(rand.NewPCG(seed, 0))
		words, draw := oracle.Random(random)
		// Alphabet, length and count: past 15 missing letters, 64 in a word, 64 classes and 256 codes.
		if shapes := [][3]int{{26, 7, 700}, {5, 20, 80}, {40, 30, 60}, {3, 62, 40}, {300, 126, 30}, {5000, 2, 1500}, {3000, 9, 400}, {2, 250, 10}}; seed%3 == 0 {
			shape := shapes[int(seed/3)%len(shapes)]
			words, draw = mutants(random, shape[0], shape[1], shape[2])
		}
		ix, k := words.Index(t), []int{1, 3, 20, len(words) - 1, len(words)}[random.IntN(5)]
		for entry, err := range ix.Words() {
			if err != nil {
				t.Fatal(err)
			}
			words[entry.Word] = entry.Rank
		}
		texts := []string{words.Sorted()[0], "z", strings.Repeat("ab", 33), draw(), draw(), draw(), draw(), draw(), draw()}
		measurer, err := New(ix, Options{Nearest: max(k, 1)})
		if err != nil {
			t.Fatal(err)
		}
		done := 0
		for got, err := range measurer.All(t.Context(), texts) {
			if math.IsNaN(got.OLD20) {
				got.OLD20 = -1
			}
			if want := byTheTextbook(words, texts[done], max(k, 1)); err != nil || !reflect.DeepEqual(got, want) {
				t.Fatalf("seed %d, %d nearest: %v\n got %+v\nwant %+v", seed, k, err, got, want)
			}
			done++
		}
		if done != len(texts) {
			t.Fatalf("seed %d: %d rows", seed, done)
		}
	}
}

func TestAllKeepsOrderAndGoesOnPastWhatIsNoWord(t *testing.T) {
	measurer, _ := New(oracle.Of("cat", "coat").Index(t), Options{Jobs: 3})
	texts := slices.Repeat([]string{"coat", "c4t", "a"}, 400)
	var got []string
	for measures, err := range measurer.All(t.Context(), texts) {
		if bad, ok := errors.AsType[*index.WordError](err); ok {
			measures.Word = bad.Text
		}
		got = append(got, measures.Word)
	}
	if !slices.Equal(got, texts) {
		t.Error(got)
	}
}

func TestFailures(t *testing.T) {
	ix := oracle.Of("cat").Index(t)
	measurer, _ := New(ix, Options{})
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var errs []error
	for _, err := range measurer.All(ctx, []string{"cat", "cot"}) {
		errs = append(errs, err)
	}
	if len(errs) != 1 || !errors.Is(errs[0], context.Canceled) {
		t.Errorf("called off: %v", errs)
	}
	_, noIndex := New(nil, Options{})
	_, negative := New(ix, Options{Nearest: -1})
	_, zero := new(Measurer).Measure(t.Context(), "cat")
	if noIndex == nil || negative == nil || zero == nil {
		t.Error(noIndex, negative, zero)
	}
}
