package search

import (
	"math"
	"sync"

	"github.com/wordladder/wordladder/index"
)

// A filter says which words a step may land on. It is safe for concurrent
// use, and a nil one admits all.
type filter struct {
	top      int
	avoided  map[string]bool
	byLength map[int]*avoidedWords
}

// avoidedWords are those of one length. They are looked up when a search first reaches it.
type avoidedWords struct {
	words []string
	once  sync.Once
	bits  []uint64 // one for each word of the length
}

func newFilter(ix *index.Index, options Options) *filter {
	if options.Top == 0 && len(options.Avoid) == 0 {
		return nil
	}
	f := &filter{top: options.Top, avoided: make(map[string]bool, len(options.Avoid)), byLength: map[int]*avoidedWords{}}
	for _, text := range options.Avoid {
		word, length, _ := ix.Spell(text) // what is no word cannot be landed on anyway
		if f.byLength[length] == nil {
			f.byLength[length] = new(avoidedWords)
		}
		f.avoided[word], f.byLength[length].words = true, append(f.byLength[length].words, word)
	}
	return f
}

func (f *filter) avoids(word string) bool { return f != nil && f.avoided[word] }

func (f *filter) admits(word string, rank int) bool {
	return f == nil || (f.top == 0 || rank <= f.top) && !f.avoided[word]
}

// A lengthFilter is a filter in terms of one length's IDs, so a search touches no string.
type lengthFilter struct {
	words   *index.Lexicon
	top     int
	avoided []uint64 // nil if none is
}

const anyRank = math.MaxInt

func (f *filter) forLength(length int, words *index.Lexicon) lengthFilter {
	lf := lengthFilter{words: words, top: anyRank}
	if f == nil {
		return lf
	}
	if f.top > 0 {
		lf.top = f.top
	}
	if a := f.byLength[length]; a != nil {
		a.once.Do(func() { a.lookUp(words) })
		lf.avoided = a.bits
	}
	return lf
}

func (a *avoidedWords) lookUp(lexicon *index.Lexicon) {
	a.bits = make([]uint64, lexicon.Len()/64+1)
	for _, word := range a.words {
		if id, listed := lexicon.Find(word); listed {
			a.bits[id/64] |= 1 << (id % 64)
		}
	}
}

// admits returns 1 or 0, for its callers to add up: a branch on it could not be predicted.
func (f *lengthFilter) admits(id index.ID) int {
	admitted := oneIf(f.top == anyRank || f.words.Rank(id) <= f.top)
	if f.avoided != nil {
		admitted &^= int(f.avoided[id/64] >> (id % 64))
	}
	return admitted
}

// partition is a [wave.Filter] for the nodes of the length's own graph.
func (f *lengthFilter) partition(nodes []node, spared node) (kept int) {
	if f.top != anyRank {
		nodes = nodes[:partitionByRank(nodes, f.words, f.top, spared)]
	}
	avoided := f.avoided
	if avoided == nil {
		return len(nodes)
	}
	// Few words are avoided, as a rule, so most often nothing need move.
	for kept < len(nodes) && !isSet(avoided, nodes[kept]) {
		kept++
	}
	for i := kept; i < len(nodes); i++ {
		n := nodes[i]
		nodes[i], nodes[kept] = nodes[kept], n
		kept += oneIf(!isSet(avoided, n) || n == spared)
	}
	return kept
}

func partitionByRank(nodes []node, words *index.Lexicon, top int, spared node) (kept int) {
	firstHub := node(words.Len())
	for i, n := range nodes {
		rank := 0
		if n < firstHub && n != spared {
			rank = words.Rank(n)
		}
		if kept != i {
			nodes[i], nodes[kept] = nodes[kept], n
		}
		kept += oneIf(rank <= top)
	}
	return kept
}

func isSet(bits []uint64, n node) bool { return int(n/64) < len(bits) && bits[n/64]>>(n%64)&1 != 0 }

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
