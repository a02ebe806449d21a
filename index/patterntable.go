package index

import (
	"sync"

	"github.com/wordladder/wordladder/store"
)

// wildcard stands in a pattern's key for the letter that varies.
const wildcard = '*'

// appendMembers encodes the words of a pattern, which are in ascending order,
// as the gaps between them.
func appendMembers(value []byte, members []ID) []byte {
	var previous ID
	for _, id := range members {
		value = appendNumber(value, int(id-previous))
		previous = id
	}
	return value
}

// reserveLinks returns the arrays for decodePatterns to fill.
func reserveLinks(want lengthCounts) lists {
	links := lists{
		starts: make([]uint32, want.words+want.patterns+1),
		items:  make([]ID, 2*want.members+stride),
	}
	// The system hands over fresh memory on first use. Better now, while the
	// table is still being read, than in the middle of decoding it.
	clear(links.starts)
	clear(links.items)
	return links
}

// decodePatterns returns the graph in which every pattern is a hub. The search
// needs no keys.
func decodePatterns(table *store.Table, words *Lexicon, links lists, want lengthCounts) (*Graph, error) {
	if table.Len() != want.patterns {
		return nil, errMalformed
	}
	// The hubs' lists fill the second half of items, and say how to fill the first.
	hub := words.Len()
	at := want.members
	for _, value := range table.All() {
		size := decodeMembers(links.items[at:2*want.members], value, words.Len())
		if size < 2 {
			return nil, errMalformed
		}
		links.starts[hub] = uint32(at)
		hub++
		at += size
	}
	if at != 2*want.members {
		return nil, errMalformed
	}
	links.starts[hub] = uint32(at)

	sizes := links.starts[:words.Len()]
	for _, word := range links.items[want.members:at] {
		sizes[word]++
	}
	sizesToEnds(sizes)
	for hub := words.Len(); hub < links.len(); hub++ {
		for _, word := range links.at(hub) {
			links.prepend(int(word), ID(hub))
		}
	}
	g := &Graph{Lexicon: words, links: links}
	g.components = sync.OnceValue(func() []ID { return labelComponents(words.Len(), g.hubs()) })
	return g, nil
}

// decodeMembers undoes appendMembers. It returns the number of members, or 0 if
// they are malformed or do not fit. This is the bulk of a load, so it reads the
// varints itself, with no branch on where each one ends.
func decodeMembers(members []ID, value []byte, words int) (size int) {
	var id, shift uint64
	for _, b := range value {
		id += uint64(b&0x7f) << (shift & 31)
		repeated := b == 0 && size > 0
		if repeated || size == len(members) || id >= uint64(words) {
			return 0
		}
		members[size] = ID(id)
		isLast := uint64(^b >> 7) // 1 for the last byte of a varint, and otherwise 0
		size += int(isLast)
		shift = (shift + 7) & (isLast - 1) // back to 0 after a last byte
	}
	return size
}

// countMembers returns the number of words in all the patterns together. Each
// varint has one byte whose top bit is clear.
func countMembers(table *store.Table) (members int) {
	for _, value := range table.All() {
		for _, b := range value {
			members += int(^b >> 7)
		}
	}
	return members
}
