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
// before it keeps, and what follows that.
func encodeWords(words *Lexicon) *store.Table {
	table := new(store.Table)
	var block []byte
	var first ID
	flush := func(block []byte) {
		key := binary.BigEndian.AppendUint32(nil, uint32(first))
		table.Append(key, block)
	}
	previous := ""
	for id := range ID(words.Len()) {
		word := words.Form(id)
		kept := commonPrefix(previous, word)
		start := len(block)
		block = appendNumber(block, kept)
		block = appendNumber(block, len(word)-kept)
		block = append(block, word[kept:]...)
		if words.worstRank > 1 {
			block = appendNumber(block, words.Rank(id))
		}
		previous = word
		if start > 0 && len(block) > blockSize { // this word starts the next block
			flush(block[:start])
			block = append(block[:0], block[start:]...)
			first = id
		}
	}
	flush(block)
	return table
}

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

// scanForRank returns a word's rank in a table from encodeWords, or 0 if it is
// not there. It rebuilds no word, and so is much quicker than decodeWords.
func scanForRank(table *store.Table, size wordsSize, word string) (int, error) {
	// matched is how many bytes of the word the entry before begins with.
	matched := 0
	for _, block := range table.All() {
		d := decoder{rest: block}
		for d.more() {
			kept, added, rank := d.readWordEntry(size.worstRank)
			if d.failed {
				return 0, errMalformed
			}
			if kept > matched { // it differs from the word where the entry before did
				continue
			}
			wanted := word[kept:]
			if string(added) == wanted {
				return rank, nil
			}
			if string(added) > wanted { // the word would have come by now
				return 0, nil
			}
			matched = kept + commonPrefix(string(added), wanted)
		}
	}
	return 0, nil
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
