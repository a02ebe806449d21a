//go:build !amd64 || purego

package bfs

import "github.com/wordladder/wordladder/index"

func sift(fresh, nodes []index.ID, marks []mark, own mark) (count int, found mark) {
	return siftInGo(fresh, nodes, marks, own)
}
