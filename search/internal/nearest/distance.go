package nearest

import (
	"math/bits"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
)

// A query is cut into blocks of as many letters as a uint64 has bits.
const (
	blockSize = 64
	maxBlocks = (spelling.MaxLetters + blockSize - 1) / blockSize
)

// A query is a word that is ready to be compared with others.
type query struct {
	// matchMasks has, for each block and letter code, a bit for each position
	// that holds the code. Myers calls it Peq.
	matchMasks [maxBlocks][256]uint64
	length     int
}

func (q *query) blocks() int { return (q.length + blockSize - 1) / blockSize }

// reset makes q a query of the given length whose letters match nothing.
func (q *query) reset(length int) {
	clear(q.matchMasks[:q.blocks()])
	q.length = length
}

// set gives the letter at a position its code.
func (q *query) set(position int, code byte) {
	q.matchMasks[position/blockSize][code] |= 1 << (position % blockSize)
}

// distance returns the Levenshtein distance from a query of one block to a
// word, by Myers's bit-parallel algorithm.
//
// Adjacent cells of the usual table of distances differ by at most 1, so a
// column is held as bit vectors of those differences. They have their customary
// names: vp and vn mark the vertical differences that are positive and negative,
// hp and hn the horizontal ones, and d0 the diagonal ones that are zero.
func (q *query) distance(codes []byte) int {
	vp := ^uint64(0)
	vn := uint64(0)
	for _, code := range codes {
		matches := q.matchMasks[0][code] | vn
		d0 := ((matches&vp + vp) ^ vp) | matches
		hp := vn | ^(d0 | vp)
		hn := d0 & vp
		hp = hp<<1 | 1
		hn <<= 1
		vp = hn | ^(d0 | hp)
		vn = d0 & hp
	}
	// The last cell is the top of the last column plus all its differences.
	unused := uint(blockSize - q.length)
	return len(codes) + bits.OnesCount64(vp<<unused) - bits.OnesCount64(vn<<unused)
}

// longDistance is distance for a query of any length. What is shifted out of
// one block is carried into the next.
func (q *query) longDistance(codes []byte) int {
	var vp, vn [maxBlocks]uint64
	for b := range vp {
		vp[b] = ^uint64(0)
	}
	blocks := q.blocks()
	for _, code := range codes {
		hpCarry := uint64(1)
		hnCarry := uint64(0)
		for b := range blocks {
			matches := q.matchMasks[b][code] | hnCarry
			d0 := ((matches&vp[b] + vp[b]) ^ vp[b]) | matches | vn[b]
			hp := vn[b] | ^(d0 | vp[b])
			hn := d0 & vp[b]
			hpShifted := hp<<1 | hpCarry
			hnShifted := hn<<1 | hnCarry
			hpCarry = hp >> 63
			hnCarry = hn >> 63
			vp[b] = hnShifted | ^(d0 | hpShifted)
			vn[b] = d0 & hpShifted
		}
	}
	distance := len(codes)
	for b := range blocks {
		unused := max(0, (b+1)*blockSize-q.length)
		distance += bits.OnesCount64(vp[b]<<unused) - bits.OnesCount64(vn[b]<<unused)
	}
	return distance
}

// measureAllInGo sets distances[i] to the distance from the query to the word ids[i].
func measureAllInGo(distances []uint8, q *query, t *table, ids []index.ID) {
	for i, id := range ids {
		if q.length <= blockSize {
			distances[i] = uint8(q.distance(t.codesOf(id)))
		} else {
			distances[i] = uint8(q.longDistance(t.codesOf(id)))
		}
	}
}

// exactDistance returns the Levenshtein distance by the Wagner–Fischer algorithm.
// It is for letters that share a code, which a query cannot tell apart.
func exactDistance(letters []string, word string) int {
	var cells [spelling.MaxLetters + 1]uint8
	row := cells[:len(letters)+1]
	for i := range row {
		row[i] = uint8(i)
	}
	for letter := range spelling.Letters(word) {
		diagonal := int(row[0])
		row[0]++
		for i, queryLetter := range letters {
			above := int(row[i+1])
			cell := diagonal
			if queryLetter != letter {
				cell = min(diagonal, int(row[i]), above) + 1
			}
			row[i+1] = uint8(cell)
			diagonal = above
		}
	}
	return int(row[len(letters)])
}
