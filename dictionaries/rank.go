package dictionaries

import (
	"maps"
	"math"
	"slices"
)

// commonness is what the lists say about one word.
type commonness struct {
	count   float64
	counted bool
	rank    uint32 // 0 if no list gave one
}

// credit adds one entry's number to its word. A word's entries come in order.
func (c *collector) credit(word *commonness, source *sourceState, number uint32) {
	if c.options.Ranked {
		if !word.counted {
			word.count, word.counted = -float64(number), true
		}
		return
	}
	if source.values == nil {
		return
	}
	switch value := source.values[number-source.first]; {
	case math.IsNaN(value):
	case source.holdsRanks:
		word.rank = better(word.rank, uint32(value))
	default:
		word.count, word.counted = word.count+value, true
	}
}

// better returns the lower of two ranks, of which the first may be unset.
func better(a, b uint32) uint32 {
	if a == 0 {
		return b
	}
	return min(a, b)
}

// rankByCount maps each count to 1 plus the number of words with a higher one.
func rankByCount(lengths []merged) map[float64]uint32 {
	ranks := map[float64]uint32{}
	for _, m := range lengths {
		for _, word := range m.commonness {
			if word.counted {
				ranks[word.count]++
			}
		}
	}
	next := uint32(1)
	for _, count := range slices.Backward(slices.Sorted(maps.Keys(ranks))) {
		ranks[count], next = next, next+ranks[count]
	}
	return ranks
}

func assignRanks(lengths []merged) {
	byCount := rankByCount(lengths)
	var ranked, worst uint32
	for l := range lengths {
		m := &lengths[l]
		for _, word := range m.commonness {
			rank := word.rank
			if word.counted {
				rank = better(rank, byCount[word.count])
			}
			m.shelf.ranks = append(m.shelf.ranks, rank)
			ranked, worst = ranked+min(rank, 1), max(worst, rank)
		}
	}
	for _, m := range lengths {
		for i, rank := range m.shelf.ranks {
			if rank == 0 {
				m.shelf.ranks[i] = min(max(ranked, worst)+1, math.MaxInt32)
			}
		}
	}
}
