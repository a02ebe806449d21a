// Package bfs is breadth-first search, one level at a time, tuned for graphs
// with short neighbour lists. A Search that is used again allocates nothing.
package bfs

import (
	"slices"

	"github.com/wordladder/wordladder/index"
)

// A Graph is numbered like [index.Graph]: words below Len, and then hubs.
type Graph interface {
	Len() int
	Nodes() int
	// Gather appends the links of all the nodes to buffer.
	Gather(buffer, nodes []index.ID) []index.ID
}

// A Filter is a Graph with nodes that a search may not enter.
type Filter interface {
	// Partition moves those nodes to the end, keeps the others in order, and counts the others.
	Partition(nodes []index.ID) (kept int)
}

// nodesPerGather is how many nodes have their links gathered before those are sifted.
// Two plain loops beat one loop within another, whose exits are mispredicted.
const nodesPerGather = 32

// A Search spreads from a root. The zero value is ready for Start. It is for one
// goroutine, and the slices that it returns are valid until the next Start.
type Search struct {
	graph    Graph
	filter   Filter // the graph, if it is one
	firstHub index.ID
	hasHubs  bool

	marks    []mark // shared with the opposite
	own      mark
	opposite *Search
	met      bool // this search has run into its opposite

	queue  []index.ID // the words reached, level by level
	hubs   []index.ID // the hubs crossed, by the level that they lead to
	levels []level
	links  []index.ID // those gathered last
}

// A level is where its words start in the queue, and its hubs among the hubs.
type level struct{ words, hubs int }

// Start begins again from root, which may be one past the graph's last node.
func (s *Search) Start(graph Graph, root index.ID) {
	s.clearMarks()
	words := graph.Len()
	nodes := graph.Nodes()
	if cap(s.marks) <= nodes {
		s.marks = make([]mark, nodes+1) // which, unlike growing, touches no memory
	}
	s.marks = s.marks[:nodes+1]
	s.graph = graph
	s.filter, _ = graph.(Filter)
	s.firstHub = index.ID(words)
	s.hasHubs = nodes > words
	s.begin(root, forwardMark, nil)
}

// StartOpposite begins a second search, from another root, to meet one that has
// just been started. The two share their marks, so a meeting costs no look-up.
// A Search that has been an opposite must not be given to Start.
func (s *Search) StartOpposite(opposite *Search, root index.ID) {
	s.opposite = opposite
	opposite.graph = s.graph
	opposite.filter = s.filter
	opposite.firstHub = s.firstHub
	opposite.hasHubs = s.hasHubs
	opposite.marks = s.marks
	opposite.begin(root, backwardMark, s)
}

func (s *Search) begin(root index.ID, own mark, opposite *Search) {
	s.own = own
	s.opposite = opposite
	s.met = false
	s.queue = append(s.queue[:0], root)
	s.hubs = s.hubs[:0]
	s.levels = append(s.levels[:0], level{})
	s.marks[root] = own
}

// clearMarks wipes all the marks or only those that were set, whichever is quicker.
func (s *Search) clearMarks() {
	const wipedPerStore = 64
	visited := len(s.queue)
	if s.opposite != nil {
		visited += len(s.opposite.queue)
	}
	if visited*wipedPerStore > len(s.marks) {
		clear(s.marks)
		return
	}
	s.setMarks(s.queue, 0)
	s.setMarks(s.hubs, 0)
	if s.opposite != nil {
		s.setMarks(s.opposite.queue, 0)
		s.setMarks(s.opposite.hubs, 0)
	}
}

func (s *Search) setMarks(nodes []index.ID, m mark) {
	for _, node := range nodes {
		s.marks[node] = m
	}
}

// Depth returns the number of the newest level. The root is level 0.
func (s *Search) Depth() int { return len(s.levels) - 1 }

// Frontier returns the words of the newest level.
func (s *Search) Frontier() []index.ID { return s.queue[s.levels[s.Depth()].words:] }

// Level returns the words that are so many steps from the root.
func (s *Search) Level(steps int) []index.ID {
	if steps == s.Depth() {
		return s.Frontier()
	}
	return s.queue[s.levels[steps].words:s.levels[steps+1].words]
}

// Reached returns the words of all the levels, nearest first.
func (s *Search) Reached() []index.ID { return s.queue }

// Visited returns the number of words reached.
func (s *Search) Visited() int { return len(s.queue) }

// Expand adds a level, and reports whether it meets the opposite. If it does,
// the level is cut short there, unless the whole level is asked for.
func (s *Search) Expand(wholeLevel bool) (met bool) {
	nodes := s.Frontier()
	s.levels = append(s.levels, level{words: len(s.queue), hubs: len(s.hubs)})
	for len(nodes) > 0 && (wholeLevel || !s.met) {
		size := min(nodesPerGather, len(nodes))
		start := len(s.queue)
		s.visitLinks(nodes[:size])
		if s.hasHubs {
			s.crossHubs(start)
		}
		nodes = nodes[size:]
	}
	return s.met
}

// Component searches as far as it can from root, and returns the words reached, nearest first.
func (s *Search) Component(graph Graph, root index.ID) []index.ID {
	s.Start(graph, root)
	for len(s.Frontier()) > 0 {
		s.Expand(true)
	}
	return s.Reached()
}

// visitLinks queues the links of some nodes, less those that were reached before.
func (s *Search) visitLinks(nodes []index.ID) {
	s.links = s.graph.Gather(s.links[:0], nodes)
	start := len(s.queue)
	s.queue = slices.Grow(s.queue, len(s.links))
	count, found := sift(s.queue[start:start+len(s.links)], s.links, s.marks, s.own)
	if s.filter != nil {
		// Only new nodes are put to the filter, which are about a third of the links.
		fresh := s.queue[start : start+count]
		count = s.filter.Partition(fresh)
		s.setMarks(fresh[count:], 0)
	}
	s.queue = s.queue[:start+count]
	s.met = s.met || found&^s.own != 0
}

// crossHubs replaces the hubs that are queued from start on with their words.
func (s *Search) crossHubs(start int) {
	crossed := len(s.hubs)
	words := s.queue[:start]
	for _, node := range s.queue[start:] {
		if node < s.firstHub {
			words = append(words, node)
		} else {
			s.hubs = append(s.hubs, node)
		}
	}
	s.queue = words
	if len(s.hubs) > crossed {
		s.visitLinks(s.hubs[crossed:])
	}
}
