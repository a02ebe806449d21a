package nearest

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/wordladder/wordladder/index"
)

func TestKernelsAgreeWithThoseInGo(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 300 {
		got, rows := make([]counter, random.IntN(4)), make([][]uint64, random.IntN(40))
		for i := range rows {
			for range len(got) * column / 64 {
				rows[i] = append(rows[i], random.Uint64())
			}
		}
		want := make([]counter, len(got))
		countMissing(got, rows)
		if countMissingInGo(want, rows); !slices.Equal(got, want) {
			t.Fatalf("the counts of %d rows differ", len(rows))
		}

		p, words := &pattern{length: 1 + random.IntN(block)}, &table{length: 1 + random.IntN(255)}
		code := func() byte { return byte(random.IntN(4) * 85) }
		for place := range p.length {
			p.set(place, code())
		}
		var ids []index.ID
		for id := range index.ID(random.IntN(20)) {
			ids = slices.Insert(ids, random.IntN(len(ids)+1), id)
			for range words.length {
				words.codes = append(words.codes, code())
			}
		}
		distances, wanted := make([]uint8, len(ids)), make([]uint8, len(ids))
		measureAll(distances, p, words, ids)
		if measureAllInGo(wanted, p, words, ids); !slices.Equal(distances, wanted) {
			t.Fatalf("%d letters against %d: got %v, want %v", p.length, words.length, distances, wanted)
		}
	}
}
