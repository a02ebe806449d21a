package search

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// An Algorithm is a way to find shortest ladders. All give the same answers.
type Algorithm string

// The algorithms, fastest first.
const (
	Bidirectional Algorithm = "bidirectional" // breadth-first from both ends
	BFS           Algorithm = "bfs"           // breadth-first from the start
	Naive         Algorithm = "naive"         // breadth-first by comparing words, with no patterns
)

// Moves says what one step may do.
type Moves string

// The kinds of move.
const (
	Change Moves = "change" // change one letter
	Edit   Moves = "edit"   // change, add or remove one letter
)

// reach returns the lengths that one step can lead to.
func (m Moves) reach(length int) (shortest, longest int) {
	if m == Edit {
		return length - 1, length + 1
	}
	return length, length
}

// allows reports whether one step turns one word into the other.
func (m Moves) allows(from, to string) bool {
	edit := spelling.Compare(from, to)
	return edit == spelling.Changed || m == Edit && (edit == spelling.Added || edit == spelling.Removed)
}

// Options are the rules of the game. The zero value is the classic one.
type Options struct {
	// Algorithm is Bidirectional if empty.
	Algorithm Algorithm
	// Moves is Change if empty.
	Moves Moves
	// Top, unless 0, is the worst rank allowed between a ladder's two ends.
	Top int
	// Avoid lists words that no step may land on.
	Avoid []string
}

func (o Options) resolved() (Options, error) {
	o.Algorithm, o.Moves = cmp.Or(o.Algorithm, Bidirectional), cmp.Or(o.Moves, Change)
	switch {
	case o.Algorithm != Bidirectional && o.Algorithm != BFS && o.Algorithm != Naive:
		return o, fmt.Errorf("unknown algorithm %q; choose bidirectional, bfs or naive", o.Algorithm)
	case o.Moves != Change && o.Moves != Edit:
		return o, fmt.Errorf("unknown moves %q; choose change or edit", o.Moves)
	case o.Top < 0:
		return o, errors.New("the top rank cannot be negative")
	}
	return o, nil
}

// A Reason says why there is no ladder, or why one is illegal.
type Reason string

// The reasons.
const (
	UnknownWord      Reason = "unknown-word"
	DifferentLengths Reason = "different-lengths"
	NotConnected     Reason = "not-connected"
	Filtered         Reason = "filtered" // only Top or Avoid is in the way
	NotOneStep       Reason = "not-one-step"
	WrongStart       Reason = "wrong-start" // a ladder does not begin where its puzzle does
)

// A Result answers a question about two words.
type Result struct {
	// From and To are the words as the index spells them.
	From, To string
	// Reason is empty if there is a ladder.
	Reason Reason
	// Steps is 0 if there is no ladder, and from a word to itself.
	Steps int
	// Ladder runs from From to To. [Solver.Steps] leaves it nil.
	Ladder []string
	// Unlisted is set if From is not in the dictionary, which is allowed but often a typo.
	Unlisted bool
	// Visited counts the words that the search reached.
	Visited int
}

// Found reports whether there is a ladder. It is false for the zero Result,
// which is what comes beside an error.
func (r Result) Found() bool { return r.Reason == "" && (r.To != "" || r.Steps > 0 || r.Ladder != nil) }
