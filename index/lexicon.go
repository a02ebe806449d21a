package index

import (
	"iter"
	"math/bits"
	"slices"
	"sort"
	"strings"
	"sync"
	"sync/atomic"
	"unicode/utf8"
)

// An ID numbers a word within its length, from 0 and in the code-point order of the forms.
// Like a slice index, it must be in range for the value that it is used on.
type ID uint32

// A Lexicon is the words of one length. Several spellings that share a form are
// one word here. It is safe for concurrent use, and outlives its Index.
type Lexicon struct {
	length    int
	text      string   // all the forms, end to end
	starts    []uint32 // where each begins, and the last ends
	ranks     []uint32 // nil if all are 1
	worstRank int
	// spellings is nil if each form is its own spelling.
	spellings *spellings

	// costWithoutSet is what NearForm and findOften have cost so far for want of the set, in words scanned.
	costWithoutSet atomic.Int64
	set            lazy[wordSet]

	// byVisibleSpelling has the few words, if any, that hold an invisible character.
	byVisibleSpelling     map[string]ID
	byVisibleSpellingOnce sync.Once
}

// Len returns the number of words.
func (l *Lexicon) Len() int { return max(len(l.starts)-1, 0) }

// Word returns a word as it is shown, without copying it. Of several spellings it is the commonest.
func (l *Lexicon) Word(id ID) string {
	if l.spellings != nil {
		return l.spellings.sorted.Form(l.spellings.shown[id])
	}
	return l.Form(id)
}

// Form returns a word as it is compared: see [Term.Form].
func (l *Lexicon) Form(id ID) string { return l.text[l.starts[id]:l.starts[id+1]] }

// Rank returns 1 plus the number of words that were commoner when the index was built.
func (l *Lexicon) Rank(id ID) int {
	if l.ranks == nil {
		return 1
	}
	return int(l.ranks[id])
}

// findForm looks up a word by its [Term.Form].
func (l *Lexicon) findForm(form string) (ID, bool) {
	id := l.lowerBound(form)
	return id, int(id) < l.Len() && l.Form(id) == form
}

// findOften is findForm by the word set, once enough searches have paid for that.
// It serves the spellings, which a query by sound looks up twice.
func (l *Lexicon) findOften(form string) (ID, bool) {
	if set := l.setIfWorthwhile(binarySearchCost); set != nil {
		return set.find(form)
	}
	return l.findForm(form)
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

// lowerBound returns the first word whose form does not sort before text.
func (l *Lexicon) lowerBound(text string) ID {
	return ID(sort.Search(l.Len(), func(i int) bool { return l.Form(ID(i)) >= text }))
}

// withRanks returns the same words with other ranks. There must be a word.
func (l *Lexicon) withRanks(ranks []uint32) *Lexicon {
	return &Lexicon{length: l.length, text: l.text, starts: l.starts, ranks: ranks, worstRank: int(slices.Max(ranks))}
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

// symmetricDifference yields, in order and with their ranks, the words that are
// in old or in the edits but not in both. It sorts the edits.
func symmetricDifference(old *Lexicon, edits []Entry) iter.Seq2[string, int] {
	slices.SortFunc(edits, func(a, b Entry) int { return strings.Compare(a.Word, b.Word) })
	return func(yield func(word string, rank int) bool) {
		pending := edits
		for id := range ID(old.Len()) {
			word := old.Form(id)
			for len(pending) > 0 && pending[0].Word < word {
				if !yield(pending[0].Word, pending[0].Rank) {
					return
				}
				pending = pending[1:]
			}
			if len(pending) > 0 && pending[0].Word == word {
				pending = pending[1:]
				continue
			}
			if !yield(word, old.Rank(id)) {
				return
			}
		}
		for _, entry := range pending {
			if !yield(entry.Word, entry.Rank) {
				return
			}
		}
	}
}
