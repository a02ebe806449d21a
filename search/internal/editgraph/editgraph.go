// Package editgraph joins all the lengths of an index into one graph, in which
// a step changes, adds or removes a letter.
//
// Nodes are numbered from the index's counts alone: the words of each length,
// and then the hubs of each. A length is loaded only when a search steps next
// to it. Its links are worked out a word at a time at first, and all at once
// into flat arrays when that has cost about as much.
package editgraph

import (
	"sync"
	"sync/atomic"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
)

const (
	// A segment is the words of one length, or its hubs. Those of hubs come second.
	hubSegments = spelling.MaxLetters + 1
	segments    = 2 * hubSegments

	blockBits = 8
)

// A Graph is safe for concurrent use. Each goroutine reads it through a [Reader] of its own.
type Graph struct {
	index *index.Index
	// firsts has the first node of each segment, and then the end of the last.
	firsts [segments + 1]index.ID
	// blocks has the segment in which each block of nodes starts.
	blocks []uint16

	flat    [segments]atomic.Pointer[lists] // nil for hubs, and for a length until it is flattened
	lengths [hubSegments + 1]lengthState
}

type lengthState struct {
	// lookUps counts the words whose links were worked out singly.
	lookUps    atomic.Int64
	flattening sync.Mutex
	// shorter links each word to those with a letter less. This length needs
	// them and so does the one below, so the first leaves them for the second.
	shorter atomic.Pointer[lists]
}

// New reads nothing of the index but its counts.
func New(ix *index.Index) *Graph {
	g := &Graph{index: ix}
	for _, l := range ix.Info().Lengths {
		g.firsts[l.Length+1] = index.ID(l.Words)
		g.firsts[hubSegments+l.Length+1] = index.ID(l.Patterns)
	}
	for segment := range segments {
		g.firsts[segment+1] += g.firsts[segment]
		for index.ID(len(g.blocks)<<blockBits) < g.firsts[segment+1] {
			g.blocks = append(g.blocks, uint16(segment))
		}
	}
	return g
}

// Len returns the number of words.
func (g *Graph) Len() int { return int(g.firsts[hubSegments]) }

// Nodes returns a number above that of every word and hub.
func (g *Graph) Nodes() int { return int(g.firsts[segments]) }

// FirstNode returns the node of the first word of a length.
func (g *Graph) FirstNode(length int) index.ID { return g.firsts[length] }

// Locate returns the length of a word, and its ID within that length. For a
// hub the length is more than any word's.
func (g *Graph) Locate(node index.ID) (length int, id index.ID) {
	segment := int(g.blocks[node>>blockBits])
	for node >= g.firsts[segment+1] {
		segment++
	}
	return segment, node - g.firsts[segment]
}

// stride is how many links are copied at a time, as in [index.Graph.Gather].
const stride = 16

// lists holds a list of nodes for each word of a length.
type lists struct {
	starts []uint32 // one more than there are words
	items  []index.ID
}

func (l *lists) at(id index.ID) []index.ID { return l.items[l.starts[id]:l.starts[id+1]] }

// shift turns the IDs of one length into nodes.
func shift(nodes []index.ID, by index.ID) {
	for i := range nodes {
		nodes[i] += by
	}
}

// appendChanged appends the links of a node within its own length, which are those of change moves.
func (g *Graph) appendChanged(links []index.ID, graph *index.Graph, length int, id index.ID) []index.ID {
	words := index.ID(graph.Len())
	for _, link := range graph.Links(id) {
		if link < words {
			links = append(links, g.firsts[length]+link)
		} else {
			links = append(links, g.firsts[hubSegments+length]+link-words)
		}
	}
	return links
}
