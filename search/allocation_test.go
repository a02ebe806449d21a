//go:build !race

// The race detector allocates.

package search

import (
	"testing"

	"github.com/wordladder/wordladder/search/internal/oracle"
)

func TestWarmStepsQueryAllocatesNothing(t *testing.T) {
	words := oracle.Cube(5, "a", "b", "é")
	words["zzzzz"] = 1
	solver := solverFor(t, words.Index(t), Options{})
	ctx := t.Context()
	pairs := []wordPair{
		{"aaaaa", "ébébé"},
		{"zaaaa", "bbbbb"}, // the start is not listed
		{"aaaaa", "zzzzz"}, // the two are not connected
		{"aaaaa", "other"}, // the target is not listed
	}
	for _, pair := range pairs {
		query := func() {
			_, err := solver.Steps(ctx, pair.from, pair.to)
			must(t, err)
		}
		for range 50 {
			query()
		}
		if allocations := testing.AllocsPerRun(100, query); allocations > 0 {
			t.Errorf("%v: %v allocations", pair, allocations)
		}
	}
}
