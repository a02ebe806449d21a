package nearest_test

import (
	"slices"
	"testing"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/search/internal/nearest"
	"github.com/wordladder/wordladder/search/internal/oracle"
)

// From cat, the words at, cart and cot are one edit away, coats is two, and dog is three.
func TestFindSumsTheDistancesToTheNearestWords(t *testing.T) {
	ix := oracle.Of("cat", "at", "cart", "cot", "coats", "dog").Index(t)
	finder := nearest.New(ix).NewFinder()
	find := func(k int) nearest.Result {
		result, err := finder.Find(t.Context(), spelling.Split("cat"), k)
		if err != nil {
			t.Fatal(err)
		}
		return result
	}

	for k, want := range map[int]int{
		1: 1,
		4: 1 + 1 + 1 + 2,
		5: 1 + 1 + 1 + 2 + 3,
	} {
		if result := find(k); !result.Enough || result.Total != want {
			t.Errorf("the %d nearest: got %+v, want a total of %d", k, result, want)
		}
	}
	if find(6).Enough {
		t.Error("found six words other than cat, of five")
	}

	// All the adjacent words are found, however few nearest ones are asked for.
	var adjacent []string
	for _, neighbor := range find(1).Adjacent {
		adjacent = append(adjacent, neighbor.Word)
	}
	slices.Sort(adjacent)
	if want := []string{"at", "cart", "cot"}; !slices.Equal(adjacent, want) {
		t.Errorf("adjacent words: got %q, want %q", adjacent, want)
	}
}
