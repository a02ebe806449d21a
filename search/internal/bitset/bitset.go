// Package bitset is a set of IDs, with one bit for each.
package bitset

import "github.com/wordladder/wordladder/index"

// A Set holds IDs below its size. A nil one is empty.
type Set []uint64

// New returns an empty Set with room for the IDs below size.
func New(size int) Set { return make(Set, size/64+1) }

// Add puts in an ID, which must be below the size.
func (s Set) Add(id index.ID) { s[id/64] |= 1 << (id % 64) }

// Remove takes out an ID, which must be below the size.
func (s Set) Remove(id index.ID) { s[id/64] &^= 1 << (id % 64) }

// Has reports whether an ID, of any size, is in the set.
func (s Set) Has(id index.ID) bool {
	return int(id/64) < len(s) && s[id/64]>>(id%64)&1 != 0
}

// Grown returns the same set with room for the IDs below size.
func (s Set) Grown(size int) Set {
	if missing := size/64 + 1 - len(s); missing > 0 {
		return append(s, make(Set, missing)...)
	}
	return s
}
