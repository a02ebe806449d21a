//go:build !purego

package multibfs

import (
	"golang.org/x/sys/cpu"

	"github.com/wordladder/wordladder/index"
)

func join(next, reach []Set, starts []uint32, links, nodes []index.ID, sizes []uint16) {
	if cpu.X86.HasAVX2 && cpu.X86.HasPOPCNT {
		joinAVX2(next, reach, starts, links, nodes, sizes)
	} else {
		joinInGo(next, reach, starts, links, nodes, sizes)
	}
}

// joinAVX2 is [joinInGo] in assembly. It checks no bounds: the links are those of a subgraph.
//
//go:noescape
func joinAVX2(next, reach []Set, starts []uint32, links, nodes []index.ID, sizes []uint16)
