// Package flood runs many breadth-first searches at once, one bit each.
//
// Each node holds the set of sources that have reached it, and a step joins to
// that the sets of its neighbours. Only nodes that some source has come near,
// and not all have reached, are worked on, so sources that lie close together
// cost least.
package flood

import (
	"math"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/subgraph"
)

// Width is the most sources of one flood.
const Width = 512

// A Set has a bit for each source.
type Set [Width / 64]uint64

// Has reports whether a source, counted from 0, is in the set.
func (s *Set) Has(source int) bool { return s[source/64]>>(source%64)&1 != 0 }

// A Flood is for one goroutine. The zero value is ready for Start.
type Flood struct {
	graph          *subgraph.Graph
	sources, steps int
	// reach is each node's set, and next is where the words' new ones are made.
	reach, next []Set
	states      []state
	// words and hubs are those being worked on.
	words, hubs []index.ID
	sizes       []uint16
	fresh       []index.ID
}

type state struct {
	// total is the sum of the steps that the sources took to get here.
	total   int64
	reached uint16
	begun   bool
}

// Start begins again from at most [Width] sources. A hub stands for all its words.
func (f *Flood) Start(graph *subgraph.Graph, sources []index.ID) {
	nodes := graph.Nodes()
	f.graph, f.sources, f.steps, f.words, f.hubs = graph, len(sources), 0, f.words[:0], f.hubs[:0]
	f.reach, f.next, f.states, f.sizes = zeroed(f.reach, nodes), zeroed(f.next, nodes), zeroed(f.states, nodes), zeroed(f.sizes, nodes)
	for bit, source := range sources {
		words := sources[bit : bit+1]
		if int(source) >= graph.Len() {
			words = graph.Links(source)
		}
		for _, word := range words {
			f.reach[word][bit/64] |= 1 << (bit % 64)
			f.states[word].reached++
			f.begin(word)
			f.beginAround(word)
		}
	}
}

func zeroed[T Set | state | uint16](items []T, size int) []T {
	if size > cap(items) {
		return make([]T, size)
	}
	clear(items[:size])
	return items[:size]
}

func (f *Flood) begin(node index.ID) {
	if f.states[node].begun {
		return
	}
	if f.states[node].begun = true; int(node) < f.graph.Len() {
		f.words = append(f.words, node)
	} else {
		f.hubs = append(f.hubs, node)
	}
}

func (f *Flood) beginAround(node index.ID) {
	for _, link := range f.graph.Links(node) {
		f.begin(link)
	}
}

// Advance takes one step from every source, and returns how many pairs of a source and a word it joins.
func (f *Flood) Advance() (pairs int64) {
	f.steps++
	// Crossing a hub is free, so the hubs go first, and in place.
	f.update(&f.hubs, f.reach, f.next)
	pairs = f.update(&f.words, f.next, f.reach)
	f.reach, f.next = f.next, f.reach
	return pairs
}

// update writes the new sets of some nodes. Those that are complete leave the list, and so go into both arrays.
func (f *Flood) update(list *[]index.ID, written, other []Set) (gained int64) {
	nodes, states, kept, fresh := *list, f.states, 0, f.fresh[:0]
	starts, links := f.graph.Arrays()
	sizes := f.sizes[:len(nodes)]
	join(written, f.reach, starts, links, nodes, sizes)
	for i, node := range nodes {
		size, s := sizes[i], &states[node]
		if s.reached == 0 && size > 0 {
			fresh = append(fresh, node)
		}
		gain := int64(size - s.reached)
		s.reached, s.total, gained = size, s.total+gain*int64(f.steps), gained+gain
		if int(size) == f.sources {
			other[node] = written[node]
		} else {
			nodes[kept] = node
			kept++
		}
	}
	*list, f.fresh = nodes[:kept], fresh
	for _, node := range fresh {
		f.beginAround(node)
	}
	return gained
}

// TotalSteps returns the sum of a word's distances from the sources that have reached it.
func (f *Flood) TotalSteps(word index.ID) int64 { return f.states[word].total }

// IsReachedByAll reports whether every source has reached a word.
func (f *Flood) IsReachedByAll(word index.ID) bool { return int(f.states[word].reached) == f.sources }

// ReachingAll returns the sources that have reached every one of the words.
func (f *Flood) ReachingAll(words []index.ID) (sources Set) {
	for i := range sources {
		sources[i] = math.MaxUint64
	}
	for _, word := range words {
		for i, bits := range &f.reach[word] {
			sources[i] &= bits
		}
	}
	return sources
}
