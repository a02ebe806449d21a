package nearest

import (
	"math/bits"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
)

// A pattern is cut into blocks of 64 letters.
const block, blocks = 64, (spelling.MaxLetters + 63) / 64

// A pattern is a query, as the places at which it has each code.
type pattern struct {
	places [blocks][256]uint64
	length int
}

func (p *pattern) reset(length int) {
	clear(p.places[:(p.length+block-1)/block])
	p.length = length
}

func (p *pattern) set(place int, code byte) { p.places[place/block][code] |= 1 << (place % block) }

// distance is the Levenshtein distance for a pattern of one block, by Myers's method: a column
// of the textbook's table is two sets of bits, where it rises and where it falls.
func (p *pattern) distance(codes []byte) int {
	rises, falls := ^uint64(0), uint64(0)
	for _, code := range codes {
		matches := p.places[0][code] | falls
		level := ((matches&rises + rises) ^ rises) | matches
		up, down := (falls|^(level|rises))<<1|1, (level&rises)<<1
		rises, falls = down|^(level|up), level&up
	}
	unused := uint(block - p.length)
	return len(codes) + bits.OnesCount64(rises<<unused) - bits.OnesCount64(falls<<unused)
}

// longDistance is distance for any pattern. What is shifted out of one block goes into the next.
func (p *pattern) longDistance(codes []byte) int {
	rises, falls := [blocks]uint64{^uint64(0), ^uint64(0), ^uint64(0), ^uint64(0)}, [blocks]uint64{}
	used := (p.length + block - 1) / block
	for _, code := range codes {
		upCarry, downCarry := uint64(1), uint64(0)
		for b := range used {
			matches := p.places[b][code] | downCarry
			level := ((matches&rises[b] + rises[b]) ^ rises[b]) | matches | falls[b]
			up, down := falls[b]|^(level|rises[b]), level&rises[b]
			up, down, upCarry, downCarry = up<<1|upCarry, down<<1|downCarry, up>>63, down>>63
			rises[b], falls[b] = down|^(level|up), level&up
		}
	}
	distance := len(codes)
	for b := range used {
		unused := max(0, (b+1)*block-p.length)
		distance += bits.OnesCount64(rises[b]<<unused) - bits.OnesCount64(falls[b]<<unused)
	}
	return distance
}

func measureAllInGo(distances []uint8, p *pattern, t *table, ids []index.ID) {
	for i, id := range ids {
		if p.length <= block {
			distances[i] = uint8(p.distance(t.codesOf(id)))
		} else {
			distances[i] = uint8(p.longDistance(t.codesOf(id)))
		}
	}
}

// textbookDistance is for letters that share a code, which a pattern cannot tell apart.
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
