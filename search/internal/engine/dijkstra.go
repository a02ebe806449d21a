package engine

import (
	"cmp"
	"context"
	"slices"

	"github.com/wordladder/wordladder/search/internal/branchless"
)

// A dijkstraSearch finds the cheapest ladders by Dijkstra's algorithm from both
// ends, with the cost on words and none on hubs. The time is linear in the links.
type dijkstraSearch struct {
	space *space
	// cheapestStep is the cost of a word of rank 1, in units that keep all costs whole.
	cheapestStep      int64
	forward, backward dijkstraSide
	// best is the cost of the cheapest ladder so far, and meetings are where such ladders were seen.
	best     int64
	meetings []node
	visited  int

	// Scratch space for trace.
	pending []node
	edges   []orderedEdge
}

// costOf returns the cost of landing on a node, which for a word is from 1 to rarestCost cheapest steps.
func (d *dijkstraSearch) costOf(n node) int64 {
	if n >= d.space.firstHub {
		return 0
	}
	return d.cheapestStep + (rarestCost-1)*int64(d.space.Rank(n)-1)
}

// search goes on until the two sides have together gone further than the best
// ladder costs. Each cheapest ladder then holds a word that both have reached.
func (d *dijkstraSearch) search(ctx context.Context, s *space, worstRank int) (found bool, err error) {
	d.space = s
	d.cheapestStep = int64(worstRank - 1)
	d.best = infiniteCost
	d.meetings = d.meetings[:0]
	d.visited = 2
	targetCost := d.costOf(s.target)
	d.forward.start(s.Nodes(), queuedWord{node: s.source, cost: 0}, 0)
	d.backward.start(s.Nodes(), queuedWord{node: s.target, cost: targetCost}, targetCost/d.cheapestStep)

	// The forward side moves first, because nothing links back to an unlisted start.
	near, far := &d.forward, &d.backward
	for near.waiting > 0 && far.waiting > 0 && (near.emptied+far.emptied)*d.cheapestStep <= d.best {
		if err := ctx.Err(); err != nil {
			return false, err
		}
		d.expand(near, far)
		if len(*far.nextBucket()) < len(*near.nextBucket()) {
			near, far = far, near
		}
	}
	return len(d.meetings) > 0, nil
}

// expand empties a side's next bucket. The nodes that this reaches can be reached no more cheaply.
func (d *dijkstraSearch) expand(side, opposite *dijkstraSide) {
	start := len(side.reached)
	for _, word := range side.takeBucket() {
		side.relax(d.space.linksOfAny(word.node), word.cost)
	}
	for _, n := range side.reached[start:] {
		if n >= d.space.firstHub {
			cost, _ := side.costBefore(n)
			side.relax(d.space.Links(n), cost)
		}
	}

	fresh := side.reached[start:]
	kept := d.space.Partition(fresh)
	for _, n := range fresh[kept:] {
		side.savings[n] = barred
	}
	for _, n := range fresh[:kept] {
		cost, _ := side.costBefore(n)
		cost += d.costOf(n)
		if rest, met := opposite.costBefore(n); met {
			d.meet(n, cost+rest)
		}
		if n < d.space.firstHub {
			side.queue(queuedWord{node: n, cost: cost}, cost/d.cheapestStep)
			d.visited++
		}
	}
}

func (d *dijkstraSearch) meet(n node, cost int64) {
	if cost < d.best {
		d.best = cost
		d.meetings = d.meetings[:0]
	}
	if cost == d.best {
		d.meetings = append(d.meetings, n)
	}
}

// An orderedEdge has a number that rises along every cheapest ladder.
type orderedEdge struct {
	from, to node
	order    int64
}

// trace fills the layers with all the cheapest ladders.
func (d *dijkstraSearch) trace(l *layers) {
	for _, n := range d.meetings {
		l.add(n)
	}
	d.edges = d.edges[:0]
	d.traceSide(l, &d.forward, func(n, nearer node, before int64) { d.addEdge(nearer, n, before) })
	d.traceSide(l, &d.backward, func(n, nearer node, after int64) { d.addEdge(n, nearer, d.best-after) })
	slices.SortFunc(d.edges, func(a, b orderedEdge) int { return cmp.Compare(b.order, a.order) })
	for _, e := range d.edges {
		l.link(e.from, e.to)
	}
}

// addEdge notes an edge, given the cost of a ladder up to and including from.
// That is the same on both sides of a hub, so the edge out of a hub counts a half more.
func (d *dijkstraSearch) addEdge(from, to node, cost int64) {
	order := 2*cost + int64(branchless.OneIf(d.space.isHub(from)))
	d.edges = append(d.edges, orderedEdge{from: from, to: to, order: order})
}

// traceSide walks from the meetings to a side's root. It visits each link of a
// cheapest way there, with the cost of the words on the root's side of that link.
func (d *dijkstraSearch) traceSide(l *layers, side *dijkstraSide, visit func(n, nearer node, cost int64)) {
	root := side.reached[0]
	d.pending = append(d.pending[:0], d.meetings...)
	for len(d.pending) > 0 {
		last := len(d.pending) - 1
		n := d.pending[last]
		d.pending = d.pending[:last]

		cost, _ := side.costBefore(n)
		if cost == 0 {
			if n != root { // a first step, which needs no look at the graph
				visit(n, root, 0)
			}
			continue
		}
		for _, link := range d.space.Links(n) {
			before, reached := side.costBefore(link)
			if !reached || before+d.costOf(link) != cost {
				continue
			}
			visit(n, link, cost)
			_, isNew := l.add(link)
			if isNew {
				d.pending = append(d.pending, link)
			}
		}
	}
}
