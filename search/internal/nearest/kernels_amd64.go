//go:build !purego

package nearest

import (
	"golang.org/x/sys/cpu"

	"github.com/wordladder/wordladder/index"
)

func hasAVX2() bool { return cpu.X86.HasAVX2 && cpu.X86.HasPOPCNT }

// countMissing is [countMissingInGo], in assembly if the processor allows.
func countMissing(counters []counter, bitmaps [][]uint64) {
	if hasAVX2() {
		countMissingAVX2(counters, bitmaps)
	} else {
		countMissingInGo(counters, bitmaps)
	}
}

// measureAll is [measureAllInGo], in assembly as far as the processor and the query allow.
func measureAll(distances []uint8, q *query, t *table, ids []index.ID) {
	const lanes = 4
	if hasAVX2() && q.length <= blockSize {
		whole := len(ids) / lanes * lanes
		measureAVX2(distances[:whole], &q.matchMasks[0], blockSize-q.length, t.codes, t.length, ids)
		distances = distances[whole:]
		ids = ids[whole:]
	}
	measureAllInGo(distances, q, t, ids)
}

// countMissingAVX2 is [countMissingInGo] in assembly. Each bitmap must cover all the counters.
//
//go:noescape
func countMissingAVX2(counters []counter, bitmaps [][]uint64)

// measureAVX2 is [query.distance] for four words at a time, which must be among the codes.
//
//go:noescape
func measureAVX2(distances []uint8, matchMasks *[256]uint64, unused int, codes []byte, length int, ids []index.ID)
