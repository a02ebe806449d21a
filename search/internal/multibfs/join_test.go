package multibfs

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/wordladder/wordladder/index"
)

func TestJoinAgreesWithThatInGo(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 200 {
		reach := make([]Set, 1+random.IntN(30))
		starts := []uint32{0}
		var links, nodes []index.ID
		for node := range reach {
			for i := range reach[node] {
				reach[node][i] = random.Uint64() & random.Uint64()
			}
			for range random.IntN(1 << random.IntN(7)) {
				links = append(links, index.ID(random.IntN(len(reach))))
			}
			starts = append(starts, uint32(len(links)))
			if random.IntN(3) > 0 {
				nodes = append(nodes, index.ID(node))
			}
		}

		want := make([]Set, len(reach))
		wantSizes := make([]uint16, len(nodes))
		joinInGo(want, reach, starts, links, nodes, wantSizes)
		got := make([]Set, len(reach))
		sizes := make([]uint16, len(nodes))
		join(got, reach, starts, links, nodes, sizes)

		if !slices.Equal(got, want) {
			t.Fatalf("the sets are %x, want %x", got, want)
		}
		if !slices.Equal(sizes, wantSizes) {
			t.Fatalf("the sizes are %v, want %v", sizes, wantSizes)
		}
	}
}
