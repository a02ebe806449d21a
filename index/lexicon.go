package index

import (
	"iter"
	"math/bits"
	"sort"
	"strings"
	"sync"
	"sync/atomic"
	"unicode/utf8"
)

// An ID numbers a word within its length, from 0 and in code-point order.
// Like a slice index, it must be in range for the value that it is used on.
type ID uint32

// A Lexicon is the words of one length. It is safe for concurrent use, and
// outlives its Index.
type Lexicon struct {
	length    int
	text      string   // all the words, end to end
	starts    []uint32 // where each begins, and the last ends
	ranks     []uint32 // nil if all are 1
	worstRank int

	// costWithoutSet is what Near has cost so far for want of the set, in words scanned.
	costWithoutSet atomic.Int64
	set            lazy[wordSet]

	// byVisibleSpelling has the few words, if any, that hold an invisible character.
	byVisibleSpelling     map[string]ID
	byVisibleSpellingOnce sync.Once
}

// Len returns the number of words.
func (l *Lexicon) Len() int { return max(len(l.starts)-1, 0) }

// Word returns a word, without copying it.
func (l *Lexicon) Word(id ID) string { return l.text[l.starts[id]:l.starts[id+1]] }

// Rank returns 1 plus the number of words that were commoner when the index was built.
func (l *Lexicon) Rank(id ID) int {
	if l.ranks == nil {
		return 1
	}
	return int(l.ranks[id])
}

// Find looks up a word, which must be spelt as [Index.Spell] spells it.
func (l *Lexicon) Find(word string) (ID, bool) {
	id := l.lowerBound(word)
	return id, int(id) < l.Len() && l.Word(id) == word
}

// hasOneRunePerLetter reports whether every letter of every word is a single
// code point. It counts UTF-8's continuation bytes, eight bytes at a time, which
// is quicker than decoding.
func (l *Lexicon) hasOneRunePerLetter() bool {
	const topBits = 0x8080808080808080
	rest := l.text
	runes := 0
	for ; len(rest) >= 8; rest = rest[8:] {
		chunk := loadUint64(rest)
		continuations := chunk &^ (chunk << 1) & topBits // a bit for each byte 10xxxxxx
		runes += 8 - bits.OnesCount64(continuations)
	}
	for i := range len(rest) {
		if utf8.RuneStart(rest[i]) {
			runes++
		}
	}
	return runes == l.Len()*l.length
}

// lowerBound returns the first word that does not sort before text.
func (l *Lexicon) lowerBound(text string) ID {
	return ID(sort.Search(l.Len(), func(i int) bool { return l.Word(ID(i)) >= text }))
}

// collectLexicon returns the lexicon of some sorted words with their ranks. It
// reads them twice, first to size its memory.
func collectLexicon(length int, words iter.Seq2[string, int]) *Lexicon {
	var count, size int
	for word := range words {
		count++
		size += len(word)
	}
	builder := newLexiconBuilder(length, count, size)
	for word, rank := range words {
		builder.text.WriteString(word)
		builder.endWord(rank)
	}
	return builder.lexicon()
}

// A lexiconBuilder makes a Lexicon. Write each word to its text, then call endWord.
type lexiconBuilder struct {
	text  strings.Builder
	built *Lexicon
}

func newLexiconBuilder(length, words, bytes int) *lexiconBuilder {
	b := &lexiconBuilder{built: &Lexicon{length: length, starts: make([]uint32, 1, words+1)}}
	b.text.Grow(bytes)
	return b
}

func (b *lexiconBuilder) endWord(rank int) {
	l := b.built
	l.worstRank = max(l.worstRank, rank)
	if l.worstRank > 1 {
		if l.ranks == nil { // all the words so far have rank 1
			l.ranks = make([]uint32, 0, cap(l.starts))
			for range l.Len() {
				l.ranks = append(l.ranks, 1)
			}
		}
		l.ranks = append(l.ranks, uint32(rank))
	}
	l.starts = append(l.starts, uint32(b.text.Len()))
}

func (b *lexiconBuilder) lexicon() *Lexicon {
	b.built.text = b.text.String()
	return b.built
}
