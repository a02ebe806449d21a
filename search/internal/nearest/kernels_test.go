package nearest

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/wordladder/wordladder/index"
)

func TestCountMissingAgreesWithTheGoLoop(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 300 {
		counters := random.IntN(4)
		bitmaps := make([][]uint64, random.IntN(40))
		for i := range bitmaps {
			for range counters * lanesPerCounter {
				bitmaps[i] = append(bitmaps[i], random.Uint64())
			}
		}
		got := make([]counter, counters)
		want := make([]counter, counters)
		countMissing(got, bitmaps)
		countMissingInGo(want, bitmaps)
		if !slices.Equal(got, want) {
			t.Fatalf("the counts of %d bitmaps differ", len(bitmaps))
		}
	}
}

func TestMeasureAllAgreesWithTheGoLoop(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	// Four codes, from the lowest to the highest, so that letters often match.
	randomCode := func() byte { return byte(random.IntN(4) * 85) }
	for range 300 {
		q := &query{length: 1 + random.IntN(blockSize)}
		for position := range q.length {
			q.set(position, randomCode())
		}
		words := &table{length: 1 + random.IntN(255)}
		var ids []index.ID
		for id := range index.ID(random.IntN(20)) {
			ids = slices.Insert(ids, random.IntN(len(ids)+1), id)
			for range words.length {
				words.codes = append(words.codes, randomCode())
			}
		}
		got := make([]uint8, len(ids))
		want := make([]uint8, len(ids))
		measureAll(got, q, words, ids)
		measureAllInGo(want, q, words, ids)
		if !slices.Equal(got, want) {
			t.Fatalf("%d letters against %d: got %v, want %v", q.length, words.length, got, want)
		}
	}
}
