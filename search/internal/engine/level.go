package engine

import "github.com/wordladder/wordladder/index"

// A Level is the words that a search reached at one distance from one end. It
// is valid only during the call that it is passed to.
type Level struct {
	// FromTarget is set for a level of the search that started at the target.
	FromTarget bool
	Depth      int

	space *space
	nodes []node
}

// Len returns the number of words.
func (l Level) Len() int { return len(l.nodes) }

// Word returns the text of one of the words, which are in no set order.
func (l Level) Word(i int) string { return l.space.word(l.nodes[i]) }

// Term returns one of the words.
func (l Level) Term(i int) index.Term { return l.space.term(l.nodes[i]) }
