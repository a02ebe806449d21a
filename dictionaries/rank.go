package dictionaries

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"golang.org/x/sync/errgroup"

	"github.com/wordladder/wordladder/dictionaries/internal/shape"
)

// credit adds one entry's number to the last word of m. A word's entries come in order.
func (c *collector) credit(m *merged, list int, value float64) {
	source, count, rank := c.sources[list], &m.counts[len(m.counts)-1], &m.ranks[len(m.ranks)-1]
	switch {
	case math.IsNaN(value) || source.measure == shape.Unmeasured && !c.options.Ranked:
	case source.measure == shape.ByRank:
		if source.numbers.zero {
			value = min(value+1, math.MaxInt32)
		}
		*rank = better(*rank, uint32(value))
	case math.IsNaN(*count):
		*count = value
	case c.repeats == Best:
		*count = max(*count, value)
	default:
		*count = sum(*count, value)
		m.shares[list].summed++
	}
}

// chooseRepeats is for all the lists, since a word's counts may come from several.
func (c *collector) chooseRepeats() Repeats {
	isLogarithmic := func(s *sourceState) bool { return s.measure == shape.ByLogarithm || s.numbers.negative }
	if c.options.Ranked || c.options.Repeats == "" && slices.ContainsFunc(c.sources, isLogarithmic) {
		return Best
	}
	return cmp.Or(c.options.Repeats, Sum)
}

// sum rounds to the 15 digits that a float holds, so that 0.1 and 0.2 tie with 0.3.
func sum(a, b float64) float64 {
	total := a + b
	if total == math.Trunc(total) {
		return total
	}
	total, _ = strconv.ParseFloat(strconv.FormatFloat(total, 'e', 14, 64), 64) // it has just been written
	return total
}

// better returns the lower of two ranks, of which the first may be unset.
func better(a, b uint32) uint32 {
	if a == 0 {
		return b
	}
	return min(a, b)
}

// assignRanks gives each word the better of its stated rank and its count's, and puts those with neither last.
func assignRanks(lengths []merged, jobs int) {
	rankByCount(lengths, jobs)
	var ranked, worst uint32
	for _, m := range lengths {
		for _, rank := range m.ranks {
			ranked, worst = ranked+min(rank, 1), max(worst, rank)
		}
	}
	for _, m := range lengths {
		for i, rank := range m.ranks {
			if rank == 0 {
				m.ranks[i] = min(max(ranked, worst)+1, math.MaxInt32)
			}
		}
	}
}

// A queue is the counted words of one length that are not yet ranked, commonest first.
type queue struct {
	*merged
	order []uint32
	next  float64 // the count of the first
}

// rankByCount sorts each length on its own, which stays within the processor's
// cache, and then takes the commonest words from all the lengths in turn.
func rankByCount(lengths []merged, jobs int) {
	queues := make([]queue, len(lengths))
	var sorting errgroup.Group
	sorting.SetLimit(jobs)
	for i := range lengths {
		sorting.Go(func() error {
			queues[i] = queue{merged: &lengths[i], order: commonestFirst(lengths[i].counts)}
			queues[i].take(math.NaN(), 0)
			return nil
		})
	}
	_ = sorting.Wait() // nothing fails
	isEmpty := func(q queue) bool { return len(q.order) == 0 }
	queues = slices.DeleteFunc(queues, isEmpty)
	for rank := uint32(1); len(queues) > 0; {
		highest, taken, emptied := queues[0].next, uint32(0), false
		for i := range queues {
			if queues[i].next > highest {
				highest = queues[i].next
			}
		}
		for i := range queues {
			if queues[i].next == highest {
				taken += queues[i].take(highest, rank)
				emptied = emptied || isEmpty(queues[i])
			}
		}
		if rank += taken; emptied {
			queues = slices.DeleteFunc(queues, isEmpty)
		}
	}
}

// take gives a rank to the first words, for as long as they have a count, and returns how many they are.
func (q *queue) take(count float64, rank uint32) (taken uint32) {
	for ; len(q.order) > 0; q.order, taken = q.order[1:], taken+1 {
		word := q.order[0]
		if q.next = q.counts[word]; q.next != count {
			break
		}
		q.ranks[word] = better(q.ranks[word], rank)
	}
	return taken
}
