package nearest

import (
	"unicode/utf8"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
)

// A letter's number is its place in the table's alphabet. Its code is that
// modulo 256, and its class is that modulo classes. Letters that share a code or
// a class can only make words seem nearer, so the bounds hold for any alphabet.
const (
	classes = 64
	// repeats is how many of one class are told apart in a word: the first e, the second, and so on.
	repeats = 3
)

// A table is the words of one length, as letter codes and as bitmaps.
type table struct {
	*index.Lexicon
	length int
	// alphabet gives each letter its number.
	alphabet map[string]int
	// codes has each word's letters, end to end.
	codes []byte
	// wordsWith[class][n] is a bitmap of the words that have more than n letters
	// of a class, or nil if there are none.
	wordsWith [classes][repeats][]uint64
	// bitmapSize is the number of uint64s in every bitmap. It fills whole counters.
	bitmapSize int
	// extraSpellings counts each form's spellings after its first, or is nil if none has any.
	extraSpellings []int32
}

func newTable(words *index.Lexicon, info index.LengthInfo) *table {
	counters := (words.Len() + wordsPerCounter - 1) / wordsPerCounter
	t := &table{
		Lexicon:    words,
		length:     info.Length,
		alphabet:   map[string]int{},
		bitmapSize: counters * lanesPerCounter,
	}
	t.fillCodes()
	t.fillBitmaps()
	if info.Spellings > info.Words {
		t.countSpellings()
	}
	return t
}

func (t *table) countSpellings() {
	t.extraSpellings = make([]int32, t.Len())
	for id := range index.ID(t.Len()) {
		t.extraSpellings[id] = -1
		for range t.Spellings(id) {
			t.extraSpellings[id]++
		}
	}
}

func (t *table) fillBitmaps() {
	for id := range index.ID(t.Len()) {
		var seen [classes]uint8
		for _, code := range t.codesOf(id) {
			class := code % classes
			repeat := seen[class]
			if repeat >= repeats {
				continue
			}
			seen[class]++
			if t.wordsWith[class][repeat] == nil {
				t.wordsWith[class][repeat] = make([]uint64, t.bitmapSize)
			}
			t.wordsWith[class][repeat][id/64] |= 1 << (id % 64)
		}
	}
}

func (t *table) fillCodes() {
	t.codes = make([]byte, 0, t.Len()*t.length)
	// cache spares the map. Each slot has the code of the last letter that fell on it.
	var cache [1024]struct {
		letter rune
		code   byte
	}
	for id := range index.ID(t.Len()) {
		word := t.Form(id)
		oneRunePerLetter := len(word) == t.length || utf8.RuneCountInString(word) == t.length
		if !oneRunePerLetter {
			for letter := range spelling.Letters(word) {
				t.codes = append(t.codes, t.intern(letter))
			}
			continue
		}
		for _, r := range word {
			// The high bits keep the codes of phonemes off the slots of ASCII.
			slot := &cache[uint(r^r>>6)%uint(len(cache))]
			if slot.letter != r {
				slot.letter = r
				slot.code = t.intern(string(r))
			}
			t.codes = append(t.codes, slot.code)
		}
	}
}

// intern returns a letter's code, and adds the letter to the alphabet if it is new.
func (t *table) intern(letter string) (code byte) {
	number, known := t.alphabet[letter]
	if !known {
		number = len(t.alphabet)
		t.alphabet[letter] = number
	}
	return byte(number)
}

func (t *table) codesOf(id index.ID) []byte { return t.codes[int(id)*t.length:][:t.length] }

// hasDistinctCodes reports whether each letter has a code of its own, so that
// the distance between codes is that between the words.
func (t *table) hasDistinctCodes() bool { return len(t.alphabet) <= 256 }
