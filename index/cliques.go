package index

import "slices"

const (
	// largestClique is the most words in a pattern whose words are linked to
	// each other. Chinese and Korean have patterns of thousands.
	largestClique = 64
	// linkBudget is how many links are fine for any graph. Past it, smaller
	// patterns stay hubs too, so that memory is linear in the index's size.
	linkBudget = 32 << 20
)

// withCliques takes a graph in which every pattern is a hub, and returns one in
// which each small pattern is a clique: its words are linked to each other.
func withCliques(g *Graph) *Graph {
	patterns := g.hubs()
	limit := cliqueLimit(patterns)

	// Count the links of each word, and then of each hub that remains.
	sizes := make([]uint32, g.Len(), g.Len()+1)
	for p := range patterns.len() {
		members := patterns.at(p)
		linksEach := len(members) - 1
		if len(members) > limit {
			sizes = append(sizes, uint32(len(members)))
			linksEach = 1
		}
		for _, word := range members {
			sizes[word] += uint32(linksEach)
		}
	}
	links := lists{starts: append(sizes, 0)}
	total := sizesToEnds(links.starts)
	links.items = make([]ID, total+stride)

	hub := g.Len()
	for p := range patterns.len() {
		members := patterns.at(p)
		if len(members) <= limit {
			linkClique(&links, members)
			continue
		}
		for _, word := range slices.Backward(members) {
			links.prepend(hub, word)
			links.prepend(int(word), ID(hub))
		}
		hub++
	}
	return &Graph{Lexicon: g.Lexicon, links: links, components: g.components}
}

// linkClique links each of the words to all the others.
func linkClique(links *lists, words []ID) {
	for _, word := range words {
		for _, other := range words {
			if other != word {
				links.prepend(int(word), other)
			}
		}
	}
}

// cliqueLimit returns the size of the largest pattern that need not be a hub.
func cliqueLimit(patterns *lists) int {
	var linksBySize [largestClique + 1]int64
	for p := range patterns.len() {
		if size := len(patterns.at(p)); size <= largestClique {
			linksBySize[size] += int64(size * (size - 1))
		}
	}
	budget := int64(max(linkBudget, len(patterns.items)/2))
	for size, links := range linksBySize {
		budget -= links
		if budget < 0 {
			return size - 1
		}
	}
	return largestClique
}
