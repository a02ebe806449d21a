package search

import (
	"cmp"
	"slices"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/moves"
)

// Suggest returns listed words that text may be a typo for: those one edit or
// one swap of letters away, commonest first.
func (s *Solver) Suggest(text string) ([]string, error) {
	typo, err := s.lookUpLeniently(text)
	if err != nil {
		return nil, err
	}
	found, err := s.correctionsOf(typo)
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(found, func(a, b index.Term) int { return cmp.Compare(a.Rank, b.Rank) })
	words := make([]string, len(found))
	for i, term := range found {
		words[i] = term.Word
	}
	return words, nil
}

func (s *Solver) correctionsOf(typo index.Term) ([]index.Term, error) {
	if typo.Length == 0 { // it has no sound, or is no word
		return s.index.SpellingsNear(typo.Word)
	}
	found, err := s.index.Transpositions(typo.Form)
	if err != nil {
		return nil, err
	}
	err = moves.OneEditAway(s.index, typo, func(near index.Term) { found = append(found, near) })
	return found, err
}
