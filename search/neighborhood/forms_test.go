package neighborhood

import (
	"cmp"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/search/internal/oracle"
)

// byForms returns a word's measures by comparing its form with that of every other spelling.
func byForms(d oracle.Dictionary, word string, options Options) Measures {
	letters := d.Letters(word)
	own := d.SpellingsOf(word)
	want := Measures{Word: word, Rank: d.Spellings[word], Neighbors: []string{}, Letters: letters}
	want.Homophones = max(len(own)-1, 0)
	counted := d.Spellings
	if options.Distinct {
		counted = d.Words
		for _, other := range own {
			want.Rank = min(want.Rank, d.Spellings[other])
		}
	}
	isNearInSpelling := func(other string) bool {
		return oracle.EditDistance(spelling.Split(word), spelling.Split(other)) == 1
	}
	var distances []int
	for _, other := range counted.Sorted() {
		otherLetters := d.Letters(other)
		distance := oracle.EditDistance(letters, otherLetters)
		if distance == 0 {
			continue
		}
		distances = append(distances, distance)
		if distance == 2 && isTransposition(letters, otherLetters) {
			want.Transposed++
		}
		if distance != 1 {
			continue
		}
		want.addNeighbor(other, len(otherLetters)-len(letters), counted[other])
		if isNearInSpelling(other) || options.Distinct && slices.ContainsFunc(d.SpellingsOf(other), isNearInSpelling) {
			want.Phonographic++
		}
	}
	want.Clustering = clusteringOf(d, want.Neighbors)
	want.OLD20 = meanOfLowest(distances, options.Nearest)
	return want
}

func TestMeasuresOfFormsAgreeWithTheTextbook(t *testing.T) {
	homophones := 0
	for seed := range uint64(150) {
		random := rand.New(rand.NewPCG(seed, 0))
		d := oracle.RandomForms(random)
		options := Options{Nearest: []int{1, 3, 20}[random.IntN(3)], Distinct: seed%2 == 0}
		measurer, err := New(d.Index(t), options)
		must(t, err)
		spellings := d.Spellings.Sorted()
		for _, word := range []string{d.Draw(), d.Draw(), spellings[0], spellings[len(spellings)-1]} {
			got, err := measurer.Measure(t.Context(), word)
			must(t, err)
			if math.IsNaN(got.OLD20) {
				got.OLD20 = noMean
			}
			if want := byForms(d, word, options); !reflect.DeepEqual(got, want) {
				t.Fatalf("seed %d, %+v:\n got %+v\nwant %+v", seed, options, got, want)
			}
			homophones += got.Homophones
		}
	}
	if homophones < 50 {
		t.Errorf("the trials have only %d homophones", homophones)
	}
}

// minimalPairsOf returns the pairs of every two letters, by comparing every two words.
func minimalPairsOf(d oracle.Dictionary, top int) map[[2]string][]MinimalPair {
	isCommon := func(word string) bool { return top == 0 || d.Words[word] <= top }
	graph := d.Graph("", "change").Only(isCommon)
	pairs := map[[2]string][]MinimalPair{}
	for _, word := range d.Words.Sorted() {
		if !isCommon(word) {
			continue
		}
		for _, other := range graph[word] {
			a := d.Letters(word)
			b := d.Letters(other)
			at := 0
			for a[at] == b[at] {
				at++
			}
			contrast := [2]string{a[at], b[at]}
			pairs[contrast] = append(pairs[contrast], MinimalPair{First: word, Second: other, Position: at + 1})
		}
	}
	return pairs
}

func TestMinimalPairsAgreeWithComparingEveryPair(t *testing.T) {
	checked := 0
	for seed := range uint64(100) {
		random := rand.New(rand.NewPCG(seed, 0))
		d := oracle.RandomForms(random)
		if seed%4 == 0 {
			d = oracle.Plain(oracle.Cube(3, "a", "é", "q", "q\u0307"), nil)
		}
		ix := d.Index(t)
		options := PairOptions{Top: random.IntN(2) * random.IntN(8)}
		wantContrasts := []Contrast{}
		for letters, want := range minimalPairsOf(d, options.Top) {
			got, err := MinimalPairs(t.Context(), ix, letters[0], letters[1], options)
			if err != nil || !slices.Equal(got, want) {
				t.Fatalf("seed %d, %q: %v\n got %v\nwant %v", seed, letters, err, got, want)
			}
			checked += len(want)
			if letters[0] < letters[1] {
				wantContrasts = append(wantContrasts, Contrast{A: letters[0], B: letters[1], Pairs: len(want)})
			}
		}
		slices.SortFunc(wantContrasts, func(x, y Contrast) int {
			return cmp.Or(y.Pairs-x.Pairs, strings.Compare(x.A, y.A), strings.Compare(x.B, y.B))
		})
		got, err := Contrasts(t.Context(), ix, options)
		if err != nil || !slices.Equal(got, wantContrasts) {
			t.Fatalf("seed %d: %v\n got %v\nwant %v", seed, err, got, wantContrasts)
		}
	}
	if checked < 1000 {
		t.Errorf("only %d pairs were checked", checked)
	}
}
