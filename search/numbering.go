package search

import "math/bits"

// A place is a node's position in a numbering.
type place int32

// A numbering gives places to the few nodes that lie on a query's ladders. An
// array would be as large as the dictionary, and a map is several times slower.
type numbering struct {
	nodes []node
	// slots is a hash table with linear probing, of 1 plus each place. Its size is a power of two.
	slots []place
}

func (n *numbering) clear() {
	n.nodes = n.nodes[:0]
	n.resize(256)
}

func (n *numbering) resize(slots int) {
	n.slots = append(n.slots[:0], make([]place, slots)...)
	for i, known := range n.nodes {
		*n.slotOf(known) = place(i + 1)
	}
}

func (n *numbering) slotOf(wanted node) *place {
	const golden = 0x9e3779b9
	at, _ := bits.Mul32(uint32(wanted)*golden, uint32(len(n.slots)))
	for n.slots[at] != 0 && n.nodes[n.slots[at]-1] != wanted {
		at = (at + 1) & uint32(len(n.slots)-1)
	}
	return &n.slots[at]
}

func (n *numbering) add(wanted node) (at place, isNew bool) {
	if 2*len(n.nodes) >= len(n.slots) {
		n.resize(4 * len(n.slots))
	}
	slot := n.slotOf(wanted)
	if isNew = *slot == 0; isNew {
		n.nodes = append(n.nodes, wanted)
		*slot = place(len(n.nodes))
	}
	return *slot - 1, isNew
}
