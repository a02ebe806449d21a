package index

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestGatherAgreesWithTheGoLoop(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 2000 {
		nodes := make([]ID, random.IntN(20))
		starts := []uint32{0}
		for i := range 1 + random.IntN(30) {
			size := random.IntN(1 << random.IntN(7))
			starts = append(starts, starts[i]+uint32(size))
		}
		items := make([]ID, starts[len(starts)-1]+stride)
		for i := range items {
			items[i] = ID(1 + i)
		}
		for i := range nodes {
			nodes[i] = ID(random.IntN(len(starts))) // now and then out of range
		}
		room := random.IntN(200)
		// What is past the room must stay zero.
		got := make([]ID, room+stride)
		want := make([]ID, room+stride)
		done, copied := gather(got[:room], nodes, starts, items)
		wantDone, wantCopied := gatherInGo(want[:room], nodes, starts, items)
		if done != wantDone || copied != wantCopied || !slices.Equal(got, want) {
			t.Fatalf("%v of %v: did %d and copied %d, want %d and %d",
				nodes, starts, done, copied, wantDone, wantCopied)
		}
	}
}
