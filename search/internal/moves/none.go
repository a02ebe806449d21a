package moves

import (
	"context"

	"github.com/wordladder/wordladder/index"
)

// noMoves allows no step. It is what lies beneath anagram moves when they stand alone.
var noMoves = &Kind{
	Joins:      func(_, _ string) bool { return false },
	Adjacent:   func(_, _ []rune) bool { return false },
	NewNetwork: func(ix *index.Index) Network { return unlinkedNetwork{changeNetwork{ix}} },
}

type unlinkedNetwork struct{ words changeNetwork }

func (n unlinkedNetwork) MostWords() int { return n.words.MostWords() }

func (n unlinkedNetwork) NewGraph() Graph { return &unlinkedGraph{Graph: n.words.NewGraph()} }

func (unlinkedNetwork) Neighbors(index.Term, func(index.Term)) error { return nil }

// An unlinkedGraph is the words of one length, with no links.
type unlinkedGraph struct {
	Graph
	detail Detail
}

func (g *unlinkedGraph) Open(ctx context.Context, length int, detail Detail, filter *Filter) error {
	g.detail = detail
	return g.Graph.Open(ctx, length, WordsOnly, filter)
}

func (*unlinkedGraph) Gather(buffer, _ []Node) []Node { return buffer }

func (*unlinkedGraph) Links(Node) []Node { return nil }

func (*unlinkedGraph) AppendEntries(nodes []Node, _ index.Term) []Node { return nodes }

func (g *unlinkedGraph) Component(word Node) (first Node, known bool) {
	return word, g.detail == FastLinks
}
