package engine

import (
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/moves"
)

// An Algorithm is a way to find shortest ladders. All give the same answers.
type Algorithm string

// The algorithms, fastest first.
const (
	Bidirectional Algorithm = "bidirectional"
	BreadthFirst  Algorithm = "bfs"
	Naive         Algorithm = "naive"
)

// Rules say what a step may do, where it may land, and how to search.
type Rules struct {
	Moves     *moves.Kind
	Filter    *moves.Filter
	Algorithm Algorithm
	// Measured asks for a search even where none is needed, which finishes its last level and counts exactly.
	Measured bool
}

// NewRules looks up a kind of move by its name, and makes the filter for a top rank and some words to avoid.
func NewRules(ix *index.Index, movesName string, top int, avoid []string) (Rules, error) {
	kind, err := moves.Named(movesName)
	if err != nil {
		return Rules{}, err
	}
	filter, err := moves.NewFilterOf(ix, top, avoid)
	if err != nil {
		return Rules{}, err
	}
	return Rules{Moves: kind, Filter: filter, Algorithm: Bidirectional}, nil
}

// A Query asks for a way between two words. From need not be listed.
type Query struct {
	Rules
	From, To index.Term
	// WithTerms asks for [Answer.Terms], which a batch of queries is quicker without.
	WithTerms bool
}

// An Outcome says why there is no ladder, as a search.Reason does.
type Outcome string

// The outcomes.
const (
	Found            Outcome = ""
	UnknownWord      Outcome = "unknown-word" // the target, or a start that has no form
	DifferentLengths Outcome = "different-lengths"
	NotConnected     Outcome = "not-connected"
	Filtered         Outcome = "filtered"
	NoSuchLadder     Outcome = "no-such-ladder"
	GaveUp           Outcome = "gave-up"
)

// An Answer is what a search found.
type Answer struct {
	Outcome Outcome
	Steps   int
	// Ladder has the words to show. It is nil if there is none, or if only its length was asked for.
	Ladder []string
	// Terms has the same words, if the query asked for them.
	Terms []index.Term
	// Visited counts the words that the search reached.
	Visited int
}
