package multibfs

import (
	"testing"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/oracle"
	"github.com/wordladder/wordladder/search/internal/subgraph"
)

func TestOneSearchServesEverySource(t *testing.T) {
	// In code-point order these are a path: cat, cot, dot.
	graph, err := oracle.Of("cat", "cot", "dot").Index(t).Graph(3)
	if err != nil {
		t.Fatal(err)
	}
	all := []index.ID{0, 1, 2}
	var search Search
	search.Start(subgraph.NewCutter(graph).Cut(all), all)

	if pairs := search.Expand(); pairs != 4 {
		t.Errorf("%d ordered pairs are one step apart, want 4", pairs)
	}
	if search.IsReachedByAll(0) || !search.IsReachedByAll(1) {
		t.Error("after one step only the middle word is near all the others")
	}
	if pairs := search.Expand(); pairs != 2 {
		t.Errorf("%d ordered pairs are two steps apart, want 2", pairs)
	}
	if steps := search.TotalSteps(0); steps != 3 {
		t.Errorf("cat is %d steps from the others in all, want 3", steps)
	}
}
