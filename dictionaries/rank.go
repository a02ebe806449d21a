package dictionaries

import (
	"math"
	"slices"
	"sort"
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

func assignRanks(lengths []merged) {
	var counts []float64
	for _, m := range lengths {
		for _, word := range m.commonness {
			if word.counted {
				counts = append(counts, word.count)
			}
		}
	}
	slices.Sort(counts)

	var ranked, worst uint32
	for l := range lengths {
		m := &lengths[l]
		for _, word := range m.commonness {
			rank := word.rank
			if word.counted {
				commoner := len(counts) - sort.Search(len(counts), func(i int) bool { return counts[i] > word.count })
				rank = better(rank, uint32(commoner)+1)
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
