package index

// stride is how many links gather copies at a time.
const stride = 16

// gatherInGo copies the links of each node to the start of dst, and returns how
// many nodes it did and how many links it copied. It stops before a node that
// is out of range, or whose links would leave less than a stride of dst spare.
//
// Most words have few links, and a loop of that length would end at a
// mispredicted branch. Copying a whole stride regardless is faster.
func gatherInGo(dst, nodes []ID, starts []uint32, items []ID) (done, copied int) {
	for i, node := range nodes {
		if uint64(node)+1 >= uint64(len(starts)) {
			return i, copied
		}
		from := int(starts[node])
		to := int(starts[node+1])
		end := copied + to - from
		if end+stride > len(dst) {
			return i, copied
		}
		at := copied
		for {
			chunk := [stride]ID(items[from : from+stride])
			*(*[stride]ID)(dst[at : at+stride]) = chunk
			from += stride
			at += stride
			if from >= to {
				break
			}
		}
		copied = end
	}
	return len(nodes), copied
}
