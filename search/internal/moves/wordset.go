package moves

import (
	"maps"
	"slices"
	"sync"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/bitset"
)

// A WordID is the identity of a listed word, for use as a map key.
type WordID struct {
	Length int
	ID     index.ID
}

// IDOf returns the identity of a listed word.
func IDOf(word index.Term) WordID { return WordID{Length: word.Length, ID: word.ID} }

// A WordSet is some of a dictionary's words, such as those to avoid. Each is
// looked up only when its length is first needed, so a long list loads no other.
// It is safe for concurrent use, and a nil one is empty.
type WordSet struct {
	index    *index.Index
	byLength map[int]*wordsOfLength
}

type wordsOfLength struct {
	spelt []string
	// allBut, unless nil, adds every word whose shown spelling it lacks.
	allBut map[string]bool

	lookedUp sync.Once
	ids      bitset.Set
	err      error
}

// NewWordSet returns the set of some texts, or nil if there are none. Those that are not listed count for nothing.
func NewWordSet(ix *index.Index, texts []string) (*WordSet, error) {
	var empty *WordSet
	return empty.With(ix, texts)
}

// AllWordsBut returns the set of all the words but those that are shown as one of some texts.
func AllWordsBut(ix *index.Index, texts []string) (*WordSet, error) {
	left := map[string]bool{}
	if err := spellEach(ix, texts, func(word string, _ int) { left[word] = true }); err != nil {
		return nil, err
	}
	set := &WordSet{index: ix, byLength: map[int]*wordsOfLength{}}
	for _, info := range ix.Info().Lengths {
		set.byLength[info.Length] = &wordsOfLength{allBut: left}
	}
	return set, nil
}

// With returns a set that has some texts too.
func (s *WordSet) With(ix *index.Index, texts []string) (*WordSet, error) {
	if len(texts) == 0 {
		return s, nil
	}
	set := &WordSet{index: ix, byLength: map[int]*wordsOfLength{}}
	if s != nil {
		for length, words := range s.byLength {
			set.byLength[length] = &wordsOfLength{spelt: slices.Clip(words.spelt), allBut: words.allBut}
		}
	}
	err := spellEach(ix, texts, func(word string, length int) {
		if set.byLength[length] == nil {
			set.byLength[length] = new(wordsOfLength)
		}
		set.byLength[length].spelt = append(set.byLength[length].spelt, word)
	})
	return set, err
}

// Without returns a set that lacks a word.
func (s *WordSet) Without(word index.Term) *WordSet {
	if !s.Has(word) {
		return s
	}
	rest := new(wordsOfLength)
	rest.lookedUp.Do(func() {
		rest.ids = slices.Clone(s.byLength[word.Length].ids)
		rest.ids.Remove(word.ID)
	})
	set := &WordSet{index: s.index, byLength: maps.Clone(s.byLength)}
	set.byLength[word.Length] = rest
	return set
}

// spellEach passes over any text that is no word.
func spellEach(ix *index.Index, texts []string, visit func(word string, length int)) error {
	for _, text := range texts {
		word, length, err := ix.Spell(text)
		if err == nil {
			visit(word, length)
		} else if !index.IsNoWord(err) {
			return err
		}
	}
	return nil
}

// Has reports whether a word that was looked up in the set's index is in the set.
// Its length must be loaded, or have been through [Filter.Prepare].
func (s *WordSet) Has(word index.Term) bool {
	ids, _ := s.ofLength(word.Length)
	return word.Listed && ids.Has(word.ID)
}

// ofLength returns the IDs of the set's words of one length, or nil if it has none.
func (s *WordSet) ofLength(length int) (bitset.Set, error) {
	if s == nil || s.byLength[length] == nil {
		return nil, nil
	}
	words := s.byLength[length]
	words.lookedUp.Do(func() { words.ids, words.err = words.lookUp(s.index, length) })
	return words.ids, words.err
}

func (w *wordsOfLength) lookUp(ix *index.Index, length int) (bitset.Set, error) {
	ids := bitset.New(ix.Len(length))
	for _, word := range w.spelt {
		term, err := ix.Lookup(word)
		if err != nil {
			return nil, err
		}
		if term.Listed {
			ids.Add(term.ID)
		}
	}
	if w.allBut == nil {
		return ids, nil
	}
	lexicon, err := ix.Lexicon(length)
	if err != nil {
		return nil, err
	}
	for id := range index.ID(lexicon.Len()) {
		if !w.allBut[lexicon.Word(id)] {
			ids.Add(id)
		}
	}
	return ids, nil
}
