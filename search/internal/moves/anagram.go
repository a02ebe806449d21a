package moves

import (
	"context"
	"slices"
	"sync"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/anagrams"
)

// An anagram move rearranges all the letters. It is added to another kind of move, whose
// graph gains a hub for each group of anagrams. The groups of a length are found on first
// use, from its words alone, so they need nothing of the index file.

// withAnagrams returns the kind that allows all that another does, and anagrams too.
func withAnagrams(base *Kind, name string) *Kind {
	return &Kind{
		Name:       name,
		Reach:      base.Reach,
		Rearranges: true,
		Joins:      func(from, to string) bool { return base.Joins(from, to) || anagrams.Are(from, to) },
		Adjacent:   func(a, b []rune) bool { return base.Adjacent(a, b) || areRearranged(a, b) },
		NewNetwork: func(ix *index.Index) Network {
			return &anagramNetwork{Network: base.NewNetwork(ix), index: ix}
		},
	}
}

func areRearranged(a, b []rune) bool {
	if len(a) != len(b) || sumOf(a) != sumOf(b) || slices.Equal(a, b) {
		return false
	}
	return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}

func sumOf(letters []rune) (sum rune) {
	for _, letter := range letters {
		sum += letter
	}
	return sum
}

type anagramNetwork struct {
	Network
	index    *index.Index
	byLength [spelling.MaxLetters + 1]anagramsOfLength
}

type anagramsOfLength struct {
	grouping, labelling sync.Once
	table               *anagrams.Table
	components          []Node
}

// tableOf returns the anagrams of a length that has been loaded.
func (n *anagramNetwork) tableOf(length int) *anagrams.Table {
	ofLength := &n.byLength[length]
	ofLength.grouping.Do(func() {
		words, _ := n.index.Lexicon(length) // loaded already
		ofLength.table = anagrams.New(words)
	})
	return ofLength.table
}

func (n *anagramNetwork) NewGraph() Graph {
	return &anagramGraph{Graph: n.Network.NewGraph(), network: n}
}

func (n *anagramNetwork) Neighbors(word index.Term, visit func(index.Term)) error {
	words, err := n.index.Lexicon(word.Length)
	if err != nil {
		return err
	}
	for _, id := range n.tableOf(word.Length).Of(word.Form) {
		visit(words.Term(id))
	}
	return n.Network.Neighbors(word, visit)
}

// An anagramGraph numbers its hubs after all the nodes of the graph beneath. It cannot know how
// many a length has until that is loaded, so it leaves room for one to every two words.
type anagramGraph struct {
	Graph
	network *anagramNetwork
	// parts has one for each length, in the order of their nodes.
	parts                  []anagramPart
	words, firstOwn, nodes Node

	// Scratch space.
	beneath, wordLinks, hubLinks []Node
}

type anagramPart struct {
	length              int
	firstWord, firstHub Node
	table               *anagrams.Table // nil until it is needed
}

func (g *anagramGraph) Open(ctx context.Context, length int, detail Detail, filter *Filter) error {
	if err := g.Graph.Open(ctx, length, detail, filter); err != nil {
		return err
	}
	g.words = Node(g.Len())
	g.firstOwn = Node(g.Graph.Nodes())
	g.nodes = g.firstOwn + g.words/2
	g.parts = g.parts[:0]
	for _, length := range g.Lengths() {
		first := g.FirstNode(length)
		g.parts = append(g.parts, anagramPart{length: length, firstWord: first, firstHub: g.firstOwn + first/2})
	}
	return nil
}

func (g *anagramGraph) Nodes() int { return int(g.nodes) }

// partOf returns the part that holds a word or one of the graph's own hubs.
func (g *anagramGraph) partOf(node Node) *anagramPart {
	part := &g.parts[0]
	for i := 1; i < len(g.parts); i++ {
		next := &g.parts[i]
		if node < next.firstWord || g.firstOwn <= node && node < next.firstHub {
			break
		}
		part = next
	}
	if part.table == nil {
		part.table = g.network.tableOf(part.length)
	}
	return part
}

// appendHub appends the hub of a word's anagrams, if it has any.
func (g *anagramGraph) appendHub(links []Node, word Node) []Node {
	part := g.partOf(word)
	group, hasOne := part.table.GroupOf(word - part.firstWord)
	if !hasOne {
		return links
	}
	return append(links, part.firstHub+Node(group))
}

func (g *anagramGraph) appendMembers(links []Node, hub Node) []Node {
	part := g.partOf(hub)
	for _, id := range part.table.Members(uint32(hub - part.firstHub)) {
		links = append(links, part.firstWord+id)
	}
	return links
}

func (g *anagramGraph) Gather(buffer, nodes []Node) []Node {
	g.beneath = g.beneath[:0]
	for _, node := range nodes {
		if node >= g.firstOwn {
			buffer = g.appendMembers(buffer, node)
			continue
		}
		g.beneath = append(g.beneath, node)
		if node < g.words {
			buffer = g.appendHub(buffer, node)
		}
	}
	if len(g.beneath) == 0 {
		return buffer
	}
	return g.Graph.Gather(buffer, g.beneath)
}

// Links keeps a word's links valid while those of its hubs are read.
func (g *anagramGraph) Links(node Node) []Node {
	switch {
	case node < g.words:
		g.wordLinks = append(g.wordLinks[:0], g.Graph.Links(node)...)
		g.wordLinks = g.appendHub(g.wordLinks, node)
		return g.wordLinks
	case node >= g.firstOwn:
		g.hubLinks = g.appendMembers(g.hubLinks[:0], node)
		return g.hubLinks
	default:
		return g.Graph.Links(node)
	}
}

func (g *anagramGraph) AppendEntries(nodes []Node, word index.Term) []Node {
	for _, id := range g.network.tableOf(word.Length).Of(word.Form) {
		nodes = append(nodes, g.FirstNode(word.Length)+id)
	}
	return g.Graph.AppendEntries(nodes, word)
}

// Component labels the graph wherever the one beneath has labels, which is only for a single length.
func (g *anagramGraph) Component(word Node) (first Node, known bool) {
	if _, known := g.Graph.Component(word); !known {
		return 0, false
	}
	ofLength := &g.network.byLength[g.parts[0].length]
	ofLength.labelling.Do(func() { ofLength.components = labelComponents(g) })
	return ofLength.components[word], true
}
