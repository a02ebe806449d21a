package search

import (
	"cmp"
	"context"
	"math"
	"slices"
)

// rarestCost is how many steps on the commonest words are worth one on the rarest.
const rarestCost = 4

// A cheapestSearch is Dijkstra's algorithm from both ends, with the cost on
// words and none on hubs. In place of a heap each side has a ring of buckets,
// each as wide as the cheapest step: no word of a bucket can offer a cheaper
// way to another, so they need no order, and the time is linear in the links.
type cheapestSearch struct {
	space *space
	// cheapestStep is the cost of a word of rank 1, in units that keep all costs whole.
	cheapestStep      int64
	forward, backward costWave
	// best is the cost of the cheapest ladder so far, and meetings are where such ladders were seen.
	best     int64
	meetings []node
	visited  int

	pending []node
	edges   []sortedEdge
}

// A costWave is one side of the search.
type costWave struct {
	// savings has, for each node, unreachable less the cost of the words before
	// it. So fresh memory needs no filling, and a larger number is a better way.
	savings []int64
	reached []node
	buckets [2 * rarestCost][]queued
	// done counts the buckets that have been emptied, and waiting the words in the others.
	done    int64
	waiting int
}

const (
	unreachable = math.MaxInt64 - 1
	// barred is the saving of a word that the filter drops. No way can beat it, so it is never met again.
	barred = math.MaxInt64
)

// A queued is a word, and the cost of reaching and landing on it.
type queued struct {
	node node
	cost int64
}

func (w *costWave) start(nodes int, root queued, bucket int64) {
	for _, n := range w.reached {
		w.savings[n] = 0
	}
	if len(w.savings) <= nodes {
		w.savings = make([]int64, nodes+1)
	}
	for i := range w.buckets {
		w.buckets[i] = w.buckets[i][:0]
	}
	w.savings[root.node], w.reached, w.done, w.waiting = unreachable, append(w.reached[:0], root.node), 0, 0
	w.queue(root, bucket)
}

func (w *costWave) bucket(number int64) *[]queued {
	return &w.buckets[uint64(number)%uint64(len(w.buckets))]
}

func (w *costWave) queue(word queued, number int64) {
	bucket := w.bucket(number)
	*bucket, w.waiting = append(*bucket, word), w.waiting+1
}

// costBefore returns the cost of the words on the way to a node.
func (w *costWave) costBefore(n node) (cost int64, reached bool) {
	saving := w.savings[n]
	return unreachable - saving, saving != 0 && saving != barred
}

// offer gives some nodes a way of the given cost. As in a wave's sift, nothing branches on which are new.
func (w *costWave) offer(nodes []node, cost int64) {
	count := len(w.reached)
	reached, savings := slices.Grow(w.reached, len(nodes))[:count+len(nodes)], w.savings
	for _, n := range nodes {
		old := savings[n]
		savings[n], reached[count] = max(old, unreachable-cost), n
		count += oneIf(old == 0)
	}
	w.reached = reached[:count]
}

// costOf runs from 1 to rarestCost cheapest steps.
func (c *cheapestSearch) costOf(n node) int64 {
	if n >= c.space.firstHub {
		return 0
	}
	return c.cheapestStep + (rarestCost-1)*int64(c.space.rank(n)-1)
}

// search goes on until the two sides have together gone further than the best
// ladder costs. Each cheapest ladder then holds a word that both have reached.
func (c *cheapestSearch) search(ctx context.Context, s *space, worstRank int) (found bool, err error) {
	c.space, c.cheapestStep, c.best, c.meetings, c.visited = s, int64(worstRank-1), unreachable, c.meetings[:0], 2
	c.forward.start(s.Nodes(), queued{s.source, 0}, 0)
	c.backward.start(s.Nodes(), queued{s.target, c.costOf(s.target)}, c.costOf(s.target)/c.cheapestStep)
	// The forward side moves first, because nothing links back to an unlisted start.
	near, far := &c.forward, &c.backward
	for near.waiting > 0 && far.waiting > 0 && (near.done+far.done)*c.cheapestStep <= c.best {
		if err := ctx.Err(); err != nil {
			return false, err
		}
		if c.advance(near, far); len(*far.bucket(far.done)) < len(*near.bucket(near.done)) {
			near, far = far, near
		}
	}
	return len(c.meetings) > 0, nil
}

// advance empties a side's next bucket. The nodes that this reaches can be reached no more cheaply.
func (c *cheapestSearch) advance(w, opposite *costWave) {
	bucket, start := w.bucket(w.done), len(w.reached)
	for _, word := range *bucket {
		w.offer(c.space.allLinks(word.node), word.cost)
	}
	*bucket, w.waiting, w.done = (*bucket)[:0], w.waiting-len(*bucket), w.done+1
	for _, n := range w.reached[start:] {
		if n >= c.space.firstHub {
			cost, _ := w.costBefore(n)
			w.offer(c.space.Links(n), cost)
		}
	}
	fresh := w.reached[start:]
	kept := c.space.Partition(fresh)
	for _, n := range fresh[kept:] {
		w.savings[n] = barred
	}
	for _, n := range fresh[:kept] {
		cost, _ := w.costBefore(n)
		cost += c.costOf(n)
		if rest, met := opposite.costBefore(n); met {
			c.meet(n, cost+rest)
		}
		if n < c.space.firstHub {
			w.queue(queued{n, cost}, cost/c.cheapestStep)
			c.visited++
		}
	}
}

func (c *cheapestSearch) meet(n node, cost int64) {
	if cost < c.best {
		c.best, c.meetings = cost, c.meetings[:0]
	}
	if cost == c.best {
		c.meetings = append(c.meetings, n)
	}
}

// A sortedEdge has a number that rises along every cheapest ladder.
type sortedEdge struct {
	from, to node
	order    int64
}

// trace fills the layers with all the cheapest ladders.
func (c *cheapestSearch) trace(l *layers) {
	for _, n := range c.meetings {
		l.add(n)
	}
	c.edges = c.edges[:0]
	c.traceSide(l, &c.forward, func(n, nearer node, before int64) { c.addEdge(nearer, n, before) })
	c.traceSide(l, &c.backward, func(n, nearer node, after int64) { c.addEdge(n, nearer, c.best-after) })
	slices.SortFunc(c.edges, func(a, b sortedEdge) int { return cmp.Compare(b.order, a.order) })
	for _, e := range c.edges {
		l.link(e.from, e.to)
	}
}

// addEdge takes the cost of a ladder up to and including from. That is the same on both sides of a hub.
func (c *cheapestSearch) addEdge(from, to node, cost int64) {
	c.edges = append(c.edges, sortedEdge{from, to, 2*cost + int64(oneIf(c.space.isHub(from)))})
}

// traceSide walks from the meetings to a side's root. It visits each link of a
// cheapest way there, with the cost of the words on the root's side of that link.
func (c *cheapestSearch) traceSide(l *layers, w *costWave, visit func(n, nearer node, cost int64)) {
	root := w.reached[0]
	for c.pending = append(c.pending[:0], c.meetings...); len(c.pending) > 0; {
		n := c.pending[len(c.pending)-1]
		c.pending = c.pending[:len(c.pending)-1]
		cost, _ := w.costBefore(n)
		if cost == 0 && n != root { // a first step, which needs no look at the graph
			visit(n, root, 0)
		}
		if cost == 0 {
			continue
		}
		for _, link := range c.space.Links(n) {
			if before, reached := w.costBefore(link); reached && before+c.costOf(link) == cost {
				visit(n, link, cost)
				if _, isNew := l.add(link); isNew {
					c.pending = append(c.pending, link)
				}
			}
		}
	}
}
