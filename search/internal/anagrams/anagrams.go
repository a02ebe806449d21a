// Package anagrams groups the words of one length that have the same letters.
package anagrams

import (
	"cmp"
	"hash/maphash"
	"slices"
	"sort"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
)

// A Table is safe for concurrent use. A group is two or more words with the same letters.
type Table struct {
	words *index.Lexicon
	seed  maphash.Seed
	// byHash has the words in the order of their hashes, with each group together.
	byHash []index.ID
	groups []span
	// groupOf has 1 plus each word's group, or 0.
	groupOf []uint32
}

// A span is a part of Table.byHash.
type span struct{ start, end uint32 }

// New groups a length's words, in the time that it takes to sort as many numbers.
func New(words *index.Lexicon) *Table {
	t := &Table{
		words:   words,
		seed:    maphash.MakeSeed(),
		byHash:  make([]index.ID, words.Len()),
		groupOf: make([]uint32, words.Len()),
	}
	// Each key is a word's hash and its ID in one number, which is quick to sort.
	keys := make([]uint64, words.Len())
	for id := range index.ID(words.Len()) {
		keys[id] = uint64(t.hash(words.Form(id)))<<32 | uint64(id)
	}
	slices.Sort(keys)

	start := 0
	for i, key := range keys {
		t.byHash[i] = index.ID(key)
		if i+1 == len(keys) || keys[i+1]>>32 != key>>32 {
			t.addGroups(start, i+1)
			start = i + 1
		}
	}
	return t
}

// hash returns a number that does not depend on the order of a form's letters.
func (t *Table) hash(form string) uint32 {
	var sum uint64
	for letter := range spelling.Letters(form) {
		sum += maphash.String(t.seed, letter)
	}
	return uint32(sum)
}

// addGroups finds the groups among some words with one hash. Nearly always those are one group.
func (t *Table) addGroups(start, end int) {
	for end-start > 1 {
		first := t.words.Form(t.byHash[start])
		size := 1
		var others []index.ID
		for _, id := range t.byHash[start+1 : end] {
			if Are(first, t.words.Form(id)) {
				t.byHash[start+size] = id
				size++
			} else {
				others = append(others, id)
			}
		}
		copy(t.byHash[start+size:], others)
		if size > 1 {
			t.groups = append(t.groups, span{start: uint32(start), end: uint32(start + size)})
			for _, id := range t.byHash[start : start+size] {
				t.groupOf[id] = uint32(len(t.groups))
			}
		}
		start += size
	}
}

// GroupOf returns the number of a word's group, which is less than half the number of words.
func (t *Table) GroupOf(word index.ID) (group uint32, hasOne bool) {
	return t.groupOf[word] - 1, t.groupOf[word] != 0
}

// Members returns the words of a group, in order. Do not change them.
func (t *Table) Members(group uint32) []index.ID {
	return t.byHash[t.groups[group].start:t.groups[group].end]
}

// Of returns, in order, the anagrams of a form that need not be listed.
func (t *Table) Of(form string) []index.ID {
	wanted := t.hash(form)
	order := func(i int) int { return cmp.Compare(wanted, t.hash(t.words.Form(t.byHash[i]))) }
	first, _ := sort.Find(len(t.byHash), order)
	var ids []index.ID
	for i := first; i < len(t.byHash) && order(i) == 0; i++ {
		if Are(form, t.words.Form(t.byHash[i])) {
			ids = append(ids, t.byHash[i])
		}
	}
	return ids
}

// Are reports whether two forms have the same letters in different orders.
func Are(a, b string) bool {
	if len(a) != len(b) || a == b {
		return false
	}
	var roomA, roomB [24]string
	lettersA := spelling.AppendLetters(roomA[:0], a)
	lettersB := spelling.AppendLetters(roomB[:0], b)
	slices.Sort(lettersA)
	slices.Sort(lettersB)
	return slices.Equal(lettersA, lettersB)
}
