package index

import (
	"math"
	"math/bits"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/store"
)

// groupByPattern returns the patterns that two or more words share.
//
// Nine patterns in ten belong to one word, so it does not list them all. It
// walks the sorted words as a trie: a pattern can be shared only at a prefix
// that is followed by two or more different letters, and then only by words
// whose suffix after that letter is the same.
//
// For example, the prefix h of hat, hit and hop has the branches a, i and o.
// Their suffixes are t, t and p, so hat and hit share the pattern h*t.
func groupByPattern(words *Lexicon) *store.Table {
	g := grouper{
		words:    words,
		table:    new(store.Table),
		suffixes: make([]suffix, words.Len()),
	}
	for id := range ID(words.Len()) {
		g.suffixes[id] = suffix{hash: hashOf(words.Form(id)).sum, id: id}
	}
	g.orderByLetters()
	if len(g.suffixes) > 1 {
		g.walk(g.suffixes, 0)
	}
	g.table.Sort() // sorted already, unless a letter has marks or sorts before the wildcard
	return g.table
}

// A grouper is the state of one call of groupByPattern.
type grouper struct {
	words    *Lexicon
	table    *store.Table
	suffixes []suffix

	// branches is a stack, with the branches of each prefix that is being walked.
	branches []branch

	// Scratch space for one prefix.
	slots   []int32 // a hash table of 1 plus the index of a chain's first suffix, or 0
	chains  []chain
	members []ID
	key     []byte
	value   []byte
}

// A suffix is what is left of a word after the letters that the walk has passed.
type suffix struct {
	hash uint64
	id   ID
	// next links a chain. It is 1 plus the index, among those of one prefix, of
	// another suffix with the same text, or 0.
	next int32
	// common is the size in bytes of the whole letters with which this word and the one before both begin.
	common int32
}

// A branch is a child of a node in the trie: the words under a prefix that have
// the same next letter.
type branch struct {
	suffixes []suffix
	end      int // the byte of each word at which that letter ends
}

// A chain is a linked list of two or more suffixes with the same text. Their
// words share a pattern.
type chain struct {
	first int32
	text  string
}

// orderByLetters puts words with the same first letters next to each other.
// Code-point order does that too, except where a letter has several code points.
func (g *grouper) orderByLetters() {
	common := commonRunes
	if !g.words.hasOneRunePerLetter() {
		common = commonLetters
		slices.SortFunc(g.suffixes, func(a, b suffix) int {
			x := g.words.Form(a.id)
			y := g.words.Form(b.id)
			size := commonLetters(x, y)
			return strings.Compare(spelling.First(x[size:]), spelling.First(y[size:]))
		})
	}
	for i := 1; i < len(g.suffixes); i++ {
		previous := g.words.Form(g.suffixes[i-1].id)
		word := g.words.Form(g.suffixes[i].id)
		g.suffixes[i].common = int32(common(previous, word))
	}
}

// commonRunes returns the size in bytes of the whole code points with which a and b both begin.
func commonRunes(a, b string) int {
	size := commonPrefix(a, b)
	for size > 0 && size < len(a) && !utf8.RuneStart(a[size]) {
		size--
	}
	return size
}

// commonLetters returns the size in bytes of the whole letters with which a and b both begin.
func commonLetters(a, b string) (size int) {
	for letter := range spelling.Letters(a) {
		if letter != spelling.First(b[size:]) {
			break
		}
		size += len(letter)
	}
	return size
}

// walk adds the patterns of one subtree of the trie. It has two or more words,
// whose suffixes start at the given byte.
func (g *grouper) walk(suffixes []suffix, start int) {
	// The subtree forks after the longest prefix that all its words have.
	prefixSize := int32(math.MaxInt32)
	for i := range suffixes[1:] {
		prefixSize = min(prefixSize, suffixes[i+1].common)
	}

	// Split the words by their next letter, and move each suffix past it.
	first := len(g.branches)
	for rest := suffixes; len(rest) > 0; {
		count := 1
		for count < len(rest) && rest[count].common > prefixSize {
			count++
		}
		word := g.words.Form(rest[0].id)
		end := int(prefixSize) + len(spelling.First(word[prefixSize:]))
		dropText(rest[:count], word[start:end])
		g.branches = append(g.branches, branch{suffixes: rest[:count], end: end})
		rest = rest[count:]
	}
	branches := g.branches[first:]

	g.findChains(suffixes, branches, int(prefixSize))
	prefix := g.words.Form(suffixes[0].id)[:prefixSize]
	g.appendPatterns(suffixes, prefix)

	for _, b := range branches {
		if len(b.suffixes) > 1 {
			g.walk(b.suffixes, b.end)
		}
	}
	g.branches = g.branches[:first]
}

// dropText removes text from the front of suffixes that all start with it, and
// unlinks them. It rolls their hashes forward, without looking at their words.
func dropText(suffixes []suffix, text string) {
	sum := hashOf(text).sum
	inverse := uint64(1)
	for range len(text) {
		inverse *= hashBaseInverse
	}
	for i := range suffixes {
		suffixes[i].hash = (suffixes[i].hash - sum) * inverse
		suffixes[i].next = 0
	}
}

// findChains sets g.chains to the chains of equal suffixes under one prefix. Its
// hash table is sized anew for each of millions of prefixes, which a map cannot
// be cheaply.
//
// No two suffixes of one branch are equal, so those of the largest branch are
// only looked up, and not inserted.
func (g *grouper) findChains(suffixes []suffix, branches []branch, prefixSize int) {
	g.chains = g.chains[:0]
	if len(suffixes) <= fewSuffixes {
		g.findChainsByPairs(suffixes, branches, prefixSize)
		return
	}
	largest := 0
	for i, b := range branches {
		if len(b.suffixes) > len(branches[largest].suffixes) {
			largest = i
		}
	}
	inserted := len(suffixes) - len(branches[largest].suffixes)
	// A sparse table turns a miss away at once, but only a small one is worth the memory.
	const mostSparse = 1 << 15
	slotCount := 1 << bits.Len(uint(max(min(8*inserted, mostSparse), 2*inserted)))
	g.slots = append(g.slots[:0], make([]int32, slotCount)...)

	offset := 0
	largestOffset := 0
	for i, b := range branches {
		if i == largest {
			largestOffset = offset
		} else {
			g.probeBranch(suffixes, offset, b, prefixSize, true)
		}
		offset += len(b.suffixes)
	}
	g.probeBranch(suffixes, largestOffset, branches[largest], prefixSize, false)
}

// fewSuffixes is the most for which comparing each pair's hashes beats a hash
// table. Most prefixes have no more.
const fewSuffixes = 8

// findChainsByPairs compares each suffix with those of the branches before its own.
func (g *grouper) findChainsByPairs(suffixes []suffix, branches []branch, prefixSize int) {
	offset := len(branches[0].suffixes)
	for _, b := range branches[1:] {
		for i, s := range b.suffixes {
			for earlier := range suffixes[:offset] {
				if suffixes[earlier].hash != s.hash {
					continue
				}
				if g.linkIfEqual(suffixes, int32(earlier), int32(offset+i), prefixSize, b.end) {
					break
				}
			}
		}
		offset += len(b.suffixes)
	}
}

// probeBranch looks up each suffix of a branch in the hash table, by linear
// probing, and links it to an equal one. With insert, it stores those that have
// none. The branch starts at the given offset in suffixes.
func (g *grouper) probeBranch(suffixes []suffix, offset int, b branch, prefixSize int, insert bool) {
	slots := g.slots
	for i := range b.suffixes {
		hash := b.suffixes[i].hash
		current := int32(offset + i)
		slot := reduce(mix(hash), len(slots))
		for slots[slot] != 0 {
			first := slots[slot] - 1
			if suffixes[first].hash == hash && g.linkIfEqual(suffixes, first, current, prefixSize, b.end) {
				break
			}
			slot = (slot + 1) & (len(slots) - 1)
		}
		if insert && slots[slot] == 0 {
			slots[slot] = current + 1
		}
	}
}

// linkIfEqual adds a suffix to the chain of first if their texts are equal, and
// reports whether they are. The added suffix begins at byte start of its word.
func (g *grouper) linkIfEqual(suffixes []suffix, first, added int32, prefixSize, start int) bool {
	text := g.words.Form(suffixes[added].id)[start:]
	afterPrefix := g.words.Form(suffixes[first].id)[prefixSize:]
	firstText := afterPrefix[len(spelling.First(afterPrefix)):]
	if firstText != text {
		return false
	}
	if suffixes[first].next == 0 {
		g.chains = append(g.chains, chain{first: first, text: text})
	}
	suffixes[added].next = suffixes[first].next
	suffixes[first].next = added + 1
	return true
}

// appendPatterns adds a row for each chain of suffixes, in the order of their text.
func (g *grouper) appendPatterns(suffixes []suffix, prefix string) {
	slices.SortFunc(g.chains, func(a, b chain) int { return strings.Compare(a.text, b.text) })
	for _, c := range g.chains {
		g.members = g.members[:0]
		for next := c.first + 1; next != 0; next = suffixes[next-1].next {
			g.members = append(g.members, suffixes[next-1].id)
		}
		slices.Sort(g.members)
		g.key = append(g.key[:0], prefix...)
		g.key = append(g.key, wildcard)
		g.key = append(g.key, c.text...)
		g.value = appendMembers(g.value[:0], g.members)
		g.table.Append(g.key, g.value)
	}
}
