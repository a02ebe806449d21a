package nearest

import (
	"unicode/utf8"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
)

const (
	// A letter's code is its number in the table's alphabet, modulo 256, and its class is that modulo classes.
	// Letters that share either can only make words seem nearer, so the bounds hold for any alphabet.
	classes = 64
	// repeats is how many of one class are told apart in a word: the first e, the second, and so on.
	repeats = 3
	// column is how many words the bitmaps are read by at a time.
	column = 256
)

// A table is the words of one length, as letter codes and as bitmaps.
type table struct {
	*index.Lexicon
	length  int
	numbers map[string]int
	// codes has each word's letters, end to end.
	codes []byte
	// having has a bit for each word with so many letters of a class, or is nil if there is none.
	having [classes][repeats][]uint64
	// size is that of every bitmap.
	size int
}

func newTable(words *index.Lexicon, length int) *table {
	t := &table{Lexicon: words, length: length, numbers: map[string]int{}, size: (words.Len() + column - 1) / column * (column / 64)}
	t.encode()
	for id := range index.ID(words.Len()) {
		var seen [classes]uint8
		for _, code := range t.codesOf(id) {
			class := code % classes
			if repeat := seen[class]; repeat < repeats {
				if t.having[class][repeat] == nil {
					t.having[class][repeat] = make([]uint64, t.size)
				}
				t.having[class][repeat][id/64] |= 1 << (id % 64)
				seen[class]++
			}
		}
	}
	return t
}

func (t *table) encode() {
	t.codes = make([]byte, 0, t.Len()*t.length)
	var known [0x800]uint16 // 1 plus the codes of the alphabets that Unicode starts with, to spare the map
	for id := range index.ID(t.Len()) {
		word := t.Word(id)
		if len(word) != t.length && utf8.RuneCountInString(word) != t.length {
			for letter := range spelling.Letters(word) {
				t.codes = append(t.codes, t.enrol(letter))
			}
			continue
		}
		for _, r := range word {
			if int(r) >= len(known) {
				t.codes = append(t.codes, t.enrol(string(r)))
				continue
			}
			if known[r] == 0 {
				known[r] = 1 + uint16(t.enrol(string(r)))
			}
			t.codes = append(t.codes, byte(known[r]-1))
		}
	}
}

func (t *table) enrol(letter string) (code byte) {
	number, known := t.numbers[letter]
	if !known {
		number = len(t.numbers)
		t.numbers[letter] = number
	}
	return byte(number)
}

func (t *table) codesOf(id index.ID) []byte { return t.codes[int(id)*t.length:][:t.length] }

// hasDistinctCodes is true if a distance between codes is that between the words.
func (t *table) hasDistinctCodes() bool { return len(t.numbers) <= 256 }
