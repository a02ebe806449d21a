package engine

import "math/bits"

// A Place is a node's number among those that lie on a query's ladders. The start has place 0.
type Place int32

// A numbering gives places to the few nodes that lie on a query's ladders. An
// array would be as large as the dictionary, and a map is several times slower.
type numbering struct {
	nodes []node
	// slots is a hash table with linear probing, of 1 plus each place. Its size is a power of two.
	slots []Place
}

func (n *numbering) clear() {
	n.nodes = n.nodes[:0]
	n.resize(256)
}

func (n *numbering) resize(slots int) {
	n.slots = append(n.slots[:0], make([]Place, slots)...)
	for i, known := range n.nodes {
		*n.slotOf(known) = Place(i + 1)
	}
}

// slotOf returns the slot that holds a node, or the empty one where it belongs.
func (n *numbering) slotOf(wanted node) *Place {
	const goldenRatio = 0x9e3779b9
	at, _ := bits.Mul32(uint32(wanted)*goldenRatio, uint32(len(n.slots)))
	for n.slots[at] != 0 && n.nodes[n.slots[at]-1] != wanted {
		at = (at + 1) & uint32(len(n.slots)-1)
	}
	return &n.slots[at]
}

// add returns a node's place, and whether it had none before.
func (n *numbering) add(wanted node) (at Place, isNew bool) {
	if 2*len(n.nodes) >= len(n.slots) {
		n.resize(4 * len(n.slots))
	}
	slot := n.slotOf(wanted)
	isNew = *slot == 0
	if isNew {
		n.nodes = append(n.nodes, wanted)
		*slot = Place(len(n.nodes))
	}
	return *slot - 1, isNew
}
