package index

import (
	"bytes"
	"encoding/binary"
	"math/bits"

	"github.com/wordladder/wordladder/store"
)

// blockSize is the most bytes in a block of several words. Four blocks, with
// their keys and bbolt's overhead, fill a page.
const blockSize = 996

// A wordsSize is what must be known of a table of words before it is read.
type wordsSize struct {
	words     int
	bytes     int // of all the words together
	worstRank int
}

func sizeOf(words *Lexicon) wordsSize {
	return wordsSize{words: words.Len(), bytes: len(words.text), worstRank: words.worstRank}
}

// encodeWords front-codes the words: each is stored as how much of the one
// before it keeps, and what follows that. The first of a block keeps nothing.
func encodeWords(words *Lexicon) *store.Table {
	table := new(store.Table)
	var block []byte
	var first ID
	appendWord := func(id ID, kept int) {
		word := words.Form(id)
		block = appendNumber(block, kept)
		block = appendNumber(block, len(word)-kept)
		block = append(block, word[kept:]...)
		if words.worstRank > 1 {
			block = appendNumber(block, words.Rank(id))
		}
	}
	previous := ""
	for id := range ID(words.Len()) {
		start := len(block)
		appendWord(id, commonPrefix(previous, words.Form(id)))
		previous = words.Form(id)
		if start > 0 && len(block) > blockSize { // this word starts the next block
			table.Append(blockKey(first), block[:start])
			block = block[:0]
			first = id
			appendWord(id, 0)
		}
	}
	table.Append(blockKey(first), block)
	return table
}

func blockKey(first ID) []byte { return binary.BigEndian.AppendUint32(nil, uint32(first)) }

// commonPrefix returns the number of bytes with which a and b both begin. It
// compares eight at a time.
func commonPrefix(a, b string) (n int) {
	size := min(len(a), len(b))
	for ; n+8 <= size; n += 8 {
		if differ := loadUint64(a[n:]) ^ loadUint64(b[n:]); differ != 0 {
			return n + bits.TrailingZeros64(differ)/8
		}
	}
	for n < size && a[n] == b[n] {
		n++
	}
	return n
}

// loadUint64 returns the first eight bytes of text as a little-endian number.
func loadUint64(text string) uint64 { return binary.LittleEndian.Uint64([]byte(text[:8])) }

// readWordEntry reads one word as encodeWords wrote it: how many bytes it keeps
// of the word before, the bytes that follow those, and its rank.
func (d *decoder) readWordEntry(worstRank int) (kept int, added []byte, rank int) {
	kept = d.readNumber()
	added = d.readBytes()
	rank = 1
	if worstRank > 1 {
		rank = d.readNumber()
	}
	if rank == 0 || rank > worstRank {
		d.fail()
	}
	return kept, added, rank
}

// decodeWords undoes encodeWords. The words must be in order, and agree with the counts.
func decodeWords(table *store.Table, length int, want wordsSize) (*Lexicon, error) {
	// The counts reserve no more memory than the table could well fill.
	const usualPacking = 8
	reservedWords := min(want.words, table.Size())
	reservedBytes := min(want.bytes, usualPacking*table.Size())
	words := newLexiconBuilder(length, reservedWords, reservedBytes)
	var word []byte
	for _, block := range table.All() {
		d := decoder{rest: block}
		for d.more() {
			kept, added, rank := d.readWordEntry(want.worstRank)
			if d.failed || kept > len(word) {
				return nil, errMalformed
			}
			if bytes.Compare(added, word[kept:]) <= 0 { // not after the word before
				return nil, errMalformed
			}
			word = append(word[:kept], added...)
			if words.text.Len()+len(word) > want.bytes || hasControl(word, kept) {
				return nil, errMalformed
			}
			words.text.Write(word)
			words.endWord(rank)
		}
	}
	lexicon := words.lexicon()
	if sizeOf(lexicon) != want {
		return nil, errMalformed
	}
	return lexicon, nil
}

// hasControl reports whether word has a space or a control character, from an
// offset on. So no file can send one to a terminal as part of a word.
func hasControl(word []byte, from int) bool {
	for i := from; i < len(word); i++ {
		b := word[i]
		if b <= ' ' || b == 0x7f {
			return true
		}
		// A C1 control is a byte from 0x80 to 0x9f: alone, or after 0xc2 as in UTF-8.
		if b >= 0x80 && b < 0xa0 && (i == 0 || word[i-1] < 0x80 || word[i-1] == 0xc2) {
			return true
		}
	}
	return false
}
