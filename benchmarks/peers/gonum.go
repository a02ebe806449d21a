package main

import (
	"strings"

	"gonum.org/v1/gonum/graph/path"
	"gonum.org/v1/gonum/graph/simple"
)

// A gonumGraph is the word graph with its edges worked out beforehand.
type gonumGraph struct {
	graph *simple.UndirectedGraph
	nodes map[string]simple.Node
}

// newGonumGraph takes two words and a tab on each line.
func newGonumGraph(edges string) *gonumGraph {
	g := &gonumGraph{simple.NewUndirectedGraph(), map[string]simple.Node{}}
	for line := range strings.Lines(edges) {
		from, to, _ := strings.Cut(strings.TrimSpace(line), "\t")
		g.graph.SetEdge(simple.Edge{F: g.node(from), T: g.node(to)})
	}
	return g
}

func (g *gonumGraph) node(word string) simple.Node {
	if _, known := g.nodes[word]; !known {
		g.nodes[word] = simple.Node(len(g.nodes))
	}
	return g.nodes[word]
}

// steps uses gonum's only bidirectional search.
func (g *gonumGraph) steps(from, to string) int {
	_, weight := path.DijkstraFromTo(g.nodes[from], g.nodes[to], g.graph)
	return int(weight)
}
