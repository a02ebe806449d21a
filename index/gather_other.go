//go:build !amd64 || purego

package index

func gather(room, nodes []ID, starts []uint32, items []ID) (done, copied int) {
	return gatherInGo(room, nodes, starts, items)
}
