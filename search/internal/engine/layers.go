package engine

import (
	"slices"

	"github.com/wordladder/wordladder/search/internal/bfs"
)

// layers is the graph of all the shortest ladders of one query, or of all the
// cheapest. Every path through it is such a ladder, so they can be compared and
// counted without being listed. Hubs stay nodes, which keeps it linear in size.
type layers struct {
	numbering
	// edges point towards the target, and those nearest to it come first. One
	// pass over them therefore finishes each node before it is needed.
	edges []edge

	// Scratch space.
	meeting, current, next, hubs, ladder []node
	choices                              []choice
}

type edge struct{ from, to Place }

// A choice is the best way on from a node: the next word, and the steps and the sum of ranks from there.
type choice struct {
	next  Place
	steps int32
	ranks int64
}

// reset empties the layers, and gives the source the first place.
func (l *layers) reset(source node) {
	l.clear()
	l.edges = l.edges[:0]
	l.add(source)
}

// traceFromMeeting walks from where two searches touch out to both ends.
func (l *layers) traceFromMeeting(s *space, forward, backward *bfs.Search) {
	l.meeting = forward.AppendMeeting(l.meeting[:0])
	l.traceToRoot(s, backward)
	slices.Reverse(l.edges)
	towardTarget := len(l.edges)
	l.traceToRoot(s, forward)
	for i, e := range l.edges[towardTarget:] {
		l.edges[towardTarget+i] = edge{from: e.to, to: e.from}
	}
}

// traceToRoot adds the edges that lead from the meeting to one side's root.
func (l *layers) traceToRoot(s *space, side *bfs.Search) {
	l.current = append(l.current[:0], l.meeting...)
	for level := side.Depth(); level > 1; level-- {
		l.next = l.next[:0]
		l.hubs = l.hubs[:0]
		nearer := side.PickLevel(level - 1)
		l.stepBack(s, nearer, l.current)
		l.stepBack(s, nearer, l.hubs)
		l.current, l.next = l.next, l.current
	}
	// The last step needs no look at the graph, in which an unlisted start has no place.
	if side.Depth() > 0 {
		root := side.Level(0)[0]
		for _, n := range l.current {
			l.link(n, root)
		}
	}
}

// stepBack links nodes to those of the level before, and queues the ones that are new.
func (l *layers) stepBack(s *space, nearer bfs.Pick, nodes []node) {
	for _, n := range nodes {
		for _, link := range s.Links(n) {
			if !nearer.Has(link) {
				continue
			}
			isNew := l.link(n, link)
			if !isNew {
				continue
			}
			if s.isHub(link) {
				l.hubs = append(l.hubs, link)
			} else {
				l.next = append(l.next, link)
			}
		}
	}
}

// link adds an edge, and reports whether the node that it leads to is new.
func (l *layers) link(from, to node) bool {
	fromPlace, _ := l.add(from)
	toPlace, isNew := l.add(to)
	l.edges = append(l.edges, edge{from: fromPlace, to: toPlace})
	return isNew
}

// best returns the ladder with the fewest steps, then the lowest sum of ranks,
// and then the first in code-point order, in time linear in the layers.
// It is valid until the layers are used again.
func (l *layers) best(s *space) []node {
	l.choices = append(l.choices[:0], make([]choice, len(l.nodes))...)
	for _, e := range l.edges {
		offer := l.choices[e.to]
		if to := l.nodes[e.to]; !s.isHub(to) {
			offer = choice{next: e.to, steps: offer.steps + 1, ranks: offer.ranks + int64(s.Rank(to))}
		}
		if l.isBetter(s, offer, l.choices[e.from]) {
			l.choices[e.from] = offer
		}
	}
	l.ladder = l.ladder[:0]
	at := Place(0)
	for range l.choices[0].steps + 1 {
		l.ladder = append(l.ladder, l.nodes[at])
		at = l.choices[at].next
	}
	return l.ladder
}

func (l *layers) isBetter(s *space, offer, old choice) bool {
	switch {
	case old.steps == 0: // there is none yet
		return true
	case offer.steps != old.steps:
		return offer.steps < old.steps
	case offer.ranks != old.ranks:
		return offer.ranks < old.ranks
	default:
		return s.word(l.nodes[offer.next]) < s.word(l.nodes[old.next])
	}
}
