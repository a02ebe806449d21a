package search

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/engine"
	"github.com/wordladder/wordladder/search/internal/moves"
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

	Anagram         Moves = "anagram"        // rearrange all the letters
	ChangeOrAnagram Moves = "change,anagram" // either of those two
	EditOrAnagram   Moves = "edit,anagram"
)

// MovesNames returns the value of every kind of [Moves], the default first.
func MovesNames() []string { return moves.Names() }

// JoinsLengths reports whether a ladder may hold words of different lengths.
func (m Moves) JoinsLengths() bool {
	kind, err := moves.Named(string(m))
	return err == nil && kind.JoinsLengths()
}

// Rearranges reports whether a step may be an anagram.
func (m Moves) Rearranges() bool {
	kind, err := moves.Named(string(m))
	return err == nil && kind.Rearranges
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
	// Measured is for comparing algorithms. Each query then searches, even where the index
	// knows that there is no ladder, and finishes its last level, as [Solver.Trace] does.
	Measured bool
}

// rules checks the options, and puts them in the engine's terms.
func (o Options) rules(ix *index.Index) (engine.Rules, error) {
	algorithm := cmp.Or(o.Algorithm, Bidirectional)
	if !slices.Contains([]Algorithm{Bidirectional, BFS, Naive}, algorithm) {
		return engine.Rules{}, fmt.Errorf("unknown algorithm %q; choose bidirectional, bfs or naive", algorithm)
	}
	rules, err := engine.NewRules(ix, string(o.Moves), o.Top, o.Avoid)
	rules.Algorithm = engine.Algorithm(algorithm)
	rules.Measured = o.Measured
	return rules, err
}
