//go:build !purego

package bfs

import "github.com/wordladder/wordladder/index"

func sift(fresh, nodes []index.ID, marks []mark, own mark) (count int, found mark) {
	left, count, found := siftInRange(fresh[:len(nodes)], nodes, marks, own)
	if left > 0 {
		_ = marks[nodes[len(nodes)-left]] // fails as the Go loop would
	}
	return count, found
}

// siftInRange is [siftInGo] in assembly. It stops at a node that has no mark, and says how many are left.
//
//go:noescape
func siftInRange(fresh, nodes []index.ID, marks []mark, own mark) (left, count int, found mark)
