package engine

import "github.com/wordladder/wordladder/index"

// A Level is the words that a search reached at one distance from one end. It
// is valid only during the call that it is passed to.
type Level struct {
	// FromTarget is set for a level of the search that started at the target.
	FromTarget bool
	Depth      int
	// Met counts the words that the other side had reached already.
	Met int

	space *space
	nodes []node
	// compared has the same words, if the search is the naive one.
	compared []codedWord
}

// Len returns the number of words.
func (l Level) Len() int { return len(l.nodes) }

// Word returns the text of one of the words, which are in no set order.
func (l Level) Word(i int) string { return l.space.word(l.nodes[i]) }

// Term returns one of the words.
func (l Level) Term(i int) index.Term { return l.space.term(l.nodes[i]) }

// Comparisons returns how many words the naive solver compared one of them with, if it is that search.
func (l Level) Comparisons(i int) (count int, isNaive bool) {
	if l.compared == nil {
		return 0, false
	}
	return int(l.compared[i].comparisons), true
}
