package index

import (
	"math/bits"
	"slices"
	"strings"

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
	g := grouper{words: words, table: new(store.Table), simple: words.isOneRuneALetter(), tails: make([]tail, words.Len())}
	for id := range ID(words.Len()) {
		g.tails[id] = tail{hash: hashOf(words.Word(id)).sum, id: id}
	}
	if !g.simple {
		g.sortByLetters()
	}
	g.walk(g.tails, 0)
	g.table.Sort() // sorted already, unless a letter has marks or sorts before the wildcard
	return g.table
}

type grouper struct {
	words  *Lexicon
	simple bool // each letter is one code point
	table  *store.Table
	tails  []tail

	// runs is a stack, with the runs of each prefix that is being walked.
	runs []run

	// Scratch space for one prefix.
	slots      []int32 // a hash table of 1 plus the place of a first tail
	shared     []chain
	members    []ID
	key, value []byte
}

// A tail is what is left of a word after the letters that the walk has passed.
type tail struct {
	hash uint64
	id   ID
	// next is 1 plus the place, among those of one prefix, of another tail with the same text, or 0.
	next int32
}

// A run is the words under a prefix that have the same next letter, which ends
// at the given byte of each.
type run struct {
	tails []tail
	end   int
}

// A chain is two or more tails with the same text.
type chain struct {
	first int32
	text  string
}

// sortByLetters puts words with the same first letters next to each other.
// Code-point order does that too, except where a letter has several code points.
func (g *grouper) sortByLetters() {
	slices.SortFunc(g.tails, func(a, b tail) int {
		x, y := g.words.Word(a.id), g.words.Word(b.id)
		for x != "" && spelling.First(x) == spelling.First(y) {
			size := len(spelling.First(x))
			x, y = x[size:], y[size:]
		}
		return strings.Compare(spelling.First(x), spelling.First(y))
	})
}

// walk finds the patterns of words that share a prefix of so many bytes.
func (g *grouper) walk(tails []tail, prefix int) {
	first := len(g.runs)
	for rest := tails; len(rest) > 0; {
		letter, size := g.leadingRun(rest, prefix)
		dropLetter(rest[:size], letter)
		g.runs, rest = append(g.runs, run{rest[:size], prefix + len(letter)}), rest[size:]
	}
	runs := g.runs[first:]
	if len(runs) > 1 {
		g.matchTails(tails, runs, prefix)
		g.appendPatterns(tails, g.words.Word(tails[0].id)[:prefix])
	}
	for _, r := range runs {
		if len(r.tails) > 1 {
			g.walk(r.tails, r.end)
		}
	}
	g.runs = g.runs[:first]
}

// dropLetter updates the hashes without looking at the words.
func dropLetter(tails []tail, letter string) {
	sum, inverse := hashOf(letter).sum, uint64(1)
	for range len(letter) {
		inverse *= hashBaseInverse
	}
	for i := range tails {
		tails[i].hash, tails[i].next = (tails[i].hash-sum)*inverse, 0
	}
}

func (g *grouper) letterAt(t tail, offset int) string {
	return spelling.First(g.words.Word(t.id)[offset:])
}

// leadingRun returns the first word's next letter, and how many words share it.
func (g *grouper) leadingRun(tails []tail, prefix int) (letter string, size int) {
	letter = g.letterAt(tails[0], prefix)
	shares := func(t tail) bool {
		if g.simple && len(letter) == 1 {
			return g.words.text[int(g.words.starts[t.id])+prefix] == letter[0]
		}
		return g.letterAt(t, prefix) == letter
	}
	// Gallop, since most runs are short and a few are very long.
	low, high := 1, 1
	for high < len(tails) && shares(tails[high]) {
		low, high = high+1, 2*high+1
	}
	for high = min(high, len(tails)); low < high; {
		if middle := (low + high) / 2; shares(tails[middle]) {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return letter, low
}

// matchTails chains together the tails that are the same. Its hash table is
// sized anew for each of millions of prefixes, which a map cannot be cheaply.
//
// No two tails of one run are the same, so those of the longest are only looked for, and not stored.
func (g *grouper) matchTails(tails []tail, runs []run, prefix int) {
	longest, start := 0, 0
	for i, r := range runs {
		if len(r.tails) > len(runs[longest].tails) {
			longest = i
		}
	}
	size := bits.Len(uint(4 * (len(tails) - len(runs[longest].tails))))
	g.slots, g.shared = append(g.slots[:0], make([]int32, 1<<size)...), g.shared[:0]
	longestStart := 0
	for i, r := range runs {
		if i == longest {
			longestStart = start
		} else {
			g.matchRun(tails, start, r, prefix, true)
		}
		start += len(r.tails)
	}
	g.matchRun(tails, longestStart, runs[longest], prefix, false)
}

// matchRun takes the place of the run's first tail.
func (g *grouper) matchRun(tails []tail, start int, r run, prefix int, store bool) {
	slots := g.slots
	for i := range r.tails {
		t := &r.tails[i]
		slot := scale(scramble(t.hash), len(slots))
		for slots[slot] != 0 && (tails[slots[slot]-1].hash != t.hash || !g.chain(tails, slots[slot]-1, int32(start+i), prefix, r.end)) {
			slot = (slot + 1) & (len(slots) - 1)
		}
		if store && slots[slot] == 0 {
			slots[slot] = int32(start+i) + 1
		}
	}
}

// chain adds a tail, which starts at the given byte of its word, to another's chain if their text is the same.
func (g *grouper) chain(tails []tail, first, added int32, prefix, start int) bool {
	text, other := g.words.Word(tails[added].id)[start:], g.words.Word(tails[first].id)[prefix:]
	if other[len(spelling.First(other)):] != text {
		return false
	}
	if tails[first].next == 0 {
		g.shared = append(g.shared, chain{first, text})
	}
	tails[added].next, tails[first].next = tails[first].next, added+1
	return true
}

// appendPatterns adds a row for each chain of tails, in the order of their text.
func (g *grouper) appendPatterns(tails []tail, prefix string) {
	slices.SortFunc(g.shared, func(a, b chain) int { return strings.Compare(a.text, b.text) })
	for _, c := range g.shared {
		g.members = g.members[:0]
		for next := c.first + 1; next != 0; next = tails[next-1].next {
			g.members = append(g.members, tails[next-1].id)
		}
		slices.Sort(g.members)
		g.key = append(append(append(g.key[:0], prefix...), wildcard), c.text...)
		g.value = appendMembers(g.value[:0], g.members)
		g.table.Append(g.key, g.value)
	}
}
