package index

import (
	"math/bits"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// A wordSet is a hash set of the words of a lexicon. It finds a word's
// neighbours by trying every letter in every place.
type wordSet struct {
	words *Lexicon
	// bloom is a Bloom filter, small enough for the processor's cache. It turns
	// away nearly all the texts that are no words.
	bloom []uint64
	// slots is a hash table with linear probing. An entry has 1 plus an ID in the
	// bits of idMask, and a fingerprint of the word's hash in the rest. 0 is empty.
	slots  []uint32
	idMask uint32
	// alphabet returns the hash of each letter that the words use.
	alphabet func() []textHash
}

// bloomBits returns the two bits that a hash sets in its element of the Bloom filter.
func bloomBits(hash uint64) uint64 {
	first := hash >> 32 & 63
	second := hash >> 26 & 63
	return 1<<first | 1<<second
}

func newWordSet(words *Lexicon) *wordSet {
	s := &wordSet{
		words:    words,
		bloom:    make([]uint64, words.Len()/4+1),
		slots:    make([]uint32, words.Len()+words.Len()/2+1),
		idMask:   1<<bits.Len(uint(words.Len())) - 1,
		alphabet: sync.OnceValue(func() []textHash { return alphabetOf(words) }),
	}
	for id := range ID(words.Len()) {
		hash := mix(hashOf(words.Form(id)).sum)
		s.bloom[reduce(hash, len(s.bloom))] |= bloomBits(hash)
		slot := reduce(hash, len(s.slots))
		for s.slots[slot] != 0 {
			slot = s.nextSlot(slot)
		}
		fingerprint := uint32(hash) &^ s.idMask
		s.slots[slot] = fingerprint | uint32(id+1)
	}
	return s
}

func (s *wordSet) nextSlot(slot int) int {
	if slot+1 == len(s.slots) {
		return 0
	}
	return slot + 1
}

// alphabetOf returns the hash of each distinct letter in the words.
func alphabetOf(words *Lexicon) (alphabet []textHash) {
	if words.hasOneRunePerLetter() {
		seen := make([]bool, unicode.MaxRune+1)
		for _, r := range words.text {
			if !seen[r] {
				seen[r] = true
				alphabet = append(alphabet, hashOf(string(r)))
			}
		}
		return alphabet
	}
	seen := map[string]bool{}
	for id := range ID(words.Len()) {
		for letter := range spelling.Letters(words.Form(id)) {
			if !seen[letter] {
				seen[letter] = true
				alphabet = append(alphabet, hashOf(letter))
			}
		}
	}
	return alphabet
}

// mayContain reports whether a hash passes the Bloom filter.
func (s *wordSet) mayContain(hash uint64) bool {
	wanted := bloomBits(hash)
	return s.bloom[reduce(hash, len(s.bloom))]&wanted == wanted
}

// entryAt returns the word in a slot that is not empty, and whether its fingerprint is that of a hash.
func (s *wordSet) entryAt(slot int, hash uint64) (id ID, sameFingerprint bool) {
	entry := s.slots[slot]
	return ID(entry&s.idMask - 1), (entry^uint32(hash))&^s.idMask == 0
}

// appendMatches appends the words with a hash that really are one edit from word.
func (s *wordSet) appendMatches(ids []ID, hash uint64, word string) []ID {
	for slot := reduce(hash, len(s.slots)); s.slots[slot] != 0; slot = s.nextSlot(slot) {
		id, sameFingerprint := s.entryAt(slot, hash)
		if sameFingerprint && isOneEdit(word, s.words.Form(id)) {
			ids = append(ids, id)
		}
	}
	return ids
}

// appendDeletions appends the words that are word with one letter removed.
func (s *wordSet) appendDeletions(ids []ID, word string) []ID {
	before := splitAtStart(word)
	for letter := range spelling.Letters(word) {
		after := before.advance(letter)
		hash := mix(before.prefix.followedBy(after.suffix))
		if s.mayContain(hash) {
			ids = s.appendMatches(ids, hash, word)
		}
		before = after
	}
	return ids
}

// appendRuneDeletions is appendDeletions for a word whose letters are single code points.
// Edit moves ask it of every word of a dictionary, so it goes by bytes and decodes nothing.
func (s *wordSet) appendRuneDeletions(ids []ID, word string) []ID {
	whole := hashOf(word).sum
	// prefix is the hash of the bytes so far, and kept the sum of those before the letter in hand.
	prefix := hashOf("")
	var kept uint64
	start := 0
	shift := uint64(1) // moves the rest of the word back over that letter
	for end := 1; end <= len(word); end++ {
		prefix.sum += uint64(word[end-1]) * prefix.power
		prefix.power *= hashBase
		shift *= hashBaseInverse
		if end < len(word) && !utf8.RuneStart(word[end]) {
			continue
		}
		if hash := mix(kept + (whole-prefix.sum)*shift); s.mayContain(hash) {
			if id, listed := s.findJoined(hash, word[:start], word[end:]); listed {
				ids = append(ids, id)
			}
		}
		kept = prefix.sum
		start = end
		shift = 1
	}
	return ids
}

// find looks up a whole word.
func (s *wordSet) find(word string) (ID, bool) { return s.findJoined(mix(hashOf(word).sum), word, "") }

// findJoined looks up the word with a hash that is head and then tail.
func (s *wordSet) findJoined(hash uint64, head, tail string) (ID, bool) {
	for slot := reduce(hash, len(s.slots)); s.slots[slot] != 0; slot = s.nextSlot(slot) {
		id, sameFingerprint := s.entryAt(slot, hash)
		if !sameFingerprint {
			continue
		}
		if rest, hasHead := strings.CutPrefix(s.words.Form(id), head); hasHead && rest == tail {
			return id, true
		}
	}
	return 0, false
}

// appendSubstitutions appends the words that are word with one letter changed.
func (s *wordSet) appendSubstitutions(ids []ID, word string) []ID {
	before := splitAtStart(word)
	for letter := range spelling.Letters(word) {
		after := before.advance(letter)
		gap := split{prefix: before.prefix, suffix: after.suffix}
		ids = s.appendFilled(ids, gap, word)
		before = after
	}
	return ids
}

// appendInsertions appends the words that are word with one letter added.
func (s *wordSet) appendInsertions(ids []ID, word string) []ID {
	gap := splitAtStart(word)
	for letter := range spelling.Letters(word) {
		ids = s.appendFilled(ids, gap, word)
		gap = gap.advance(letter)
	}
	return s.appendFilled(ids, gap, word)
}

// appendFilled appends the neighbours of word that have any one letter between the two parts of gap.
func (s *wordSet) appendFilled(ids []ID, gap split, word string) []ID {
	for _, letter := range s.alphabet() {
		hash := mix(gap.prefix.followedBy(letter.followedBy(gap.suffix)))
		if s.mayContain(hash) {
			ids = s.appendMatches(ids, hash, word)
		}
	}
	return ids
}
