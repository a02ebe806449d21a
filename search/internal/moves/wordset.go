package moves

import (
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
	spelt    []string
	lookedUp sync.Once
	ids      bitset.Set
}

// NewWordSet returns the set of some texts, or nil if there are none. Those that are not listed count for nothing.
func NewWordSet(ix *index.Index, texts []string) (*WordSet, error) {
	if len(texts) == 0 {
		return nil, nil
	}
	set := &WordSet{index: ix, byLength: map[int]*wordsOfLength{}}
	for _, text := range texts {
		word, length, err := ix.Spell(text)
		if index.IsNoWord(err) {
			continue
		}
		if err != nil {
			return nil, err
		}
		if set.byLength[length] == nil {
			set.byLength[length] = new(wordsOfLength)
		}
		set.byLength[length].spelt = append(set.byLength[length].spelt, word)
	}
	return set, nil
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
	})
	return words.ids
}
