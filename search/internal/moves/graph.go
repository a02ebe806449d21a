package moves

import (
	"context"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/bfs"
	"github.com/wordladder/wordladder/search/internal/bitset"
)

// A Network is a dictionary as one kind of move joins it. It holds what all
// searches can share, and is safe for concurrent use.
type Network interface {
	// MostWords returns how many words the largest of its graphs has.
	MostWords() int
	// NewGraph returns a view for one goroutine, which has yet to be opened.
	NewGraph() Graph
	// Neighbors calls visit for each word that is one step from a word, which
	// need not be listed. It reads no pattern.
	Neighbors(word index.Term, visit func(index.Term)) error
}

// A Graph is one search's view of a Network. Wherever a search is hot, its
// calls take many nodes at once.
type Graph interface {
	// Open readies the graph for a search that starts at a word of so many letters.
	Open(ctx context.Context, length int, detail Detail, filter *Filter) error
	// Err reports a length that could not be loaded since Open.
	Err() error

	bfs.Graph
	// Links returns the nodes next to one, valid until the next call.
	Links(node Node) []Node
	// AppendEntries appends the nodes by which a word that is not listed would enter the graph.
	AppendEntries(nodes []Node, word index.Term) []Node
	// KeepAdmitted moves the nodes that the filter bars to the end, keeps the
	// others in order, and counts the others. The exempt node is never barred.
	KeepAdmitted(nodes []Node, exempt Node) (kept int)
	// Component returns the first of all the words that a word can reach but for
	// the filter, if that is known without a search.
	Component(word Node) (first Node, known bool)

	// Lengths returns the lengths whose words are in the graph.
	Lengths() []int
	// FirstNode returns the node of the first word of one of those lengths.
	FirstNode(length int) Node
	// Term, Word and Rank are those of a word that a search has reached, or whose length is loaded.
	Term(word Node) index.Term
	Word(word Node) string
	Rank(word Node) int
}

// A Detail says how much of a length a Graph loads.
type Detail int

// The details, cheapest first.
const (
	WordsOnly  Detail = iota // no links
	HubLinks                 // the links that are quickest to load
	FloodLinks               // the same, for a search that goes as far as it can
	FastLinks                // the links that are quickest to search, and the components
)

// NodeOf returns the node of a listed word of the graph.
func NodeOf(graph Graph, word index.Term) Node { return graph.FirstNode(word.Length) + word.ID }

// NodesOf returns the nodes of a set's words in an open graph.
func NodesOf(graph Graph, set *WordSet) (bitset.Set, error) {
	if set == nil {
		return nil, nil
	}
	nodes := bitset.New(graph.Nodes())
	for _, length := range graph.Lengths() {
		if set.byLength[length] == nil {
			continue
		}
		words, err := set.index.Lexicon(length)
		if err != nil {
			return nil, err
		}
		ids, err := set.ofLength(length)
		if err != nil {
			return nil, err
		}
		first := graph.FirstNode(length)
		for id := range index.ID(words.Len()) {
			if ids.Has(id) {
				nodes.Add(first + id)
			}
		}
	}
	return nodes, nil
}

// Linked is any graph that is numbered like a [Graph].
type Linked interface {
	Len() int
	Links(node Node) []Node
}

// Degree returns the number of words that are one step from a word.
func Degree(graph Linked, word Node) int {
	firstHub := Node(graph.Len())
	degree := 0
	for _, link := range graph.Links(word) {
		if link < firstHub {
			degree++
		} else {
			degree += len(graph.Links(link)) - 1
		}
	}
	return degree
}
