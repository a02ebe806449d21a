package puzzle

import (
	"math/bits"
	"math/rand/v2"

	"github.com/wordladder/wordladder/index"
)

// A random uses nothing of math/rand but PCG's raw output, which its definition
// fixes. So a seed gives the same puzzles with every version of Go. A copy
// gives the same numbers again.
type random struct{ source rand.PCG }

func newRandom(seed uint64) random { return random{*rand.NewPCG(seed, 0)} }

// below returns a number from 0 up to limit.
func (r *random) below(limit int) int {
	number, _ := bits.Mul64(r.source.Uint64(), uint64(limit))
	return int(number)
}

func (r *random) shuffle(words []index.ID) {
	for i := len(words) - 1; i > 0; i-- {
		j := r.below(i + 1)
		words[i], words[j] = words[j], words[i]
	}
}
