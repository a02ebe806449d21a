//go:build !purego

package index

// gather is [gatherInGo] in assembly, with the same checks.
//
//go:noescape
func gather(dst, nodes []ID, starts []uint32, items []ID) (done, copied int)
