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
	s, ctx := solverFor(t, words.Index(t), Options{}), t.Context()
	for _, pair := range [][2]string{{"aaaaa", "ébébé"}, {"zaaaa", "bbbbb"}, {"aaaaa", "zzzzz"}, {"aaaaa", "other"}} {
		query := func() {
			_, err := s.Steps(ctx, pair[0], pair[1])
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
