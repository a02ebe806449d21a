package engine

import (
	"math"
	"slices"

	"github.com/wordladder/wordladder/search/internal/branchless"
)

// rarestCost is how many steps on the commonest words are worth one on the rarest.
const rarestCost = 4

const (
	infiniteCost = math.MaxInt64 - 1
	// barred is the saving of a word that the filter drops. No way can beat it, so it is never met again.
	barred = math.MaxInt64
)

// A dijkstraSide is the half of a [dijkstraSearch] that starts from one end.
//
// In place of a heap it has a bucket queue: a ring of buckets, each as wide as
// the cheapest step. No word of a bucket can offer a cheaper way to another, so
// they need no order.
type dijkstraSide struct {
	// savings has, for each node, infiniteCost less the cost of the words before
	// it. So fresh memory needs no filling, and a larger number is a better way.
	savings []int64
	reached []node
	buckets [2 * rarestCost][]queuedWord
	// emptied counts the buckets that are done with, and waiting the words in the others.
	emptied int64
	waiting int
}

// A queuedWord is a word, and the cost of reaching and landing on it.
type queuedWord struct {
	node node
	cost int64
}

func (s *dijkstraSide) start(nodes int, root queuedWord, bucket int64) {
	for _, n := range s.reached {
		s.savings[n] = 0
	}
	if len(s.savings) <= nodes {
		s.savings = make([]int64, nodes+1)
	}
	for i := range s.buckets {
		s.buckets[i] = s.buckets[i][:0]
	}
	s.savings[root.node] = infiniteCost
	s.reached = append(s.reached[:0], root.node)
	s.emptied = 0
	s.waiting = 0
	s.queue(root, bucket)
}

func (s *dijkstraSide) bucket(number int64) *[]queuedWord {
	return &s.buckets[uint64(number)%uint64(len(s.buckets))]
}

func (s *dijkstraSide) nextBucket() *[]queuedWord { return s.bucket(s.emptied) }

// takeBucket empties the next bucket, and returns its words, which are valid until the next call of queue.
func (s *dijkstraSide) takeBucket() []queuedWord {
	bucket := s.nextBucket()
	words := *bucket
	*bucket = words[:0]
	s.waiting -= len(words)
	s.emptied++
	return words
}

func (s *dijkstraSide) queue(word queuedWord, number int64) {
	bucket := s.bucket(number)
	*bucket = append(*bucket, word)
	s.waiting++
}

// costBefore returns the cost of the words on the way to a node.
func (s *dijkstraSide) costBefore(n node) (cost int64, reached bool) {
	saving := s.savings[n]
	return infiniteCost - saving, saving != 0 && saving != barred
}

// relax offers some nodes a way of the given cost. Nothing branches on which of them are new.
func (s *dijkstraSide) relax(nodes []node, cost int64) {
	count := len(s.reached)
	reached := slices.Grow(s.reached, len(nodes))[:count+len(nodes)]
	savings := s.savings
	for _, n := range nodes {
		old := savings[n]
		savings[n] = max(old, infiniteCost-cost)
		reached[count] = n
		count += branchless.OneIf(old == 0)
	}
	s.reached = reached[:count]
}
