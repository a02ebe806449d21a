package bfs

import (
	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/branchless"
)

// A mark says which search has reached a node, or is 0 for neither. It holds no
// distance, so one byte serves for a ladder of any length.
type mark = uint8

const (
	forwardMark mark = 1 << iota
	backwardMark
	// firstPickMark and the few marks after it are set by [Search.PickLevel].
	firstPickMark
)

// siftInGo marks the nodes as own, and copies to fresh those that were not. It
// returns how many those are, and all the marks that it found.
//
// Whether a node is new cannot be predicted, so nothing branches on it: every
// node is written, and the count moves past only the new ones.
func siftInGo(fresh, nodes []index.ID, marks []mark, own mark) (count int, found mark) {
	for _, node := range nodes {
		old := marks[node]
		marks[node] = own
		fresh[count] = node
		count += branchless.OneIf(old != own)
		found |= old
	}
	return count, found
}
