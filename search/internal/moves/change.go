package moves

import (
	"context"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
)

// Under change moves a step changes one letter, so each length is a graph of its own.

func isOneChange(from, to string) bool {
	growth, isOne := spelling.OneEdit(from, to)
	return isOne && growth == 0
}

// differByOneLetter stops comparing at the second difference.
func differByOneLetter(a, b []rune) bool {
	if len(a) != len(b) {
		return false
	}
	differences := 0
	for i := range a {
		if a[i] == b[i] {
			continue
		}
		differences++
		if differences == 2 {
			return false
		}
	}
	return differences == 1
}

type changeNetwork struct{ index *index.Index }

func newChangeNetwork(ix *index.Index) Network { return changeNetwork{ix} }

func (n changeNetwork) MostWords() int {
	most := 0
	for _, length := range n.index.Info().Lengths {
		most = max(most, length.Words)
	}
	return most
}

func (n changeNetwork) NewGraph() Graph { return &changeGraph{index: n.index} }

func (n changeNetwork) Neighbors(word index.Term, visit func(index.Term)) error {
	return n.index.Near(word, word.Length, visit)
}

// A changeGraph is the graph of one length, with the index's own numbers.
type changeGraph struct {
	*index.Graph // nil for WordsOnly

	index  *index.Index
	length int
	detail Detail
	words  *index.Lexicon
	filter lengthFilter
}

func (g *changeGraph) Open(_ context.Context, length int, detail Detail, filter *Filter) error {
	words, err := g.index.Lexicon(length)
	if err != nil {
		return err
	}
	g.length = length
	g.detail = detail
	g.words = words
	g.filter = filter.forLength(length, words)
	switch detail {
	case WordsOnly:
		g.Graph = nil
	case HubLinks, FloodLinks:
		g.Graph, err = g.index.PatternGraph(length)
	case FastLinks:
		g.Graph, err = g.index.Graph(length)
	}
	return err
}

func (*changeGraph) Err() error { return nil }

func (g *changeGraph) Len() int { return g.words.Len() }

func (g *changeGraph) Nodes() int {
	if g.detail == WordsOnly {
		return g.Len()
	}
	return g.Graph.Nodes()
}

func (g *changeGraph) AppendEntries(nodes []Node, word index.Term) []Node {
	return g.words.NearForm(nodes, word.Form)
}

func (g *changeGraph) KeepAdmitted(nodes []Node, exempt Node) (kept int) {
	return g.filter.keepAdmitted(nodes, exempt)
}

// Component uses the index's labels, which are not worth making for one search.
func (g *changeGraph) Component(word Node) (first Node, known bool) {
	if g.detail != FastLinks {
		return 0, false
	}
	return g.Graph.Component(word), true
}

func (g *changeGraph) Lengths() []int { return []int{g.length} }

func (*changeGraph) FirstNode(int) Node { return 0 }

func (g *changeGraph) Term(word Node) index.Term { return g.words.Term(word) }

func (g *changeGraph) Word(word Node) string { return g.words.Word(word) }

func (g *changeGraph) Rank(word Node) int { return g.words.Rank(word) }

// snapshot spares a whole length the copy, since the index has it in flat arrays already.
func (n changeNetwork) snapshot(_ context.Context, length int) (Snapshot, error) {
	graph, err := n.index.Graph(length)
	if err != nil {
		return nil, err
	}
	return lengthSnapshot{Graph: graph, index: n.index, length: length}, nil
}
