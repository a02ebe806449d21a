package search

import (
	"cmp"
	"slices"

	"github.com/wordladder/wordladder/search/internal/wave"
)

// layers is the graph of all the shortest ladders of one query, or of all the
// cheapest. Every path through it is such a ladder, so they can be compared and
// counted without being listed. Hubs stay nodes, which keeps it linear in size.
type layers struct {
	numbering
	// edges point towards the target, and those nearest to it come first. One
	// pass over them therefore finishes each node before it is needed.
	edges []edge

	meeting, current, next, hubs []node
	choices                      []choice
}

type edge struct{ from, to place }

// A choice is the best way on from a node: the next word, and the steps and the sum of ranks from there.
type choice struct {
	next  place
	steps int32
	ranks int64
}

// reset gives the source the first place.
func (l *layers) reset(source node) {
	l.clear()
	l.edges = l.edges[:0]
	l.add(source)
}

// traceWaves walks from where the two waves touch out to both ends.
func (l *layers) traceWaves(s *space, forward, backward *wave.Wave) {
	l.meeting = forward.Meeting(l.meeting[:0])
	l.traceToRoot(s, backward)
	slices.Reverse(l.edges)
	towardTarget := len(l.edges)
	l.traceToRoot(s, forward)
	for i, e := range l.edges[towardTarget:] {
		l.edges[towardTarget+i] = edge{e.to, e.from}
	}
}

// traceToRoot adds the edges that lead from the meeting to a wave's root.
func (l *layers) traceToRoot(s *space, w *wave.Wave) {
	l.current = append(l.current[:0], l.meeting...)
	for level := w.Depth(); level > 1; level-- {
		l.next, l.hubs = l.next[:0], l.hubs[:0]
		nearer := w.PickLevel(level - 1)
		l.stepBack(s, nearer, l.current)
		l.stepBack(s, nearer, l.hubs)
		l.current, l.next = l.next, l.current
	}
	// The last step needs no look at the graph, in which an unlisted start has no place.
	if w.Depth() > 0 {
		for _, n := range l.current {
			l.link(n, w.Level(0)[0])
		}
	}
}

func (l *layers) stepBack(s *space, nearer wave.Pick, nodes []node) {
	for _, n := range nodes {
		for _, link := range s.Links(n) {
			switch {
			case !nearer.Has(link) || !l.link(n, link):
			case s.isHub(link):
				l.hubs = append(l.hubs, link)
			default:
				l.next = append(l.next, link)
			}
		}
	}
}

// link adds an edge, and reports whether the node that it leads to is new.
func (l *layers) link(from, to node) bool {
	a, _ := l.add(from)
	b, isNew := l.add(to)
	l.edges = append(l.edges, edge{a, b})
	return isNew
}

// best returns the ladder with the fewest steps, then the lowest sum of ranks,
// and then the first in code-point order, in time linear in the layers.
func (l *layers) best(s *space) []string {
	l.choices = append(l.choices[:0], make([]choice, len(l.nodes))...)
	for _, e := range l.edges {
		offer := l.choices[e.to]
		if to := l.nodes[e.to]; !s.isHub(to) {
			offer = choice{e.to, offer.steps + 1, offer.ranks + int64(s.rank(to))}
		}
		best := &l.choices[e.from]
		order := cmp.Or(cmp.Compare(offer.steps, best.steps), cmp.Compare(offer.ranks, best.ranks))
		if best.steps == 0 || order < 0 || order == 0 && s.word(l.nodes[offer.next]) < s.word(l.nodes[best.next]) {
			*best = offer
		}
	}
	ladder := make([]string, l.choices[0].steps+1)
	at := place(0)
	for i := range ladder {
		ladder[i], at = s.word(l.nodes[at]), l.choices[at].next
	}
	return ladder
}
