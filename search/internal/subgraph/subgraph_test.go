package subgraph

import (
	"slices"
	"testing"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/oracle"
)

func TestACutKeepsOnlyTheStepsAmongItsWords(t *testing.T) {
	const cat, dog, dot = 0, 2, 3
	source, err := oracle.Of("cat", "cot", "dog", "dot").Index(t).PatternGraph(3)
	if err != nil {
		t.Fatal(err)
	}
	cut := NewCutter(source).Cut([]index.ID{dot, cat, dog})
	if cut.Len() != 3 || cut.Origin(0) != dot {
		t.Fatalf("it has %d words, and the first was %d", cut.Len(), cut.Origin(0))
	}
	for word, want := range [][]index.ID{{2}, {}, {0}} {
		if got := cut.Links(index.ID(word)); !slices.Equal(got, want) {
			t.Errorf("word %d is linked to %v, want %v", word, got, want)
		}
	}
}
