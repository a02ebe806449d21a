package nearest

import (
	"math/bits"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
)

// maxPattern is the most letters that a pattern holds.
const maxPattern = 64

// A pattern is a query, as the places at which it has each code.
type pattern struct {
	places [256]uint64
	length int
}

// distance is the Levenshtein distance, by Myers's method: a column of the
// textbook's table is two sets of bits, where it rises and where it falls.
func (p *pattern) distance(codes []byte) int {
	rises, falls := ^uint64(0), uint64(0)
	for _, code := range codes {
		matches := p.places[code] | falls
		level := ((matches&rises + rises) ^ rises) | matches
		up, down := (falls|^(level|rises))<<1|1, (level&rises)<<1
		rises, falls = down|^(level|up), level&up
	}
	unused := uint(maxPattern - p.length)
	return len(codes) + bits.OnesCount64(rises<<unused) - bits.OnesCount64(falls<<unused)
}

func measureAllInGo(distances []uint8, p *pattern, t *table, ids []index.ID) {
	for i, id := range ids {
		distances[i] = uint8(p.distance(t.codesOf(id)))
	}
}

// textbookDistance is for what a pattern cannot settle: long queries, and letters that share a code.
func textbookDistance(letters []string, word string) int {
	var cells [spelling.MaxLetters + 1]uint8
	row := cells[:len(letters)+1]
	for i := range row {
		row[i] = uint8(i)
	}
	for letter := range spelling.Letters(word) {
		diagonal := int(row[0])
		row[0]++
		for i, own := range letters {
			if own != letter {
				diagonal = min(diagonal, int(row[i]), int(row[i+1])) + 1
			}
			row[i+1], diagonal = uint8(diagonal), int(row[i+1])
		}
	}
	return int(row[len(letters)])
}
