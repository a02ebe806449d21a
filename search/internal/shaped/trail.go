package shaped

import "slices"

// A trail is the beginning of a ladder, and knows which words it has ruled out.
type trail struct {
	graph Graph
	shape Shape
	work  meter

	words []node
	// barred counts, for each word, the reasons why the trail may not step on it: it has
	// been used, or under OneOrder it is next to a word before the last.
	barred []int32

	links []node // scratch space
}

// appendNeighbors appends the words that are one step from a word, whatever the filter says of them.
func (t *trail) appendNeighbors(neighbors []node, word node) []node {
	start := len(neighbors)
	firstHub := node(len(t.barred))
	t.links = append(t.links[:0], t.graph.Links(word)...)
	for _, link := range t.links {
		if link < firstHub {
			neighbors = append(neighbors, link)
			continue
		}
		// This is the order of a clique, so the work is the same whether a pattern is that or a hub.
		for _, member := range slices.Backward(t.graph.Links(link)) {
			if member != word {
				neighbors = append(neighbors, member)
			}
		}
	}
	t.work.add(1 + len(neighbors) - start)
	return neighbors
}

func (t *trail) last() node { return t.words[len(t.words)-1] }

func (t *trail) isBarred(word node) bool { return t.barred[word] > 0 }

// bar adds to the reasons against some words, or with -1 takes one away.
func (t *trail) bar(words []node, change int32) {
	for _, word := range words {
		t.barred[word] += change
	}
}

// canPassInOneOrder reports whether a word has two neighbours that are not neighbours of each other.
func (t *trail) canPassInOneOrder(word node, mayUse func(node) bool) bool {
	neighbors := slices.DeleteFunc(t.appendNeighbors(nil, word), func(n node) bool { return !mayUse(n) })
	var around []node
	for _, neighbor := range neighbors {
		around = t.appendNeighbors(around[:0], neighbor)
		t.bar(around, 1)
		isApart := func(other node) bool { return other != neighbor && !t.isBarred(other) }
		hasOneApart := slices.ContainsFunc(neighbors, isApart)
		t.bar(around, -1)
		if hasOneApart || t.work.err != nil {
			return true
		}
	}
	return false
}
