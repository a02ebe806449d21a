//go:build !purego

package nearest

import (
	"golang.org/x/sys/cpu"

	"github.com/wordladder/wordladder/index"
)

func hasVectors() bool { return cpu.X86.HasAVX2 && cpu.X86.HasPOPCNT }

func countMissing(counters []counter, rows [][]uint64) {
	if hasVectors() {
		countMissingAVX2(counters, rows)
	} else {
		countMissingInGo(counters, rows)
	}
}

func measureAll(distances []uint8, p *pattern, t *table, ids []index.ID) {
	const lanes = 4
	if whole := len(ids) / lanes * lanes; hasVectors() && p.length <= block {
		measureAVX2(distances[:whole], &p.places[0], block-p.length, t.codes, t.length, ids)
		distances, ids = distances[whole:], ids[whole:]
	}
	measureAllInGo(distances, p, t, ids)
}

// countMissingAVX2 is [countMissingInGo] in assembly. Each row must be of the table's size.
//
//go:noescape
func countMissingAVX2(counters []counter, rows [][]uint64)

// measureAVX2 is [pattern.distance] for four words at a time, which must be among the codes.
//
//go:noescape
func measureAVX2(distances []uint8, places *[256]uint64, unused int, codes []byte, length int, ids []index.ID)
