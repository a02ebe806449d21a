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

// A Filter is a Graph with nodes that a wave may not enter. Its Partition moves
// those to the end of nodes, keeps the others in order, and counts them.
type Filter interface {
	Partition(nodes []index.ID) (kept int)
}

// batch is how many nodes have their links gathered before those are sifted.
// Two plain loops beat one loop within another, whose exits are mispredicted.
const batch = 32

// A mark says which wave has reached a node, or is 0 for neither. It holds no
// distance, so one byte serves for a ladder of any length.
type mark = uint8

const (
	firstWave mark = 1 << iota
	secondWave
	// picked and the few marks after it are set by [Wave.PickLevel].
	picked
)

// A Wave spreads from a root. The zero value is ready for Start. It is for one
// goroutine, and the slices that it returns are valid until the next Start.
type Wave struct {
	graph    Graph
	filter   Filter // the graph, if it is one
	firstHub index.ID
	hasHubs  bool

	marks    []mark // shared with the opposite
	own      mark
	opposite *Wave
	met      bool // this wave has run into its opposite

	queue  []index.ID // the words reached, level by level
	hubs   []index.ID // the hubs crossed, by the level that they lead to
	levels []level
	buffer []index.ID
}

// A level is where its words start in the queue, and its hubs among the hubs.
type level struct{ words, hubs int }

// Start begins again from root, which may be one past the graph's last node.
func (w *Wave) Start(graph Graph, root index.ID) {
	w.unmark()
	words, nodes := graph.Len(), graph.Nodes()
	w.marks = slices.Grow(w.marks[:0], nodes+1)[:nodes+1]
	w.graph, w.firstHub, w.hasHubs = graph, index.ID(words), nodes > words
	w.filter, _ = graph.(Filter)
	w.begin(root, firstWave, nil)
}

// StartOpposite begins a second wave, from another root, to meet one that has
// just been started. The two share their marks, so a meeting costs no look-up.
// A Wave that has been an opposite must not be given to Start.
func (w *Wave) StartOpposite(opposite *Wave, root index.ID) {
	w.opposite = opposite
	opposite.graph, opposite.firstHub, opposite.hasHubs, opposite.marks = w.graph, w.firstHub, w.hasHubs, w.marks
	opposite.filter = w.filter
	opposite.begin(root, secondWave, w)
}

func (w *Wave) begin(root index.ID, own mark, opposite *Wave) {
	w.own, w.opposite, w.met = own, opposite, false
	w.queue, w.hubs, w.levels = append(w.queue[:0], root), w.hubs[:0], append(w.levels[:0], level{})
	w.marks[root] = own
}

// unmark wipes all the marks or only those that were set, whichever is quicker.
func (w *Wave) unmark() {
	const wipedPerStore = 64
	set := [4][]index.ID{w.queue, w.hubs}
	if w.opposite != nil {
		set[2], set[3] = w.opposite.queue, w.opposite.hubs
	}
	if (len(set[0])+len(set[2]))*wipedPerStore > len(w.marks) {
		clear(w.marks)
		return
	}
	for _, nodes := range set {
		w.setMarks(nodes, 0)
	}
}

func (w *Wave) setMarks(nodes []index.ID, m mark) {
	for _, node := range nodes {
		w.marks[node] = m
	}
}

// Depth returns the number of the newest level. The root is level 0.
func (w *Wave) Depth() int { return len(w.levels) - 1 }

// Frontier returns the words of the newest level.
func (w *Wave) Frontier() []index.ID { return w.queue[w.levels[w.Depth()].words:] }

// Level returns the words that are so many steps from the root.
func (w *Wave) Level(steps int) []index.ID {
	if steps == w.Depth() {
		return w.Frontier()
	}
	return w.queue[w.levels[steps].words:w.levels[steps+1].words]
}

// Reached returns the words of all the levels, nearest first.
func (w *Wave) Reached() []index.ID { return w.queue }

// Visited returns the number of words reached.
func (w *Wave) Visited() int { return len(w.queue) }

// Advance adds a level, and reports whether it meets the opposite. If it does,
// the level is cut short there, unless all the meeting places are wanted.
func (w *Wave) Advance(all bool) (met bool) {
	nodes := w.Frontier()
	w.levels = append(w.levels, level{len(w.queue), len(w.hubs)})
	for len(nodes) > 0 && (all || !w.met) {
		size := min(batch, len(nodes))
		w.Spread(nodes[:size])
		nodes = nodes[size:]
	}
	return w.met
}

// Spread adds to the newest level the words next to nodes that were not yet
// reached, and returns them.
func (w *Wave) Spread(nodes []index.ID) []index.ID {
	start := len(w.queue)
	w.visit(nodes)
	if w.hasHubs {
		w.crossHubs(start)
	}
	return w.queue[start:]
}

func (w *Wave) visit(nodes []index.ID) {
	w.buffer = w.graph.Gather(w.buffer[:0], nodes)
	start := len(w.queue)
	w.queue = slices.Grow(w.queue, len(w.buffer))
	count, found := sift(w.queue[start:start+len(w.buffer)], w.buffer, w.marks, w.own)
	// Only new nodes are put to the filter, which are about a third of the links.
	if fresh := w.queue[start : start+count]; w.filter != nil {
		count = w.filter.Partition(fresh)
		w.setMarks(fresh[count:], 0)
	}
	w.queue, w.met = w.queue[:start+count], w.met || found&^w.own != 0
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
		w.visit(w.hubs[crossed:])
	}
}
