package index

import "slices"

// A Graph is the words of one length and the steps between them, as flat
// arrays derived from the pattern table. It is safe for concurrent use, and
// outlives its Index.
//
// The words of a small pattern are linked to each other. A large pattern, as
// Chinese and Korean have, would need too many links, so it becomes a hub: a
// node of its own that is linked to each of its words, and that a search
// crosses once, for free. Nodes below Len are words, and the rest are hubs.
type Graph struct {
	*Lexicon
	links      lists
	components []ID
}

const (
	// largestClique is the most words in a pattern that is not a hub.
	largestClique = 64
	// linkBudget is how many links are fine for any graph. Past it, smaller
	// patterns become hubs, so that memory stays linear in the index's size.
	linkBudget = 32 << 20
	// stride is how many links Gather copies at a time.
	stride = 16
)

// Nodes returns the number of words and hubs.
func (g *Graph) Nodes() int { return g.links.len() }

// Links returns the nodes next to a node. The slice is the graph's own: do not change it.
func (g *Graph) Links(node ID) []ID { return slices.Clip(g.links.at(int(node))) }

// Gather appends the links of all the nodes to buffer, repeats included. It
// may overwrite the buffer's spare capacity.
func (g *Graph) Gather(buffer, nodes []ID) []ID {
	starts, items := g.links.starts, g.links.items
	at, total := len(buffer), 0
	for _, node := range nodes {
		total += int(starts[node+1] - starts[node])
	}
	buffer = slices.Grow(buffer, total+stride)[:at+total+stride]
	for _, node := range nodes {
		from, to := int(starts[node]), int(starts[node+1])
		end := at + to - from
		// Most words have few links, and a loop of that length would end at a
		// mispredicted branch. Copying a whole stride regardless is faster.
		for {
			chunk := [stride]ID(items[from : from+stride])
			*(*[stride]ID)(buffer[at : at+stride]) = chunk
			if from, at = from+stride, at+stride; from >= to {
				break
			}
		}
		at = end
	}
	return buffer[:at]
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

// Degree returns the number of words one step from a word.
func (g *Graph) Degree(word ID) int {
	degree := 0
	for _, link := range g.Links(word) {
		if int(link) < g.Len() {
			degree++
		} else {
			degree += len(g.Links(link)) - 1
		}
	}
	return degree
}

// Component returns the first of all the words that a word can reach. Two
// words have a ladder between them exactly if this is the same for both.
func (g *Graph) Component(word ID) ID { return g.components[word] }

func newGraph(words *Lexicon, patterns *lists) *Graph {
	return &Graph{words, link(words.Len(), patterns), labelComponents(words.Len(), patterns)}
}

// cliqueLimit returns the size of the largest pattern that need not be a hub.
func cliqueLimit(patterns *lists) int {
	var linksBySize [largestClique + 1]int
	for p := range patterns.len() {
		if size := len(patterns.at(p)); size <= largestClique {
			linksBySize[size] += size * (size - 1)
		}
	}
	budget := max(linkBudget, len(patterns.items))
	for size, links := range linksBySize {
		if budget -= links; budget < 0 {
			return size - 1
		}
	}
	return largestClique
}

func link(words int, patterns *lists) lists {
	limit := cliqueLimit(patterns)
	ends := make([]uint32, words, words+1)
	for p := range patterns.len() {
		members := patterns.at(p)
		linksEach := len(members) - 1
		if len(members) > limit {
			ends, linksEach = append(ends, uint32(len(members))), 1
		}
		for _, word := range members {
			ends[word] += uint32(linksEach)
		}
	}
	ends = append(ends, 0)
	for i := 1; i < len(ends); i++ {
		ends[i] += ends[i-1]
	}

	// Filling each list from its end turns the ends into the starts.
	items := make([]ID, ends[len(ends)-1]+stride)
	prepend := func(node ID, links []ID) {
		ends[node] -= uint32(len(links))
		copy(items[ends[node]:], links)
	}
	hub := ID(words)
	for p := range patterns.len() {
		members := patterns.at(p)
		if len(members) > limit {
			prepend(hub, members)
			for _, word := range members {
				prepend(word, []ID{hub})
			}
			hub++
			continue
		}
		for i, word := range members {
			prepend(word, members[i+1:])
			prepend(word, members[:i])
		}
	}
	return lists{starts: ends, items: items}
}

// labelComponents is union-find in which each set's root is its lowest word.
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
