package search

import (
	"context"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/editgraph"
)

// editMoves is the graph of all lengths, in which a step may also add or remove a letter.
type editMoves struct {
	editgraph.Reader
	index *index.Index
	rules *filter
	// filters holds those of the lengths that the query has reached.
	filters [spelling.MaxLetters + 1]lengthFilter
	reached []int
}

func (m *editMoves) open(ctx context.Context, _ int, _ form, rules *filter) error {
	for _, length := range m.reached {
		m.filters[length] = lengthFilter{}
	}
	m.rules, m.reached = rules, m.reached[:0]
	m.Begin(ctx)
	return nil
}

func (m *editMoves) first(length int) node { return m.First(length) }

func (m *editMoves) locate(n node) (*index.Lexicon, index.ID) {
	length, id := m.Locate(n)
	return m.filterOf(length).words, id
}

func (m *editMoves) filterOf(length int) *lengthFilter {
	if m.filters[length].words == nil {
		m.reach(length)
	}
	return &m.filters[length]
}

func (m *editMoves) reach(length int) {
	words, _ := m.index.Lexicon(length) // loaded already, since one of its words was reached
	m.filters[length], m.reached = m.rules.forLength(length, words), append(m.reached, length)
}

func (m *editMoves) appendNear(nodes []node, word term) []node {
	for length := word.length - 1; length <= word.length+1; length++ {
		nodes = m.AppendNear(nodes, word.word, length)
	}
	return nodes
}

func (m *editMoves) partition(nodes []node, spared node) (kept int) {
	for i, n := range nodes {
		admitted := 1
		if length, id := m.Locate(n); length <= spelling.MaxLetters && n != spared {
			admitted = m.filterOf(length).admits(id)
		}
		nodes[i], nodes[kept] = nodes[kept], n
		kept += admitted
	}
	return kept
}

// joins knows nothing, since labelling the components would load every length.
func (*editMoves) joins([]node, node) (joined, known bool) { return false, false }
