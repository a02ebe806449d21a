package search

import (
	"context"
	"slices"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/wave"
)

// A node is a word or a hub of a moveGraph.
type node = index.ID

// A moveGraph is the dictionary as one kind of move joins it. Words are
// numbered first, and then hubs. It serves one query at a time, and its calls
// take many nodes at once wherever a search is hot.
type moveGraph interface {
	wave.Graph
	// Links returns the nodes next to one, valid until the next call.
	Links(n node) []node
	// Err reports a length that could not be loaded in mid-search.
	Err() error

	// open readies the graph for a query that starts at a word of so many letters.
	open(ctx context.Context, length int, f form, rules *filter) error
	// first returns the node of the first word of a length.
	first(length int) node
	// locate takes a word that a search has reached, so its length is loaded.
	locate(n node) (*index.Lexicon, index.ID)
	// appendNear appends the words one step from a word that is not listed.
	appendNear(nodes []node, word term) []node
	// partition is a [wave.Filter] that never bars the spared word.
	partition(nodes []node, spared node) (kept int)
	// joins reports whether any of some words can reach another, if that is known without a search.
	joins(words []node, other node) (joined, known bool)
}

// A form is how much of a length a search loads.
type form int

const (
	wordsOnly     form = iota
	hubGraph           // the quickest graph to load
	expandedGraph      // the quickest to search
)

// changeMoves is the graph of one length, with the index's own numbers.
type changeMoves struct {
	*index.Graph // nil for wordsOnly

	index  *index.Index
	form   form
	words  *index.Lexicon
	filter lengthFilter
}

func (m *changeMoves) open(_ context.Context, length int, f form, rules *filter) (err error) {
	if m.words, err = m.index.Lexicon(length); err != nil {
		return err
	}
	m.Graph, m.form, m.filter = nil, f, rules.forLength(length, m.words)
	switch f {
	case hubGraph:
		m.Graph, err = m.index.PatternGraph(length)
	case expandedGraph:
		m.Graph, err = m.index.Graph(length)
	}
	return err
}

func (m *changeMoves) Len() int { return m.words.Len() }

func (m *changeMoves) Nodes() int {
	if m.form == wordsOnly {
		return m.Len()
	}
	return m.Graph.Nodes()
}

func (*changeMoves) Err() error { return nil }

func (*changeMoves) first(int) node { return 0 }

func (m *changeMoves) locate(n node) (*index.Lexicon, index.ID) { return m.words, n }

func (m *changeMoves) appendNear(nodes []node, word term) []node {
	return m.words.Near(nodes, word.word)
}

func (m *changeMoves) partition(nodes []node, spared node) (kept int) {
	return m.filter.partition(nodes, spared)
}

// joins uses the component labels, which are not worth making for one search.
func (m *changeMoves) joins(words []node, other node) (joined, known bool) {
	if m.form != expandedGraph {
		return false, false
	}
	return slices.ContainsFunc(words, func(n node) bool { return m.Component(n) == m.Component(other) }), true
}
