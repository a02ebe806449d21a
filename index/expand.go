package index

const (
	// largestClique is the most words in a pattern whose words are linked to
	// each other. Chinese and Korean have patterns of thousands.
	largestClique = 64
	// linkBudget is how many links are fine for any graph. Past it, smaller
	// patterns stay hubs too, so that memory is linear in the index's size.
	linkBudget = 32 << 20
)

// expand takes a graph in which every pattern is a hub, and returns one in
// which the words of each small pattern are linked directly.
func expand(g *Graph) *Graph {
	patterns := g.hubs()
	limit := cliqueLimit(patterns)
	sizes := make([]uint32, g.Len(), g.Len()+1)
	for p := range patterns.len() {
		members := patterns.at(p)
		linksEach := len(members) - 1
		if len(members) > limit {
			sizes, linksEach = append(sizes, uint32(len(members))), 1
		}
		for _, word := range members {
			sizes[word] += uint32(linksEach)
		}
	}
	links := lists{starts: append(sizes, 0)}
	links.items = make([]ID, sizesToEnds(links.starts)+stride)
	hub := g.Len()
	for p := range patterns.len() {
		members := patterns.at(p)
		if len(members) <= limit {
			linkEachToEach(&links, members)
			continue
		}
		for _, word := range members {
			links.prepend(hub, word)
			links.prepend(int(word), ID(hub))
		}
		hub++
	}
	return &Graph{g.Lexicon, links, g.components}
}

func linkEachToEach(links *lists, words []ID) {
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
		if budget -= links; budget < 0 {
			return size - 1
		}
	}
	return largestClique
}
