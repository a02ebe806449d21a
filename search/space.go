package search

import (
	"errors"
	"slices"

	"github.com/wordladder/wordladder/index"
)

// A node is a word or a hub of a space.
type node = index.ID

// A space is the graph as one query sees it: without the words that are
// filtered out, with a start that may be unlisted and, for edit moves, with all
// lengths joined. The algorithms need know none of this.
//
// Words come first, then hubs, then one node for an unlisted start. For plain
// moves the numbers are those of the one length's [index.Graph].
type space struct {
	*Solver
	start          term
	source, target node

	// For plain moves. The naive solver goes without the graph.
	form  form
	words *index.Lexicon
	graph *index.Graph

	// failure is the first length that could not be loaded in mid-search.
	failure error
}

// A term is a word that was asked about.
type term struct {
	word   string
	length int
	id     index.ID
	listed bool
	rank   int
}

func (s *Solver) lookUp(text string) (term, error) {
	if s.index == nil {
		return term{}, errNoIndex
	}
	word, length, err := s.index.Spell(text)
	if err != nil {
		return term{word: word}, err
	}
	t := term{word: word, length: length}
	words, err := s.index.Lexicon(length)
	if err != nil {
		return t, err
	}
	if t.id, t.listed = words.Find(word); t.listed {
		t.rank = words.Rank(t.id)
	}
	return t, nil
}

// lookUpLeniently takes text that is no word as one that is not listed.
func (s *Solver) lookUpLeniently(text string) (term, error) {
	t, err := s.lookUp(text)
	if _, noWord := errors.AsType[*index.WordError](err); noWord {
		return t, nil
	}
	return t, err
}

// A form is how much of a length a search has loaded.
type form int

const (
	wordsOnly form = iota
	quickToLoad
	quickToSearch
)

// open readies the space for a search between two words, which may be one.
func (s *space) open(start, target term, f form) (err error) {
	s.start, s.form, s.words, s.graph, s.failure = start, f, nil, nil, nil
	if s.numbering == nil {
		s.words, err = s.index.Lexicon(start.length)
	}
	switch {
	case err != nil || s.numbering != nil:
	case f == quickToLoad:
		s.graph, err = s.index.PatternGraph(start.length)
	case f == quickToSearch:
		s.graph, err = s.index.Graph(start.length)
	}
	if err == nil {
		s.source, s.target = s.nodeOf(start), s.nodeOf(target)
	}
	return err
}

func (s *space) nodeOf(t term) node {
	if !t.listed {
		return node(s.Nodes())
	}
	return s.base(t.length) + t.id
}

// base returns the node of the first word of a length.
func (s *space) base(length int) node {
	if s.numbering == nil {
		return 0
	}
	return s.numbering.words[length]
}

// reach returns the lengths that one step can lead to.
func (s *Solver) reach(length int) (shortest, longest int) {
	if s.numbering == nil {
		return length, length
	}
	return length - 1, length + 1
}

// Len returns the number of words.
func (s *space) Len() int {
	if s.numbering != nil {
		return int(s.numbering.hubs[0])
	}
	return s.words.Len()
}

// Nodes returns the number of words and hubs.
func (s *space) Nodes() int {
	switch {
	case s.numbering != nil:
		return s.numbering.nodes()
	case s.graph != nil:
		return s.graph.Nodes()
	default:
		return s.words.Len()
	}
}

func (s *space) isHub(n node) bool { return int(n) >= s.Len() && n != s.source }

// lexicon returns nil on failure, which the query reports when it ends.
func (s *space) lexicon(length int) *index.Lexicon {
	if s.failure != nil {
		return nil
	}
	words, err := s.index.Lexicon(length)
	s.failure = err
	return words
}

// entry returns a word that the search has reached, so its length is loaded.
func (s *space) entry(n node) (word string, rank int) {
	if n == s.source {
		return s.start.word, s.start.rank
	}
	words := s.words
	if s.numbering != nil {
		length, id := s.numbering.words.locate(n)
		words, _ = s.index.Lexicon(length)
		n = id
	}
	return words.Word(n), words.Rank(n)
}

func (s *space) word(n node) string {
	word, _ := s.entry(n)
	return word
}

func (s *space) blocked(n node) bool {
	return s.unfiltered != nil && n != s.source && n != s.target && !s.isHub(n) && !s.filter.admits(s.entry(n))
}

// Gather appends the links of nodes to buffer. An unlisted start comes alone.
func (s *space) Gather(buffer, nodes []node) []node {
	start := len(buffer)
	switch {
	case nodes[0] == s.source && !s.start.listed:
		shortest, longest := s.reach(s.start.length)
		for length := shortest; length <= longest; length++ {
			buffer = s.gatherNear(buffer, s.start.word, length)
		}
	case s.numbering == nil:
		buffer = s.graph.Gather(buffer, nodes)
	default:
		for _, n := range nodes {
			buffer = s.gatherEdits(buffer, n)
		}
	}
	if s.unfiltered == nil {
		return buffer
	}
	return buffer[:start+len(slices.DeleteFunc(buffer[start:], s.blocked))]
}

// gatherNear appends the words of one length that are a step from word.
func (s *space) gatherNear(buffer []node, word string, length int) []node {
	words, start := s.lexicon(length), len(buffer)
	if words == nil {
		return buffer
	}
	buffer = words.Near(buffer, word)
	for i := start; i < len(buffer); i++ {
		buffer[i] += s.base(length)
	}
	return buffer
}
