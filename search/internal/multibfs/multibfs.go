// Package multibfs runs many breadth-first searches at once, one bit each. The
// method is known as multi-source BFS.
//
// Each node holds the set of sources that have reached it, and a step joins to
// that the sets of its neighbours. Only nodes that some source has come near,
// and not all have reached, are worked on, so sources that lie close together
// cost least.
package multibfs

import (
	"math"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/subgraph"
)

// A Search is for one goroutine. The zero value is ready for Start.
type Search struct {
	graph   *subgraph.Graph
	sources int
	steps   int
	// reach is each node's set, and next is where the words' new ones are made.
	reach, next []Set
	states      []state
	// activeWords and activeHubs are the nodes that are being worked on.
	activeWords, activeHubs []index.ID

	// Scratch space for update.
	sizes []uint16
	fresh []index.ID
}

type state struct {
	// totalSteps is the sum of the steps that the sources took to get here.
	totalSteps int64
	// reached counts those sources.
	reached   uint16
	activated bool
}

// Start begins again from at most [Width] sources. A hub stands for all its words.
func (s *Search) Start(graph *subgraph.Graph, sources []index.ID) {
	s.graph = graph
	s.sources = len(sources)
	s.steps = 0
	s.activeWords = s.activeWords[:0]
	s.activeHubs = s.activeHubs[:0]
	s.reach = zeroed(s.reach, graph.Nodes())
	s.next = zeroed(s.next, graph.Nodes())
	s.states = zeroed(s.states, graph.Nodes())
	s.sizes = zeroed(s.sizes, graph.Nodes())
	for bit, source := range sources {
		words := sources[bit : bit+1]
		if int(source) >= graph.Len() {
			words = graph.Links(source)
		}
		for _, word := range words {
			s.reach[word][bit/64] |= 1 << (bit % 64)
			s.states[word].reached++
			s.activate(word)
			s.activateLinks(word)
		}
	}
}

// zeroed returns so many zero values, in the memory of items if they fit.
func zeroed[T Set | state | uint16](items []T, size int) []T {
	if size > cap(items) {
		return make([]T, size)
	}
	clear(items[:size])
	return items[:size]
}

func (s *Search) activate(node index.ID) {
	if s.states[node].activated {
		return
	}
	s.states[node].activated = true
	if int(node) < s.graph.Len() {
		s.activeWords = append(s.activeWords, node)
	} else {
		s.activeHubs = append(s.activeHubs, node)
	}
}

func (s *Search) activateLinks(node index.ID) {
	for _, link := range s.graph.Links(node) {
		s.activate(link)
	}
}

// Expand takes one step from every source, and returns how many pairs of a source and a word it joins.
func (s *Search) Expand() (pairs int64) {
	s.steps++
	// Crossing a hub is free, so the hubs go first, and in place.
	s.update(&s.activeHubs, s.reach, s.next)
	pairs = s.update(&s.activeWords, s.next, s.reach)
	s.reach, s.next = s.next, s.reach
	return pairs
}

// update writes the new sets of the active nodes, and returns how many members those gained.
// A set that is complete leaves the active ones, and so goes into the other array too.
func (s *Search) update(active *[]index.ID, written, other []Set) (gained int64) {
	nodes := *active
	states := s.states
	sizes := s.sizes[:len(nodes)]
	starts, links := s.graph.Arrays()
	join(written, s.reach, starts, links, nodes, sizes)

	kept := 0
	fresh := s.fresh[:0]
	for i, node := range nodes {
		size := sizes[i]
		state := &states[node]
		if state.reached == 0 && size > 0 {
			fresh = append(fresh, node)
		}
		gain := int64(size - state.reached)
		state.reached = size
		state.totalSteps += gain * int64(s.steps)
		gained += gain
		if int(size) == s.sources {
			other[node] = written[node]
		} else {
			nodes[kept] = node
			kept++
		}
	}
	*active = nodes[:kept]
	s.fresh = fresh
	for _, node := range fresh {
		s.activateLinks(node)
	}
	return gained
}

// TotalSteps returns the sum of a word's distances from the sources that have reached it.
func (s *Search) TotalSteps(word index.ID) int64 { return s.states[word].totalSteps }

// IsReachedByAll reports whether every source has reached a word.
func (s *Search) IsReachedByAll(word index.ID) bool { return int(s.states[word].reached) == s.sources }

// ReachingAll returns the sources that have reached every one of the words.
func (s *Search) ReachingAll(words []index.ID) (sources Set) {
	for i := range sources {
		sources[i] = math.MaxUint64
	}
	for _, word := range words {
		for i, bits := range &s.reach[word] {
			sources[i] &= bits
		}
	}
	return sources
}
