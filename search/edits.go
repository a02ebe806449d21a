package search

import (
	"sort"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
)

// A numbering gives the words and patterns of all lengths distinct nodes, from the
// index's counts alone. A length is loaded only when a search steps next to it.
type numbering struct{ words, hubs bases }

// bases holds the first node of each length, and then the end of the last.
type bases [spelling.MaxLetters + 2]node

func newNumbering(lengths []index.LengthInfo) *numbering {
	n := new(numbering)
	for _, l := range lengths {
		n.words[l.Length+1], n.hubs[l.Length+1] = node(l.Words), node(l.Patterns)
	}
	n.words.accumulate(0)
	n.hubs.accumulate(n.words[len(n.words)-1])
	return n
}

func (n *numbering) nodes() int { return int(n.hubs[len(n.hubs)-1]) }

func (b *bases) accumulate(first node) {
	for length := range b {
		first += b[length]
		b[length] = first
	}
}

// locate returns the length of a node, and its place within that length.
func (b *bases) locate(n node) (length int, offset index.ID) {
	length = sort.Search(len(b), func(i int) bool { return b[i] > n }) - 1
	return length, n - b[length]
}

// gatherEdits appends the links of one node when a step may also add or remove a letter.
func (s *space) gatherEdits(buffer []node, n node) []node {
	kind := &s.numbering.words
	if s.isHub(n) {
		kind = &s.numbering.hubs
	}
	length, id := kind.locate(n)
	if s.failure != nil {
		return buffer
	}
	graph, err := s.index.PatternGraph(length)
	if s.failure = err; err != nil {
		return buffer
	}
	words := node(graph.Len())
	if s.isHub(n) {
		id += words
	}
	for _, link := range graph.Links(id) {
		if link < words {
			buffer = append(buffer, s.numbering.words[length]+link)
		} else {
			buffer = append(buffer, s.numbering.hubs[length]+link-words)
		}
	}
	if s.isHub(n) {
		return buffer
	}
	return s.gatherNear(s.gatherNear(buffer, graph.Word(id), length-1), graph.Word(id), length+1)
}
