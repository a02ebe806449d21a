package search

import (
	"slices"

	"github.com/wordladder/wordladder/search/internal/wave"
)

// layers is the graph of all the shortest ladders of one query. Every path
// through it is such a ladder, so they can be compared and counted without
// being listed. Hubs stay nodes, which keeps it linear in size.
type layers struct {
	nodes []node // the source is first
	// edges point towards the target, and those nearest to it come first. One
	// pass over them therefore finishes each node before it is needed.
	edges []edge
	// places has, for each node of the space, 1 plus its place in nodes, or 0.
	places []place

	meeting, current, next, hubs []node
	choices                      []choice
}

// A place is a position in layers.nodes.
type place int32

type edge struct{ from, to place }

// A choice is the best way on from a node: the next word, and the sum of ranks from there.
type choice struct {
	next  place
	ranks int64
}

func (l *layers) reset(s *space) {
	for _, n := range l.nodes {
		l.places[n] = 0
	}
	if len(l.places) <= s.Nodes() {
		l.places = make([]place, s.Nodes()+1)
	}
	l.nodes, l.edges = l.nodes[:0], l.edges[:0]
	l.add(s.source)
}

func (l *layers) add(n node) place {
	if l.places[n] == 0 {
		l.nodes = append(l.nodes, n)
		l.places[n] = place(len(l.nodes))
	}
	return l.places[n] - 1
}

// traceWaves walks from where the two waves touch out to both ends.
func (q *query) traceWaves() {
	l := &q.layers
	l.meeting = q.forward.Meeting(l.meeting[:0])
	q.traceToRoot(&q.backward)
	slices.Reverse(l.edges)
	backward := len(l.edges)
	q.traceToRoot(&q.forward)
	for i, e := range l.edges[backward:] {
		l.edges[backward+i] = edge{e.to, e.from}
	}
}

// traceToRoot adds the edges that lead from the meeting to a wave's root.
func (q *query) traceToRoot(w *wave.Wave) {
	l := &q.layers
	l.current = append(l.current[:0], l.meeting...)
	for level := w.Depth(); level > 1; level-- {
		l.next, l.hubs = l.next[:0], l.hubs[:0]
		nearer := w.PickLevel(level - 1)
		q.stepBack(nearer, l.current)
		q.stepBack(nearer, l.hubs)
		l.current, l.next = l.next, l.current
	}
	// The last step needs no look at the graph, in which an unlisted start has no place.
	if w.Depth() > 0 {
		root := l.add(w.Level(0)[0])
		for _, n := range l.current {
			l.edges = append(l.edges, edge{l.add(n), root})
		}
	}
}

func (q *query) stepBack(nearer wave.Pick, nodes []node) {
	l := &q.layers
	for i, n := range nodes {
		from := l.add(n)
		q.links = q.Gather(q.links[:0], nodes[i:i+1])
		for _, link := range q.links {
			if !nearer.Has(link) {
				continue
			}
			switch {
			case l.places[link] != 0:
			case q.isHub(link):
				l.hubs = append(l.hubs, link)
			default:
				l.next = append(l.next, link)
			}
			l.edges = append(l.edges, edge{from, l.add(link)})
		}
	}
}

// commonest returns the ladder with the lowest sum of ranks, and of those the
// first in code-point order, in time linear in the layers.
func (l *layers) commonest(s *space, steps int) []string {
	l.choices = append(l.choices[:0], make([]choice, len(l.nodes))...)
	for _, e := range l.edges {
		offer := l.choices[e.to]
		if to := l.nodes[e.to]; !s.isHub(to) {
			_, rank := s.entry(to)
			offer = choice{e.to, offer.ranks + int64(rank)}
		}
		best := &l.choices[e.from]
		if best.ranks == 0 || offer.ranks < best.ranks ||
			offer.ranks == best.ranks && s.word(l.nodes[offer.next]) < s.word(l.nodes[best.next]) {
			*best = offer
		}
	}
	ladder := make([]string, steps+1)
	at := place(0)
	for i := range ladder {
		ladder[i], at = s.word(l.nodes[at]), l.choices[at].next
	}
	return ladder
}
