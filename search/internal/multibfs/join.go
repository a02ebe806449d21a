package multibfs

import (
	"math/bits"

	"github.com/wordladder/wordladder/index"
)

// joinInGo gives each node, in next, its own set joined with those of its links, and notes the size of that.
func joinInGo(next, reach []Set, starts []uint32, links, nodes []index.ID, sizes []uint16) {
	for i, node := range nodes {
		// Eight variables stay in registers, and an array would not.
		own := &reach[node]
		a, b, c, d, e, f, g, h := own[0], own[1], own[2], own[3], own[4], own[5], own[6], own[7]
		for _, link := range links[starts[node]:starts[node+1]] {
			s := &reach[link]
			a, b, c, d, e, f, g, h = a|s[0], b|s[1], c|s[2], d|s[3], e|s[4], f|s[5], g|s[6], h|s[7]
		}
		next[node] = Set{a, b, c, d, e, f, g, h}
		size := 0
		for _, part := range &next[node] {
			size += bits.OnesCount64(part)
		}
		sizes[i] = uint16(size)
	}
}
