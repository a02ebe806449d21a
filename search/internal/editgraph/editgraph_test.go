package editgraph

import (
	"slices"
	"testing"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/oracle"
)

func TestLinksJoinLengthsBeforeAndAfterFlattening(t *testing.T) {
	// Nodes are numbered by length, and then in code-point order.
	const at, cat, cot, coat = 0, 1, 2, 3
	reader := Reader{Graph: New(oracle.Of("at", "cat", "cot", "coat").Index(t))}
	reader.Begin(t.Context(), false)
	for _, when := range []string{"looked up singly", "flattened"} {
		got := reader.Links(cat)
		if want := []index.ID{cot, at, coat}; !slices.Equal(got, want) {
			t.Errorf("%s, the links of cat are %v, want %v", when, got, want)
		}
	}
	if reader.flat[3].Load() == nil {
		t.Error("so small a length should be flattened at once")
	}
	if length, id := reader.Locate(cot); length != 3 || id != 1 {
		t.Errorf("cot is word %d of length %d", id, length)
	}
}
