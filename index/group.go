package index

import (
	"cmp"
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

	// Scratch space for one prefix.
	tails      []tail
	sightings  []uint8
	members    []ID
	key, value []byte
}

// A tail is what follows the wildcard in one word's pattern.
type tail struct {
	id         ID
	start, end uint32
	hash       uint32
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
	if len(ids) < 2 {
		return
	}
	if g.letterAt(ids[0], prefix) != g.letterAt(ids[len(ids)-1], prefix) {
		g.collect(ids, prefix)
	}
	for len(ids) > 0 {
		letter, run := g.leadingRun(ids, prefix)
		g.walk(ids[:run], prefix+len(letter))
		ids = ids[run:]
	}
}

func (g *grouper) letterAt(id ID, offset int) string {
	return spelling.First(g.words.Word(id)[offset:])
}

// leadingRun returns the first word's next letter, and how many words share it.
func (g *grouper) leadingRun(ids []ID, prefix int) (letter string, run int) {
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

// collect adds the shared patterns whose wildcard comes right after the prefix.
func (g *grouper) collect(ids []ID, prefix int) {
	text := g.words.text
	g.tails = slices.Grow(g.tails[:0], len(ids))
	for rest := ids; len(rest) > 0; {
		letter, run := g.leadingRun(rest, prefix)
		for _, id := range rest[:run] {
			start, end := g.words.starts[id]+uint32(prefix+len(letter)), g.words.starts[id+1]
			g.tails = append(g.tails, tail{id, start, end, uint32(maphash.String(g.seed, text[start:end]))})
		}
		rest = rest[run:]
	}
	tails := g.dropLoneTails()
	compare := func(a, b tail) int { return strings.Compare(text[a.start:a.end], text[b.start:b.end]) }
	slices.SortFunc(tails, func(a, b tail) int { return cmp.Or(compare(a, b), cmp.Compare(a.id, b.id)) })
	for len(tails) > 0 {
		first := tails[0]
		for g.members = g.members[:0]; len(tails) > 0 && tails[0].hash == first.hash && compare(tails[0], first) == 0; tails = tails[1:] {
			g.members = append(g.members, tails[0].id)
		}
		if len(g.members) > 1 {
			g.key = append(append(append(g.key[:0], g.words.Word(first.id)[:prefix]...), wildcard), text[first.start:first.end]...)
			g.value = appendMembers(g.value[:0], g.members)
			g.table.Append(g.key, g.value)
		}
	}
}

// dropLoneTails spares the sort most of its work. A tail whose hash is seen
// once is certainly alone; a few lone ones slip through, to no harm.
func (g *grouper) dropLoneTails() []tail {
	const slotsPerTail = 8
	slots := 1 << bits.Len(uint(slotsPerTail*len(g.tails)))
	g.sightings = append(g.sightings[:0], make([]uint8, slots)...)
	mask := uint32(slots - 1)
	for _, t := range g.tails {
		g.sightings[t.hash&mask] = min(g.sightings[t.hash&mask]+1, 2)
	}
	return slices.DeleteFunc(g.tails, func(t tail) bool { return g.sightings[t.hash&mask] < 2 })
}
