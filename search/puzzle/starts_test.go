package puzzle

import (
	"slices"
	"testing"

	"github.com/wordladder/wordladder/index"
)

func TestASmallWindowGivesTheSameOrderAsTheWhole(t *testing.T) {
	starts := make([]index.ID, 100)
	for i := range starts {
		starts[i] = index.ID(i)
	}
	// twoPasses spends the odd starts in its first pass, and then draws one more number.
	twoPasses := func(windowSize int) (seen []index.ID) {
		generator := newRandom(1)
		shuffled := (&shuffler{windowSize: windowSize}).shuffle(starts, &generator)
		for range 2 {
			for place, start := range shuffled.all {
				seen = append(seen, start)
				if start%2 == 1 {
					shuffled.spend(place)
				}
			}
		}
		if len(shuffled.window) > windowSize || shuffled.unspent != 50 {
			t.Errorf("it holds %d starts, and has %d left", len(shuffled.window), shuffled.unspent)
		}
		return append(seen, index.ID(generator.below(1000)))
	}
	whole := twoPasses(100)
	if windowed := twoPasses(7); !slices.Equal(windowed, whole) || len(whole) != 151 {
		t.Errorf("got %v, want %v", windowed, whole)
	}
}
