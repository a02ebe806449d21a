package index

import (
	"bytes"
	"encoding/binary"
	"math/bits"

	"github.com/wordladder/wordladder/store"
)

// blockSize lets four blocks, with their keys and bbolt's overhead, fill a page.
const blockSize = 996

// encodeWords front-codes the words: each is stored as how much of the one
// before it keeps, and what follows that.
func encodeWords(words *Lexicon) *store.Table {
	table := new(store.Table)
	var block []byte
	var first ID
	flush := func(block []byte) { table.Append(binary.BigEndian.AppendUint32(nil, uint32(first)), block) }
	previous := ""
	for id := range ID(words.Len()) {
		word := words.Word(id)
		kept := commonPrefix(previous, word)
		start := len(block)
		block = append(appendNumber(appendNumber(block, kept), len(word)-kept), word[kept:]...)
		if words.worstRank > 1 {
			block = appendNumber(block, words.Rank(id))
		}
		if previous = word; start > 0 && len(block) > blockSize {
			flush(block[:start])
			block, first = append(block[:0], block[start:]...), id
		}
	}
	flush(block)
	return table
}

// commonPrefix compares eight bytes at a time.
func commonPrefix(a, b string) int {
	n, size := 0, min(len(a), len(b))
	for ; n+8 <= size; n += 8 {
		if differ := eightBytes(a[n:]) ^ eightBytes(b[n:]); differ != 0 {
			return n + bits.TrailingZeros64(differ)/8
		}
	}
	for n < size && a[n] == b[n] {
		n++
	}
	return n
}

func eightBytes(text string) uint64 { return binary.LittleEndian.Uint64([]byte(text[:8])) }

func decodeWords(table *store.Table, length int, want lengthCounts) (*Lexicon, error) {
	// The counts reserve no more memory than the table could well fill.
	const usualPacking = 8
	words := newLexiconBuilder(length, min(want.words, table.Size()), min(want.bytes, usualPacking*table.Size()))
	var word []byte
	for _, block := range table.All() {
		for d := (decoder{rest: block}); d.more(); {
			kept, suffix, rank := d.number(), d.bytes(), 1
			if want.worstRank > 1 {
				rank = d.number()
			}
			if d.failed || rank == 0 || kept > len(word) || bytes.Compare(suffix, word[kept:]) <= 0 {
				return nil, errMalformed
			}
			word = append(word[:kept], suffix...)
			if words.text.Len()+len(word) > want.bytes || hasControl(word, kept) {
				return nil, errMalformed
			}
			words.text.Write(word)
			words.endWord(rank)
		}
	}
	lexicon := words.lexicon()
	if lexicon.Len() != want.words || len(lexicon.text) != want.bytes || lexicon.worstRank != want.worstRank {
		return nil, errMalformed
	}
	return lexicon, nil
}

// hasControl looks from an offset on for spaces and control characters, so
// that no file can send one to a terminal as part of a word.
func hasControl(word []byte, from int) bool {
	for i := from; i < len(word); i++ {
		if b := word[i]; b <= ' ' || b == 0x7f || b >= 0x80 && b < 0xa0 && (i == 0 || word[i-1] < 0x80 || word[i-1] == 0xc2) {
			return true
		}
	}
	return false
}
