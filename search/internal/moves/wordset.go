package moves

import (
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
func (s *WordSet) Has(word index.Term) bool {
	if s == nil || !word.Listed {
		return false
	}
	words, _ := s.index.Lexicon(word.Length) // loaded already, by the look-up
	return s.ofLength(word.Length, words).Has(word.ID)
}

// ofLength returns the IDs of the set's words of one length, or nil if it has none.
func (s *WordSet) ofLength(length int, lexicon *index.Lexicon) bitset.Set {
	if s == nil {
		return nil
	}
	words := s.byLength[length]
	if words == nil {
		return nil
	}
	words.lookedUp.Do(func() {
		words.ids = bitset.New(lexicon.Len())
		for _, word := range words.spelt {
			if id, listed := lexicon.Find(word); listed {
				words.ids.Add(id)
			}
		}
		if words.allBut == nil {
			return
		}
		for id := range index.ID(lexicon.Len()) {
			if !words.allBut[lexicon.Word(id)] {
				words.ids.Add(id)
			}
		}
	})
	return words.ids
}
