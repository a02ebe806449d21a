package index

import "slices"

// A Graph is the words of one length and the steps between them, as flat
// arrays read from the pattern table. It is safe for concurrent use, and
// outlives its Index.
//
// A pattern appears in one of two ways. Either its words are linked to each
// other, or it is a hub: a node of its own that is linked to each of its words,
// and that a search crosses once, for free. Nodes below Len are words, and the
// rest are hubs.
type Graph struct {
	*Lexicon
	links      lists // with a stride of spare items at the end
	components func() []ID
}

// Nodes returns the number of words and hubs.
func (g *Graph) Nodes() int { return g.links.len() }

// Links returns the nodes next to a node. The slice is the graph's own: do not change it.
func (g *Graph) Links(node ID) []ID { return slices.Clip(g.links.at(int(node))) }

// Gather appends the links of all the nodes to buffer, repeats included. It
// may overwrite the buffer's spare capacity.
//
// It serves the rest of this module, and carries no promise.
func (g *Graph) Gather(buffer, nodes []ID) []ID {
	for {
		at := len(buffer)
		done, copied := gather(buffer[at:cap(buffer)], nodes, g.links.starts, g.links.items)
		buffer = buffer[:at+copied]
		nodes = nodes[done:]
		if len(nodes) == 0 {
			return buffer
		}
		buffer = slices.Grow(buffer, len(g.Links(nodes[0]))+stride)
	}
}

// Neighbors appends to ids the words one step from a word, in no set order.
func (g *Graph) Neighbors(ids []ID, word ID) []ID {
	for _, link := range g.Links(word) {
		if int(link) < g.Len() {
			ids = append(ids, link)
			continue
		}
		for _, member := range g.Links(link) {
			if member != word {
				ids = append(ids, member)
			}
		}
	}
	return ids
}

// Component returns the first of all the words that a word can reach. Two
// words have a ladder between them exactly if this is the same for both. The
// first call labels the whole graph.
func (g *Graph) Component(word ID) ID { return g.components()[word] }

// hubs returns the words of each hub.
func (g *Graph) hubs() *lists {
	return &lists{starts: g.links.starts[g.Len():], items: g.links.items}
}

// labelComponents returns, for each word, the lowest word of its connected
// component. It is union-find with path halving.
func labelComponents(words int, patterns *lists) []ID {
	parent := make([]ID, words)
	for word := range parent {
		parent[word] = ID(word)
	}
	find := func(word ID) ID {
		for parent[word] != word {
			parent[word] = parent[parent[word]]
			word = parent[word]
		}
		return word
	}
	for p := range patterns.len() {
		members := patterns.at(p)
		root := find(members[0])
		for _, word := range members[1:] {
			other := find(word)
			parent[max(root, other)] = min(root, other)
			root = min(root, other)
		}
	}
	// A parent is never above its child, so one pass flattens every path.
	for word := range parent {
		parent[word] = parent[parent[word]]
	}
	return parent
}
