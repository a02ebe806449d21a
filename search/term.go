package search

import (
	"errors"

	"github.com/wordladder/wordladder/index"
)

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
