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
		reach, starts := make([]Set, 1+random.IntN(30)), []uint32{0}
		var links, nodes []index.ID
		for node := range reach {
			for i := range reach[node] {
				reach[node][i] = random.Uint64() & random.Uint64()
			}
			for range random.IntN(1 << random.IntN(7)) {
				links = append(links, index.ID(random.IntN(len(reach))))
			}
			if starts = append(starts, uint32(len(links))); random.IntN(3) > 0 {
				nodes = append(nodes, index.ID(node))
			}
		}
		got, want := make([]Set, len(reach)), make([]Set, len(reach))
		sizes, wanted := make([]uint16, len(nodes)), make([]uint16, len(nodes))
		join(got, reach, starts, links, nodes, sizes)
		if joinInGo(want, reach, starts, links, nodes, wanted); !slices.Equal(got, want) || !slices.Equal(sizes, wanted) {
			t.Fatalf("the sizes are %v, and should be %v", sizes, wanted)
		}
	}
}
