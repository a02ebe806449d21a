//go:build !amd64 || purego

package index

func gather(dst, nodes []ID, starts []uint32, items []ID) (done, copied int) {
	return gatherInGo(dst, nodes, starts, items)
}
