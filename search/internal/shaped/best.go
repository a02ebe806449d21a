package shaped

import (
	"cmp"
	"slices"
	"strings"
)

func compareWords(graph Graph, a, b node) int { return strings.Compare(graph.Word(a), graph.Word(b)) }

func compareCommonness(graph Graph, a, b node) int {
	if order := cmp.Compare(graph.Rank(a), graph.Rank(b)); order != 0 {
		return order
	}
	return compareWords(graph, a, b)
}

// A bestLadder is the best of those offered, which all have the same ends and the same length.
type bestLadder struct {
	graph Graph
	// leastRank is the best rank that any word of a ladder could have.
	leastRank int

	ladder []node
	// ranks is the sum for the words between its ends.
	ranks int
}

func (b *bestLadder) offer(ladder []node) {
	withoutTarget := ladder[:max(len(ladder)-1, 1)] // a ladder of one word keeps it
	if b.mayBeBeatenBy(withoutTarget) {
		b.ladder = slices.Clone(ladder)
		b.ranks = b.sumOfRanks(withoutTarget[1:])
	}
}

// mayBeBeatenBy reports whether a better ladder could begin with some words, which stop short of the target.
func (b *bestLadder) mayBeBeatenBy(beginning []node) bool {
	if b.ladder == nil {
		return true
	}
	wordsToCome := len(b.ladder) - 1 - len(beginning)
	leastRanks := b.sumOfRanks(beginning[1:]) + wordsToCome*b.leastRank
	if leastRanks != b.ranks {
		return leastRanks < b.ranks
	}
	byWord := func(x, y node) int { return compareWords(b.graph, x, y) }
	return slices.CompareFunc(beginning, b.ladder[:len(beginning)], byWord) <= 0
}

func (b *bestLadder) sumOfRanks(words []node) int {
	sum := 0
	for _, word := range words {
		sum += b.graph.Rank(word)
	}
	return sum
}
