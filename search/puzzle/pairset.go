package puzzle

import (
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/moves"
)

// lookUpPair returns the terms of a pair. It takes text that is no word as one that is not listed.
func lookUpPair(ix *index.Index, pair Pair) (from, to index.Term, err error) {
	from, err = ix.Lookup(pair.From)
	if err != nil && !index.IsNoWord(err) {
		return from, to, err
	}
	to, err = ix.Lookup(pair.To)
	if err != nil && !index.IsNoWord(err) {
		return from, to, err
	}
	return from, to, nil
}

// A pairSet holds pairs of listed words, whichever way round they are.
type pairSet map[[2]moves.WordID]bool

func newPairSet(ix *index.Index, pairs []Pair) (pairSet, error) {
	set := pairSet{}
	for _, pair := range pairs {
		from, to, err := lookUpPair(ix, pair)
		if err != nil {
			return nil, err
		}
		if from.Listed && to.Listed {
			set[[2]moves.WordID{moves.IDOf(from), moves.IDOf(to)}] = true
		}
	}
	return set, nil
}

func (s pairSet) has(a, b moves.WordID) bool {
	return s[[2]moves.WordID{a, b}] || s[[2]moves.WordID{b, a}]
}
