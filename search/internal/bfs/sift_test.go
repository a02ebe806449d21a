package bfs

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/wordladder/wordladder/index"
)

func TestSiftAgreesWithTheGoLoop(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 2000 {
		marks := make([]mark, 1+random.IntN(60))
		nodes := make([]index.ID, random.IntN(80))
		own := mark(1 + random.IntN(2))
		for i := range marks {
			marks[i] = mark(random.IntN(3))
		}
		for i := range nodes {
			nodes[i] = index.ID(random.IntN(len(marks)))
		}

		want := make([]index.ID, len(nodes))
		wantMarks := slices.Clone(marks)
		wantCount, wantFound := siftInGo(want, nodes, wantMarks, own)
		got := make([]index.ID, len(nodes))
		count, found := sift(got, nodes, marks, own)

		if found != wantFound || !slices.Equal(got[:count], want[:wantCount]) {
			t.Fatalf("%v: got %v and %d, want %v and %d", nodes, got[:count], found, want[:wantCount], wantFound)
		}
		if !slices.Equal(marks, wantMarks) {
			t.Fatalf("%v: the marks are %v, want %v", nodes, marks, wantMarks)
		}
	}
}

func TestSiftChecksItsBounds(t *testing.T) {
	marks := make([]mark, 3)
	defer func() {
		if recover() == nil {
			t.Error("a node out of range caused no panic")
		}
		if marks[2] != 0 {
			t.Error("a node out of range was marked")
		}
	}()
	sift(make([]index.ID, 2), []index.ID{1, 2}, marks[:2], forwardMark)
}
