package index

import (
	"math/bits"
	"unicode"

	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// A text's hash is the sum of its bytes, each times a power of hashBase. So the
// hash of a word with one letter changed takes no loop, and a word's neighbours
// can be found by trying every letter in every place.
const (
	hashBase        = 0x9e3779b97f4a7c15
	hashBaseInverse = 0xf1de83e19937733d // modulo 2⁶⁴
)

// A wordSet finds the words of a lexicon by their hashes.
type wordSet struct {
	words *Lexicon
	// bloom turns away nearly all the texts that are no words, from the processor's cache.
	bloom []uint64
	// slots is a table with linear probing. Each holds 1 plus an ID, under some bits of its hash.
	slots    []uint32
	idMask   uint32
	alphabet []hashed
}

// A hashed is a text's hash, and hashBase to the power of its size.
type hashed struct{ sum, power uint64 }

func hashOf(text string) hashed {
	h := hashed{0, 1}
	for i := range len(text) {
		h.sum, h.power = h.sum+uint64(text[i])*h.power, h.power*hashBase
	}
	return h
}

// scramble spreads a sum's low bits, which depend on few of the text's.
func scramble(sum uint64) uint64 { return (sum ^ sum>>32) * hashBase }

func scale(hash uint64, size int) int {
	high, _ := bits.Mul64(hash, uint64(size))
	return int(high)
}

func bloomBits(hash uint64) uint64 { return 1<<(hash>>32&63) | 1<<(hash>>26&63) }

func newWordSet(words *Lexicon) *wordSet {
	s := &wordSet{
		words:    words,
		bloom:    make([]uint64, words.Len()/4+1),
		slots:    make([]uint32, words.Len()+words.Len()/2+1),
		idMask:   1<<bits.Len(uint(words.Len())) - 1,
		alphabet: alphabetOf(words),
	}
	for id := range ID(words.Len()) {
		hash := scramble(hashOf(words.Word(id)).sum)
		s.bloom[scale(hash, len(s.bloom))] |= bloomBits(hash)
		slot := scale(hash, len(s.slots))
		for s.slots[slot] != 0 {
			slot = s.after(slot)
		}
		s.slots[slot] = uint32(hash)&^s.idMask | uint32(id+1)
	}
	return s
}

func (s *wordSet) after(slot int) int {
	if slot+1 == len(s.slots) {
		return 0
	}
	return slot + 1
}

func alphabetOf(words *Lexicon) (alphabet []hashed) {
	if words.isOneRuneALetter() {
		seen := make([]bool, unicode.MaxRune+1)
		for _, r := range words.text {
			if !seen[r] {
				seen[r], alphabet = true, append(alphabet, hashOf(string(r)))
			}
		}
		return alphabet
	}
	seen := map[string]bool{}
	for id := range ID(words.Len()) {
		for letter := range spelling.Letters(words.Word(id)) {
			if !seen[letter] {
				seen[letter], alphabet = true, append(alphabet, hashOf(letter))
			}
		}
	}
	return alphabet
}

func (s *wordSet) mayHold(hash uint64) bool {
	wanted := bloomBits(hash)
	return s.bloom[scale(hash, len(s.bloom))]&wanted == wanted
}

// appendMatches appends the words with a hash that really are one edit from word.
func (s *wordSet) appendMatches(ids []ID, hash uint64, word string) []ID {
	for slot := scale(hash, len(s.slots)); s.slots[slot] != 0; slot = s.after(slot) {
		entry := s.slots[slot]
		if id := ID(entry&s.idMask - 1); (entry^uint32(hash))&^s.idMask == 0 && isOneEdit(word, s.words.Word(id)) {
			ids = append(ids, id)
		}
	}
	return ids
}

// A split is the hashes of the two parts of a word, which is cut between letters.
type split struct {
	head hashed
	tail uint64
}

func splitAtStart(word string) split { return split{hashOf(""), hashOf(word).sum} }

// past moves the cut over the next letter.
func (c split) past(letter string) split {
	for i := range len(letter) {
		b := uint64(letter[i])
		c = split{hashed{c.head.sum + b*c.head.power, c.head.power * hashBase}, (c.tail - b) * hashBaseInverse}
	}
	return c
}

func (s *wordSet) appendWithoutALetter(ids []ID, word string) []ID {
	before := splitAtStart(word)
	for letter := range spelling.Letters(word) {
		after := before.past(letter)
		if hash := scramble(before.head.sum + before.head.power*after.tail); s.mayHold(hash) {
			ids = s.appendMatches(ids, hash, word)
		}
		before = after
	}
	return ids
}

// appendWithAnyLetter tries each letter of the alphabet in place of each of the word's, or else between them.
func (s *wordSet) appendWithAnyLetter(ids []ID, word string, inPlace bool) []ID {
	before := splitAtStart(word)
	for letter := range spelling.Letters(word) {
		after := before.past(letter)
		if inPlace {
			before.tail = after.tail
		}
		ids, before = s.appendFilled(ids, before, word), after
	}
	if inPlace {
		return ids
	}
	return s.appendFilled(ids, before, word)
}

func (s *wordSet) appendFilled(ids []ID, gap split, word string) []ID {
	for _, letter := range s.alphabet {
		if hash := scramble(gap.head.sum + gap.head.power*(letter.sum+letter.power*gap.tail)); s.mayHold(hash) {
			ids = s.appendMatches(ids, hash, word)
		}
	}
	return ids
}
