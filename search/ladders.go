package search

import (
	"iter"
	"math/big"
	"slices"
	"strings"
)

// Ladders holds all the shortest ladders between two words. Its Result is the
// one that [Solver.Solve] gives. It is safe for concurrent use.
type Ladders struct {
	Result
	words []string // for each node of the layers, with "" for a hub
	edges []edge
	next  [][]place
}

// copyLayers takes the layers out of a query's memory.
func (l *Ladders) copyLayers(from *layers, s *space) {
	l.words, l.next, l.edges = make([]string, len(from.nodes)), make([][]place, len(from.nodes)), slices.Clone(from.edges)
	for i, n := range from.nodes {
		if !s.isHub(n) {
			l.words[i] = s.word(n)
		}
	}
	for _, e := range l.edges {
		l.next[e.from] = append(l.next[e.from], e.to)
	}
}

func (l *Ladders) isEmpty() bool { return l == nil || len(l.words) == 0 }

// Count returns the number of ladders, without listing them.
func (l *Ladders) Count() *big.Int {
	if l.isEmpty() {
		return new(big.Int)
	}
	return new(big.Int).Set(&l.counts()[0])
}

// counts returns the number of ways on from each node.
func (l *Ladders) counts() []big.Int {
	counts := make([]big.Int, len(l.words))
	counts[slices.Index(l.words, l.To)].SetInt64(1)
	for _, e := range l.edges {
		counts[e.from].Add(&counts[e.from], &counts[e.to])
	}
	return counts
}

// All yields every ladder in code-point order, each in a slice of its own.
// Its memory does not grow with their number.
func (l *Ladders) All() iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		if l.isEmpty() {
			return
		}
		// untried holds, for each step of the ladder in hand, the words yet to be tried there.
		ladder, untried := make([]string, l.Steps+1), make([][]place, l.Steps+1)
		untried[0] = []place{0}
		for step := 0; step >= 0; {
			if len(untried[step]) == 0 {
				step--
				continue
			}
			at := untried[step][0]
			ladder[step], untried[step] = l.words[at], untried[step][1:]
			if step < l.Steps {
				step++
				untried[step] = l.successors(at)
			} else if !yield(slices.Clone(ladder)) {
				return
			}
		}
	}
}

// successors returns the words that can follow one, in code-point order.
func (l *Ladders) successors(at place) []place {
	words := make([]place, 0, len(l.next[at]))
	for _, next := range l.next[at] {
		if l.words[next] == "" {
			words = append(words, l.next[next]...)
		} else {
			words = append(words, next)
		}
	}
	l.sort(words)
	return words
}

func (l *Ladders) sort(words []place) {
	slices.SortFunc(words, func(a, b place) int { return strings.Compare(l.words[a], l.words[b]) })
}
