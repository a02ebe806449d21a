package moves

import (
	"context"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/bitset"
)

// A Walker is a Network whose graph need not be loaded for one search.
type Walker interface {
	// Walk returns a graph that reads only what it is asked for, or nil if the length is better had whole.
	Walk(length int) Graph
}

func (n changeNetwork) Walk(length int) Graph {
	walk := n.index.Walk(length)
	if walk == nil {
		return nil
	}
	return &walkedGraph{Walk: walk}
}

// A walkedGraph is a changeGraph that has not been loaded.
type walkedGraph struct {
	*index.Walk
	length  int
	top     int
	avoided bitset.Set
}

func (g *walkedGraph) Open(_ context.Context, length int, _ Detail, filter *Filter) (err error) {
	g.length = length
	g.top = filter.Top()
	g.avoided, err = filter.avoidedOf(length)
	return err
}

func (g *walkedGraph) AppendEntries(nodes []Node, word index.Term) []Node { return g.Near(nodes, word) }

func (g *walkedGraph) KeepAdmitted(nodes []Node, exempt Node) (kept int) {
	for i, node := range nodes {
		isFree := int(node) >= g.Len() || node == exempt
		if isFree || !g.avoided.Has(node) && (g.top == anyRank || g.Rank(node) <= g.top) {
			nodes[i], nodes[kept] = nodes[kept], node
			kept++
		}
	}
	return kept
}

func (*walkedGraph) Component(Node) (first Node, known bool) { return 0, false }

func (g *walkedGraph) Lengths() []int { return []int{g.length} }

func (*walkedGraph) FirstNode(int) Node { return 0 }

func (g *walkedGraph) Word(word Node) string { return g.Term(word).Word }
