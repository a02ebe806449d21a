package dictionaries

import (
	"math"
	"slices"
	"strconv"

	"golang.org/x/sync/errgroup"
)

// addToLastWord combines one entry's count or rank with what the last word has already.
func (c *collector) addToLastWord(merged *mergedLength, sourceIndex int, value float64) {
	source := c.sources[sourceIndex]
	isIgnored := source.numberKind == noNumbers && !c.options.Ranked
	if isIgnored || math.IsNaN(value) {
		return
	}
	last := len(merged.counts) - 1
	count := merged.counts[last]
	switch {
	case source.numberKind == ranks:
		if source.numbers.hasZero {
			value = min(value+1, math.MaxInt32)
		}
		merged.ranks[last] = betterRank(merged.ranks[last], uint32(value))
	case math.IsNaN(count):
		merged.counts[last] = value
	case c.repeats == bestRepeat:
		merged.counts[last] = max(count, value)
	default:
		merged.counts[last] = roundedSum(count, value)
		merged.bySource[sourceIndex].summed++
	}
}

// chooseRepeats returns one way for all the lists, since a word's counts may come from several.
func (c *collector) chooseRepeats() string {
	isLogarithmic := func(s *sourceState) bool {
		return s.numberKind == logarithms || s.numberKind == zipfValues || s.numbers.hasNegative
	}
	switch {
	case c.options.Ranked:
		return bestRepeat
	case c.options.Repeats != "":
		return c.options.Repeats
	case slices.ContainsFunc(c.sources, isLogarithmic):
		return bestRepeat
	default:
		return sumRepeats
	}
}

// roundedSum returns a+b to the 15 digits that a float holds, so that 0.1 and 0.2 tie with 0.3.
func roundedSum(a, b float64) float64 {
	total := a + b
	if total == math.Trunc(total) {
		return total
	}
	digits := strconv.FormatFloat(total, 'e', 14, 64)
	total, _ = strconv.ParseFloat(digits, 64) // it has just been written
	return total
}

// betterRank returns the lower of two ranks, of which the first may be unset.
func betterRank(a, b uint32) uint32 {
	if a == 0 {
		return b
	}
	return min(a, b)
}

// assignRanks gives each word the better of its stated rank and its count's, and puts those with neither last.
func assignRanks(lengths []mergedLength, jobs int) {
	rankByCount(lengths, jobs)
	var rankedWords, worstRank uint32
	for _, merged := range lengths {
		for _, rank := range merged.ranks {
			if rank != 0 {
				rankedWords++
			}
			worstRank = max(worstRank, rank)
		}
	}
	lastRank := min(max(rankedWords, worstRank)+1, math.MaxInt32)
	for _, merged := range lengths {
		for i, rank := range merged.ranks {
			if rank == 0 {
				merged.ranks[i] = lastRank
			}
		}
	}
}

// A rankQueue is the counted words of one length that are not yet ranked, commonest first.
type rankQueue struct {
	length *mergedLength
	words  []uint32
	// topCount is the count of the first word.
	topCount float64
}

func newRankQueue(length *mergedLength) rankQueue {
	queue := rankQueue{length: length, words: commonestFirst(length.counts)}
	if !queue.isEmpty() {
		queue.topCount = length.counts[queue.words[0]]
	}
	return queue
}

func (q rankQueue) isEmpty() bool { return len(q.words) == 0 }

// popTop gives a rank to the words that have the top count, and returns how many they are.
func (q *rankQueue) popTop(rank uint32) uint32 {
	var popped uint32
	for len(q.words) > 0 {
		word := q.words[0]
		if count := q.length.counts[word]; count != q.topCount {
			q.topCount = count
			break
		}
		q.length.ranks[word] = betterRank(q.length.ranks[word], rank)
		q.words = q.words[1:]
		popped++
	}
	return popped
}

// rankByCount ranks the words that have a count. It sorts each length on its own, which
// stays within the processor's cache, and then takes the commonest from all the lengths in turn.
func rankByCount(lengths []mergedLength, jobs int) {
	queues := make([]rankQueue, len(lengths))
	var sorting errgroup.Group
	sorting.SetLimit(jobs)
	for i := range lengths {
		if len(lengths[i].counts) == 0 {
			continue
		}
		sorting.Go(func() error {
			queues[i] = newRankQueue(&lengths[i])
			return nil
		})
	}
	_ = sorting.Wait() // nothing fails

	queues = slices.DeleteFunc(queues, rankQueue.isEmpty)
	rank := uint32(1)
	for len(queues) > 0 {
		highest := queues[0].topCount
		for i := range queues {
			if queues[i].topCount > highest {
				highest = queues[i].topCount
			}
		}
		var tied uint32
		anyEmptied := false
		for i := range queues {
			if queues[i].topCount == highest {
				tied += queues[i].popTop(rank)
				anyEmptied = anyEmptied || queues[i].isEmpty()
			}
		}
		rank += tied
		if anyEmptied {
			queues = slices.DeleteFunc(queues, rankQueue.isEmpty)
		}
	}
}
