package index

import "math/bits"

// Texts are hashed by a polynomial rolling hash: the sum of their bytes, each
// times a power of hashBase. So the hash of a word with one letter changed, or
// with its first letters dropped, takes no loop over the rest.
const (
	hashBase        = 0x9e3779b97f4a7c15
	hashBaseInverse = 0xf1de83e19937733d // modulo 2⁶⁴
)

// A textHash is the hash of a text, with what is needed to extend it.
type textHash struct {
	sum   uint64
	power uint64 // hashBase to the power of the text's size
}

func hashOf(text string) textHash {
	h := textHash{sum: 0, power: 1}
	for i := range len(text) {
		h.sum += uint64(text[i]) * h.power
		h.power *= hashBase
	}
	return h
}

// followedBy returns the sum of h's text followed by the text that has the given sum.
func (h textHash) followedBy(sum uint64) uint64 { return h.sum + h.power*sum }

// mix returns a sum with its bits mixed, as a hash table needs. A sum's own low
// bits depend on few of the text's.
func mix(sum uint64) uint64 { return (sum ^ sum>>32) * hashBase }

// reduce maps a hash to an index below size, by a multiplication in place of a division.
func reduce(hash uint64, size int) int {
	high, _ := bits.Mul64(hash, uint64(size))
	return int(high)
}

// A split is the hashes of the two parts of a word, which is cut between letters.
type split struct {
	prefix textHash
	suffix uint64
}

func splitAtStart(word string) split {
	return split{prefix: hashOf(""), suffix: hashOf(word).sum}
}

// advance returns the split with its cut moved over the next letter.
func (s split) advance(letter string) split {
	for i := range len(letter) {
		b := uint64(letter[i])
		s.prefix.sum += b * s.prefix.power
		s.prefix.power *= hashBase
		s.suffix = (s.suffix - b) * hashBaseInverse
	}
	return s
}
