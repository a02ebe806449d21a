package moves

import (
	"context"
	"slices"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/bfs"
	"github.com/wordladder/wordladder/search/internal/subgraph"
)

// A Snapshot is a whole graph in memory, with only the words that a filter
// admits. It is for measures that look at every word, and for one goroutine.
type Snapshot interface {
	bfs.Graph
	Links(node Node) []Node
	Term(word Node) index.Term
	// Component returns the first of all the words that a word can reach.
	Component(word Node) Node
	// Sparse returns the same words with as few links as may be.
	Sparse() (subgraph.Source, error)
}

// A snapshotter is a Network that can give an unfiltered Snapshot without a copy.
type snapshotter interface {
	snapshot(ctx context.Context, length int) (Snapshot, error)
}

// TakeSnapshot returns the graph that holds the words of one length.
func TakeSnapshot(ctx context.Context, ix *index.Index, network Network, length int, filter *Filter) (Snapshot, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if ready, ok := network.(snapshotter); ok && filter == nil {
		return ready.snapshot(ctx, length)
	}
	graph := network.NewGraph()
	if err := graph.Open(ctx, length, HubLinks, filter); err != nil {
		return nil, err
	}
	for _, length := range graph.Lengths() {
		if _, err := ix.Lexicon(length); err != nil {
			return nil, err
		}
	}
	words := make([]Node, graph.Len())
	for word := range words {
		words[word] = Node(word)
	}
	words = words[:graph.KeepAdmitted(words, NoNode)]
	copied := subgraph.NewCutter(graph).Cut(words)
	return &copiedSnapshot{Graph: copied, source: graph}, graph.Err()
}

// A lengthSnapshot is a whole length, as the index gives it.
type lengthSnapshot struct {
	*index.Graph
	index  *index.Index
	length int
}

func (s lengthSnapshot) Sparse() (subgraph.Source, error) { return s.index.PatternGraph(s.length) }

// A wholeSnapshot is an open Graph that has no filter, and nothing left to load.
type wholeSnapshot struct {
	Graph
	components []Node
}

func (s *wholeSnapshot) Sparse() (subgraph.Source, error) { return s.Graph, nil }

func (s *wholeSnapshot) Component(word Node) Node {
	if s.components == nil {
		s.components = labelComponents(s.Graph)
	}
	return s.components[word]
}

// A copiedSnapshot is any other.
type copiedSnapshot struct {
	*subgraph.Graph
	source     Graph
	components []Node
}

func (s *copiedSnapshot) Term(word Node) index.Term { return s.source.Term(s.Origin(word)) }

func (s *copiedSnapshot) Sparse() (subgraph.Source, error) { return s.Graph, nil }

func (s *copiedSnapshot) Component(word Node) Node {
	if s.components == nil {
		s.components = labelComponents(s.Graph)
	}
	return s.components[word]
}

// labelComponents returns, for each word, the first of all the words that it can reach.
func labelComponents(graph bfs.Graph) []Node {
	components := slices.Repeat([]Node{NoNode}, graph.Len())
	var search bfs.Search
	for first := range Node(graph.Len()) {
		if components[first] != NoNode {
			continue
		}
		for _, word := range search.Component(graph, first) {
			components[word] = first
		}
	}
	return components
}
