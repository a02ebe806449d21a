// Package wave is breadth-first search, one level at a time, tuned for graphs
// with short neighbour lists. A warm Wave allocates nothing.
package wave

import (
	"slices"

	"github.com/wordladder/wordladder/index"
)

// A Graph is numbered like [index.Graph]: words below Len, and then hubs.
type Graph interface {
	Len() int
	Nodes() int
	Gather(buffer, nodes []index.ID) []index.ID
}

// batch is how many nodes have their links gathered before those are sifted.
// Two plain loops beat one loop within another, whose exits are mispredicted.
const batch = 32

// A Wave spreads from a root. The zero value is ready for Start. It is for one
// goroutine, and the slices that it returns are valid until the next Start.
type Wave struct {
	graph    Graph
	firstHub index.ID
	hasHubs  bool

	// marks has 0 for a node not reached, and otherwise the stamp of its level.
	marks  []uint8
	queue  []index.ID // the words reached, level by level
	levels []int      // where each level starts in queue
	hubs   []index.ID // the hubs crossed
	buffer []index.ID
}

// stamp is odd, and tells a level from the one before and the one after. That
// is enough, since neighbours are never further apart, and so it fits a byte
// however long the ladder.
func stamp(level int) uint8 { return uint8(level%4)<<1 | 1 }

// Start begins again from root, which may be one past the graph's last node.
func (w *Wave) Start(graph Graph, root index.ID) {
	for _, node := range w.queue {
		w.marks[node] = 0
	}
	for _, node := range w.hubs {
		w.marks[node] = 0
	}
	words, nodes := graph.Len(), graph.Nodes()
	if len(w.marks) <= nodes {
		w.marks = make([]uint8, nodes+1)
	}
	w.graph, w.firstHub, w.hasHubs = graph, index.ID(words), nodes > words
	w.queue, w.levels, w.hubs = append(w.queue[:0], root), append(w.levels[:0], 0), w.hubs[:0]
	w.marks[root] = stamp(0)
}

// Depth returns the number of the newest level. The root is level 0.
func (w *Wave) Depth() int { return len(w.levels) - 1 }

// Frontier returns the words of the newest level.
func (w *Wave) Frontier() []index.ID { return w.queue[w.levels[w.Depth()]:] }

// Level returns the words that are so many steps from the root.
func (w *Wave) Level(level int) []index.ID {
	if level == w.Depth() {
		return w.Frontier()
	}
	return w.queue[w.levels[level]:w.levels[level+1]]
}

// Visited returns the number of words reached.
func (w *Wave) Visited() int { return len(w.queue) }

// Has reports whether a node has been reached.
func (w *Wave) Has(node index.ID) bool { return w.marks[node] != 0 }

// Leads reports whether a node that is linked to a word of the given level
// leads from there one step back towards the root.
func (w *Wave) Leads(node index.ID, level int) bool {
	if node < w.firstHub {
		level-- // a hub bears the stamp of the level that it opens
	}
	return w.marks[node] == stamp(level)
}

// Advance adds a level, and reports whether it has any words.
func (w *Wave) Advance() bool {
	for nodes := range slices.Chunk(w.beginLevel(), batch) {
		w.Spread(nodes)
	}
	return len(w.Frontier()) > 0
}

// AdvanceTo adds a level, and reports whether it touches the other wave. If
// it does, the level is cut short: it has one word of the other wave or, if
// all is set, every such word.
func (w *Wave) AdvanceTo(other *Wave, all bool) (met bool) {
	for nodes := range slices.Chunk(w.beginLevel(), batch) {
		if met = slices.ContainsFunc(w.Spread(nodes), other.Has) || met; met && !all {
			break
		}
	}
	return met
}

func (w *Wave) beginLevel() (previous []index.ID) {
	previous = w.Frontier()
	w.levels = append(w.levels, len(w.queue))
	return previous
}

// Spread adds to the newest level the words next to nodes that were not yet
// reached, and returns them.
func (w *Wave) Spread(nodes []index.ID) []index.ID {
	start := len(w.queue)
	w.sift(nodes)
	if w.hasHubs {
		w.crossHubs(start)
	}
	return w.queue[start:]
}

// sift queues and marks the unmarked links of nodes.
func (w *Wave) sift(nodes []index.ID) {
	w.buffer = w.graph.Gather(w.buffer[:0], nodes)
	marks, start := w.marks, len(w.queue)
	w.queue = slices.Grow(w.queue, len(w.buffer))
	fresh := w.queue[start : start+len(w.buffer)]
	// Whether a node is new cannot be predicted, so nothing branches on it:
	// each is written to the queue, which grows only past the new ones.
	count := 0
	for _, node := range w.buffer {
		mark := marks[node]
		marks[node] = mark | 1
		fresh[count] = node
		count += int(^mark & 1)
	}
	level := stamp(w.Depth())
	for _, node := range fresh[:count] {
		marks[node] = level
	}
	w.queue = w.queue[:start+count]
}

// crossHubs replaces the hubs that are queued from start on with their words.
func (w *Wave) crossHubs(start int) {
	crossed, words := len(w.hubs), w.queue[:start]
	for _, node := range w.queue[start:] {
		if node < w.firstHub {
			words = append(words, node)
		} else {
			w.hubs = append(w.hubs, node)
		}
	}
	if w.queue = words; len(w.hubs) > crossed {
		w.sift(w.hubs[crossed:])
	}
}
