package main

import (
	"strings"

	"gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/graph/traverse"
)

// A gonumGraph is the word graph with its edges worked out beforehand.
type gonumGraph struct {
	graph  *simple.UndirectedGraph
	nodes  map[string]simple.Node
	search traverse.BreadthFirst
}

// newGonumGraph returns the graph of some edges: a line each, of two words separated by a tab.
func newGonumGraph(edges string) *gonumGraph {
	g := &gonumGraph{graph: simple.NewUndirectedGraph(), nodes: map[string]simple.Node{}}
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

// steps returns the distance between two words, by a breadth-first search that
// stops at the target. gonum has no bidirectional search.
func (g *gonumGraph) steps(from, to string) (steps int) {
	target := g.nodes[to].ID()
	g.search.Reset()
	g.search.Walk(g.graph, g.nodes[from], func(node graph.Node, depth int) bool {
		steps = depth
		return node.ID() == target
	})
	return steps
}
