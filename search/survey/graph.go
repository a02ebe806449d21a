package survey

import (
	"math"
	"slices"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/subgraph"
	"github.com/wordladder/wordladder/search/internal/wave"
)

// A graph is what one row of statistics is about: the words of one length, or
// under edit moves of all, less those that are left out.
type graph interface {
	wave.Graph
	Links(node index.ID) []index.ID
	Word(word index.ID) string
	Rank(word index.ID) int
	// Component returns the first of all the words that a word can reach.
	Component(word index.ID) index.ID
	// sparse returns the same words with as few links as may be.
	sparse() (subgraph.Source, error)
}

func degree(g graph, word index.ID) (degree int) {
	words := index.ID(g.Len())
	for _, link := range g.Links(word) {
		if link < words {
			degree++
		} else {
			degree += len(g.Links(link)) - 1
		}
	}
	return degree
}

// appendLater appends the neighbours of a word that are numbered after it.
func appendLater(ids []index.ID, g graph, word index.ID) []index.ID {
	links := g.Links(word)
	for i, link := range links {
		others := links[i : i+1]
		if int(link) >= g.Len() {
			others = g.Links(link)
		}
		for _, other := range others {
			if other > word {
				ids = append(ids, other)
			}
		}
	}
	return ids
}

// A lengthGraph is a whole length, as the index gives it.
type lengthGraph struct {
	*index.Graph
	index  *index.Index
	length int
}

func (g lengthGraph) sparse() (subgraph.Source, error) { return g.index.PatternGraph(g.length) }

// A copiedGraph is any other.
type copiedGraph struct {
	*subgraph.Graph
	locate     func(origin index.ID) (*index.Lexicon, index.ID)
	components []index.ID
}

func (g *copiedGraph) Word(word index.ID) string {
	words, id := g.locate(g.Origin(word))
	return words.Word(id)
}

func (g *copiedGraph) Rank(word index.ID) int {
	words, id := g.locate(g.Origin(word))
	return words.Rank(id)
}

func (g *copiedGraph) Component(word index.ID) index.ID {
	if g.components == nil {
		g.label()
	}
	return g.components[word]
}

func (g *copiedGraph) label() {
	g.components = slices.Repeat([]index.ID{math.MaxUint32}, g.Len())
	var w wave.Wave
	for first := range index.ID(g.Len()) {
		if g.components[first] < first {
			continue
		}
		for _, word := range reachable(&w, g.Graph, first) {
			g.components[word] = first
		}
	}
}

func (g *copiedGraph) sparse() (subgraph.Source, error) { return g.Graph, nil }

// reachable returns a word's component, nearest first. The slice is the wave's.
func reachable(w *wave.Wave, g wave.Graph, root index.ID) []index.ID {
	for w.Start(g, root); len(w.Frontier()) > 0; {
		w.Advance(true)
	}
	return w.Reached()
}
