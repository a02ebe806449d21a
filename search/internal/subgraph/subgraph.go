// Package subgraph copies some of a graph's words, and the steps among them,
// into flat arrays of their own.
package subgraph

import "github.com/wordladder/wordladder/index"

// A Source is numbered like [index.Graph]: words below Len, and then hubs.
type Source interface {
	Len() int
	Nodes() int
	Links(node index.ID) []index.ID
}

// A Graph is a Source too. Its links are all in range, which assembly may rely on.
type Graph struct {
	words int
	// origins has each node's number in the source.
	origins []index.ID
	starts  []uint32
	links   []index.ID
}

// Len returns the number of words.
func (g *Graph) Len() int { return g.words }

// Nodes returns the number of words and hubs.
func (g *Graph) Nodes() int { return len(g.origins) }

// Origin returns a node's number in the source.
func (g *Graph) Origin(node index.ID) index.ID { return g.origins[node] }

// Links returns the nodes next to a node. Do not change them.
func (g *Graph) Links(node index.ID) []index.ID { return g.links[g.starts[node]:g.starts[node+1]] }

// Arrays returns all the links, and where those of each node start.
func (g *Graph) Arrays() (starts []uint32, links []index.ID) { return g.starts, g.links }

// Gather appends the links of all the nodes to buffer.
func (g *Graph) Gather(buffer, nodes []index.ID) []index.ID {
	for _, node := range nodes {
		buffer = append(buffer, g.Links(node)...)
	}
	return buffer
}

// A hub of no more words than this costs more to cross than direct links between them do.
const smallHub = 4

// A Cutter makes subgraphs of one source, each in time for its own size.
type Cutter struct {
	source Source
	// numbers has 1 plus each node's number in the graph being made, or 0.
	numbers []index.ID
	scratch []index.ID
	graph   Graph
}

// NewCutter returns a Cutter for one goroutine.
func NewCutter(source Source) *Cutter {
	return &Cutter{source: source, numbers: make([]index.ID, source.Nodes())}
}

// Cut numbers the words in the order given. The result is valid until the next call.
func (c *Cutter) Cut(words []index.ID) *Graph {
	g := &c.graph
	g.words = len(words)
	g.origins = append(g.origins[:0], words...)
	g.starts = append(g.starts[:0], 0)
	g.links = g.links[:0]
	for i, word := range words {
		c.numbers[word] = index.ID(i + 1)
	}
	firstHub := index.ID(c.source.Len())
	for len(g.starts) <= len(g.origins) { // hubs are added as they are met
		origin := g.origins[len(g.starts)-1]
		c.scratch = append(c.scratch[:0], c.source.Links(origin)...) // the source may reuse its slice
		for _, link := range c.scratch {
			if link < firstHub || c.numbers[link] != 0 {
				c.linkTo(link)
			} else {
				c.meetHub(origin, link)
			}
		}
		g.starts = append(g.starts, uint32(len(g.links)))
	}
	for _, origin := range g.origins {
		c.numbers[origin] = 0
	}
	return g
}

// linkTo gives the node in hand a link to another, if that is in the subgraph.
func (c *Cutter) linkTo(origin index.ID) {
	if number := c.numbers[origin]; number != 0 {
		c.graph.links = append(c.graph.links, number-1)
	}
}

// meetHub adds a hub that has no number yet, or links a word to its members if they are few.
func (c *Cutter) meetHub(word, hub index.ID) {
	members := c.source.Links(hub)
	if len(members) > smallHub {
		c.graph.origins = append(c.graph.origins, hub)
		c.numbers[hub] = index.ID(len(c.graph.origins))
		c.linkTo(hub)
		return
	}
	for _, member := range members {
		if member != word {
			c.linkTo(member)
		}
	}
}
