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
// whose text after that letter is the same.
func groupByPattern(words *Lexicon) *store.Table {
	g := grouper{words: words, table: new(store.Table), tails: make([]tail, words.Len())}
	for id := range ID(words.Len()) {
		g.tails[id] = tail{hash: hashOf(words.Word(id)).sum, id: id}
	}
	g.orderByLetters()
	if len(g.tails) > 1 {
		g.walk(g.tails, 0)
	}
	g.table.Sort() // sorted already, unless a letter has marks or sorts before the wildcard
	return g.table
}

type grouper struct {
	words *Lexicon
	table *store.Table
	tails []tail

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
	// common is the size of the whole letters with which this word and the one before both begin.
	common int32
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

// orderByLetters puts words with the same first letters next to each other.
// Code-point order does that too, except where a letter has several code points.
func (g *grouper) orderByLetters() {
	common := commonRunes
	if !g.words.isOneRuneALetter() {
		common = commonLetters
		slices.SortFunc(g.tails, func(a, b tail) int {
			x, y := g.words.Word(a.id), g.words.Word(b.id)
			size := commonLetters(x, y)
			return strings.Compare(spelling.First(x[size:]), spelling.First(y[size:]))
		})
	}
	for i := 1; i < len(g.tails); i++ {
		g.tails[i].common = int32(common(g.words.Word(g.tails[i-1].id), g.words.Word(g.tails[i].id)))
	}
}

func commonRunes(a, b string) (size int) {
	for size = commonPrefix(a, b); size > 0 && size < len(a) && !utf8.RuneStart(a[size]); {
		size--
	}
	return size
}

func commonLetters(a, b string) (size int) {
	for letter := range spelling.Letters(a) {
		if letter != spelling.First(b[size:]) {
			break
		}
		size += len(letter)
	}
	return size
}

// walk finds the patterns of two or more words, whose tails start at the given byte.
func (g *grouper) walk(tails []tail, start int) {
	prefix := int32(math.MaxInt32) // all that they have in common
	for i := range tails[1:] {
		prefix = min(prefix, tails[i+1].common)
	}
	first := len(g.runs)
	for rest := tails; len(rest) > 0; {
		size := 1
		for size < len(rest) && rest[size].common > prefix {
			size++
		}
		word := g.words.Word(rest[0].id)
		end := int(prefix) + len(spelling.First(word[prefix:]))
		dropText(rest[:size], word[start:end])
		g.runs, rest = append(g.runs, run{rest[:size], end}), rest[size:]
	}
	runs := g.runs[first:]
	g.matchTails(tails, runs, int(prefix))
	g.appendPatterns(tails, g.words.Word(tails[0].id)[:prefix])
	for _, r := range runs {
		if len(r.tails) > 1 {
			g.walk(r.tails, r.end)
		}
	}
	g.runs = g.runs[:first]
}

// dropText updates the hashes of tails that start with text, without looking at their words.
func dropText(tails []tail, text string) {
	sum, inverse := hashOf(text).sum, uint64(1)
	for range len(text) {
		inverse *= hashBaseInverse
	}
	for i := range tails {
		tails[i].hash, tails[i].next = (tails[i].hash-sum)*inverse, 0
	}
}

// matchTails chains together the tails that are the same. Its hash table is
// sized anew for each of millions of prefixes, which a map cannot be cheaply.
//
// No two tails of one run are the same, so those of the longest are only looked for, and not stored.
func (g *grouper) matchTails(tails []tail, runs []run, prefix int) {
	if len(tails) <= fewTails {
		g.matchFewTails(tails, runs, prefix)
		return
	}
	longest, start := 0, 0
	for i, r := range runs {
		if len(r.tails) > len(runs[longest].tails) {
			longest = i
		}
	}
	size := bits.Len(uint(8 * (len(tails) - len(runs[longest].tails))))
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

// Most prefixes have so few words that comparing each pair's hashes beats a table.
const fewTails = 8

func (g *grouper) matchFewTails(tails []tail, runs []run, prefix int) {
	g.shared = g.shared[:0]
	start := len(runs[0].tails)
	for _, r := range runs[1:] {
		for i, t := range r.tails {
			for earlier := range tails[:start] {
				if tails[earlier].hash == t.hash && g.chain(tails, int32(earlier), int32(start+i), prefix, r.end) {
					break
				}
			}
		}
		start += len(r.tails)
	}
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
