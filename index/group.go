package index

import (
	"hash/maphash"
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
// whose text after that letter is the same.
func groupByPattern(words *Lexicon) *store.Table {
	g := grouper{words: words, seed: maphash.MakeSeed(), table: new(store.Table)}
	g.walk(inLetterOrder(words), 0)
	g.table.Sort() // sorted already, unless a letter has marks or sorts before the wildcard
	return g.table
}

type grouper struct {
	words *Lexicon
	table *store.Table
	seed  maphash.Seed

	// runs is a stack, with the runs of each prefix that is being walked.
	runs []run

	// Scratch space for one prefix.
	tails      []tail
	slots      []int32 // a hash table of 1 plus the place of a first tail
	shared     []int32 // the places of the first tails that have others like them
	members    []ID
	key, value []byte
}

// A run is the words under a prefix that have the same next letter, which ends
// at the given byte of each.
type run struct {
	ids []ID
	end int
}

// A tail is what follows the wildcard in one word's pattern.
type tail struct {
	id         ID
	start, end uint32
	hash       uint32
	next       int32 // the place of another with the same text, or 0
}

// inLetterOrder puts words with the same first letters next to each other.
// Code-point order does that too, except where a letter has several code points.
func inLetterOrder(words *Lexicon) []ID {
	ids := make([]ID, words.Len())
	for i := range ids {
		ids[i] = ID(i)
	}
	if utf8.RuneCountInString(words.text) != words.Len()*words.length {
		slices.SortFunc(ids, func(a, b ID) int {
			x, y := words.Word(a), words.Word(b)
			for x != "" && spelling.First(x) == spelling.First(y) {
				size := len(spelling.First(x))
				x, y = x[size:], y[size:]
			}
			return strings.Compare(spelling.First(x), spelling.First(y))
		})
	}
	return ids
}

// walk finds the patterns of words that share a prefix of so many bytes.
func (g *grouper) walk(ids []ID, prefix int) {
	first := len(g.runs)
	for rest := ids; len(rest) > 0; {
		letter, size := g.leadingRun(rest, prefix)
		g.runs, rest = append(g.runs, run{rest[:size], prefix + len(letter)}), rest[size:]
	}
	runs := g.runs[first:]
	if len(runs) > 1 {
		g.matchTails(runs, len(ids))
		g.appendPatterns(g.words.Word(ids[0])[:prefix])
	}
	for _, r := range runs {
		if len(r.ids) > 1 {
			g.walk(r.ids, r.end)
		}
	}
	g.runs = g.runs[:first]
}

func (g *grouper) letterAt(id ID, offset int) string {
	return spelling.First(g.words.Word(id)[offset:])
}

// leadingRun returns the first word's next letter, and how many words share it.
func (g *grouper) leadingRun(ids []ID, prefix int) (letter string, size int) {
	letter = g.letterAt(ids[0], prefix)
	// Gallop, since most runs are short and a few are very long.
	low, high := 1, 1
	for high < len(ids) && g.letterAt(ids[high], prefix) == letter {
		low, high = high+1, 2*high+1
	}
	for high = min(high, len(ids)); low < high; {
		if middle := (low + high) / 2; g.letterAt(ids[middle], prefix) == letter {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return letter, low
}

func (g *grouper) text(t tail) string { return g.words.text[t.start:t.end] }

// matchTails chains together the tails that are the same. Its hash table is
// sized anew for each of millions of prefixes, which a map cannot be cheaply.
func (g *grouper) matchTails(runs []run, words int) {
	mask := uint32(1)<<bits.Len(uint(4*words)) - 1
	g.slots = append(g.slots[:0], make([]int32, mask+1)...)
	g.tails, g.shared = slices.Grow(g.tails[:0], words), g.shared[:0]
	for _, r := range runs {
		for _, id := range r.ids {
			start, end := g.words.starts[id]+uint32(r.end), g.words.starts[id+1]
			hash := uint32(maphash.String(g.seed, g.words.text[start:end]))
			g.tails = append(g.tails, tail{})
			t := &g.tails[len(g.tails)-1] // filled in place: copying one in shows in the profile
			t.id, t.start, t.end, t.hash = id, start, end, hash
		}
	}
	for i, t := range g.tails {
		slot := t.hash & mask
		for ; g.slots[slot] != 0; slot = (slot + 1) & mask {
			if other := g.tails[g.slots[slot]-1]; other.hash == t.hash && g.text(other) == g.text(t) {
				break
			}
		}
		if g.slots[slot] == 0 {
			g.slots[slot] = int32(i) + 1
			continue
		}
		first := &g.tails[g.slots[slot]-1]
		if first.next == 0 {
			g.shared = append(g.shared, g.slots[slot]-1)
		}
		g.tails[i].next, first.next = first.next, int32(i)
	}
}

// appendPatterns adds a row for each chain of tails, in the order of their text.
func (g *grouper) appendPatterns(prefix string) {
	slices.SortFunc(g.shared, func(a, b int32) int { return strings.Compare(g.text(g.tails[a]), g.text(g.tails[b])) })
	for _, place := range g.shared {
		first := g.tails[place]
		g.members = append(g.members[:0], first.id)
		for next := first.next; next != 0; next = g.tails[next].next {
			g.members = append(g.members, g.tails[next].id)
		}
		slices.Sort(g.members)
		g.key = append(append(append(g.key[:0], prefix...), wildcard), g.text(first)...)
		g.value = appendMembers(g.value[:0], g.members)
		g.table.Append(g.key, g.value)
	}
}
