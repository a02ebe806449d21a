package index

import (
	"errors"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/wordladder/wordladder/store"
)

func TestChangesEqualAFreshBuild(t *testing.T) {
	for seed := range uint64(8) {
		random := rand.New(rand.NewPCG(seed, 0))
		ranks := randomWords(random, 1+random.IntN(1<<(seed+3)))
		ranks["anchor"] = 1 // a fresh build needs a word
		path := inFile(t, listOf(t, ranks), Options{})
		for range 12 {
			words := slices.Sorted(maps.Keys(randomWords(random, 1+random.IntN(30))))
			adding := random.IntN(2) == 0
			apply := Remove
			if adding {
				apply = Add
			}
			want := applyToMap(ranks, words, adding)
			got, err := apply(t.Context(), path, append(words, words[0]), Options{})
			if err != nil || !reflect.DeepEqual(got, want) {
				t.Fatalf("seed %d: got %v, %v; want %v", seed, got, err, want)
			}
			changed, err := Open(path)
			must(t, err)
			wantSameTables(t, changed, inMemory(t, listOf(t, ranks)))
			must(t, changed.Verify(t.Context(), Options{}))
			must(t, changed.Close())
		}
	}
}

// applyToMap does to a map of ranks what Add or Remove should do to an index.
func applyToMap(ranks map[string]int, words []string, adding bool) (change Change) {
	worst := slices.Max(slices.Collect(maps.Values(ranks)))
	for _, word := range words {
		if _, listed := ranks[word]; listed == adding {
			change.Unchanged = append(change.Unchanged, word)
			continue
		}
		change.Changed = append(change.Changed, word)
		if adding {
			ranks[word] = worst
		} else {
			delete(ranks, word)
		}
	}
	return change
}

func wantSameTables(t *testing.T, got, want *Index) {
	t.Helper()
	if got.manifest.lengths != want.manifest.lengths {
		t.Fatalf("lengths %v, want %v", got.Info().Lengths, want.Info().Lengths)
	}
	for _, length := range want.manifest.listedLengths() {
		words, patterns := tableName(wordsTable, length), tableName(patternsTable, length)
		for _, name := range []string{words, patterns, store.SpansName(words), store.SpansName(patterns)} {
			if !slices.Equal(rowsOf(t, got, name), rowsOf(t, want, name)) {
				t.Fatalf("table %s differs", name)
			}
		}
	}
}

func TestAnIndexCanBeEmptiedAndFilledAgain(t *testing.T) {
	path := inFile(t, sixWords(t), Options{})
	_, err := Remove(t.Context(), path, sixWords(t).Words(), Options{})
	must(t, err)
	_, err = Add(t.Context(), path, []string{"Cat"}, Options{})
	must(t, err)
	if got := entriesOf(t, open(t, path)); !maps.Equal(got, map[string]int{"cat": 1}) {
		t.Error(got)
	}
}

func TestOneBadWordChangesNothing(t *testing.T) {
	path := inFile(t, sixWords(t), Options{})
	_, err := Add(t.Context(), path, []string{"hit", "h*t"}, Options{})
	if bad, ok := errors.AsType[*WordError](err); !ok || bad.Text != "h*t" {
		t.Errorf("got %v, want a WordError for h*t", err)
	}
	if words := open(t, path).Info().Words; words != 6 {
		t.Errorf("the index has %d words, want 6", words)
	}
}

func TestWritersLoseNoWords(t *testing.T) {
	path := inFile(t, sixWords(t), Options{})
	var writers errgroup.Group
	for _, letter := range "abcdefghijkl" {
		writers.Go(func() error {
			_, err := Add(t.Context(), path, []string{"zz" + string(letter)}, Options{})
			return err
		})
	}
	must(t, writers.Wait())
	if words := open(t, path).Info().Words; words != 6+12 {
		t.Errorf("%d words", words)
	}
}
