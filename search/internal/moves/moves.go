// Package moves builds the graph of a dictionary under a kind of move and a
// filter, and says whether a step joins two words.
//
// It is the only package that knows one kind of move from another. A kind is
// one file here, and one row of [Kinds].
package moves

import (
	"fmt"
	"strings"

	"github.com/wordladder/wordladder/index"
)

// A Kind is a rule for what one step may do.
type Kind struct {
	Name string
	// Reach is the most by which a step changes a word's length.
	Reach int
	// Rearranges is set if a step may be an anagram.
	Rearranges bool

	// Joins reports whether one step turns one form into the other.
	Joins func(from, to string) bool
	// Adjacent reports whether a step joins two words that have a code for each letter.
	// It is for the naive solver, which asks that of every pair.
	Adjacent func(a, b []rune) bool
	// NewNetwork returns the kind's graph of a dictionary, of which it reads only the counts.
	NewNetwork func(*index.Index) Network
}

var change = &Kind{
	Name:       "change",
	Reach:      0,
	Joins:      isOneChange,
	Adjacent:   differByOneLetter,
	NewNetwork: newChangeNetwork,
}

var edit = &Kind{
	Name:       "edit",
	Reach:      1,
	Joins:      isOneEdit,
	Adjacent:   differByOneEdit,
	NewNetwork: newEditNetwork,
}

// Kinds lists every kind of move, the simplest first. That is the default.
var Kinds = []*Kind{
	change,
	edit,
	withAnagrams(noMoves, "anagram"),
	withAnagrams(change, "change,anagram"),
	withAnagrams(edit, "edit,anagram"),
}

// Named returns the kind with a name, or the default for "".
func Named(name string) (*Kind, error) {
	for _, kind := range Kinds {
		if name == "" || name == kind.Name {
			return kind, nil
		}
	}
	return nil, fmt.Errorf("unknown moves %q; choose %s", name, strings.Join(Names(), " or "))
}

// Names returns the name of each kind, the default first.
func Names() []string {
	names := make([]string, len(Kinds))
	for i, kind := range Kinds {
		names[i] = kind.Name
	}
	return names
}

// Needed returns the first kind that allows every step of a ladder of forms, or nil if none does.
func Needed(ladder []string) *Kind {
	for _, kind := range Kinds {
		if kind.allowsAll(ladder) {
			return kind
		}
	}
	return nil
}

func (k *Kind) allowsAll(ladder []string) bool {
	for i := 1; i < len(ladder); i++ {
		if !k.Joins(ladder[i-1], ladder[i]) {
			return false
		}
	}
	return true
}

// Allows reports whether one step turns one word into the other.
func (k *Kind) Allows(from, to index.Term) bool { return k.Joins(from.Form, to.Form) }

// JoinsLengths reports whether words of different lengths are in one graph.
func (k *Kind) JoinsLengths() bool { return k.Reach > 0 }
