package index

// stride is how many links gather copies at a time.
const stride = 16

// gatherInGo copies the lists of nodes to the start of room. It stops before a
// node that is out of range or whose list would leave less than a stride spare,
// and returns how many nodes it did and how many links it copied.
//
// Most words have few links, and a loop of that length would end at a
// mispredicted branch. Copying a whole stride regardless is faster.
func gatherInGo(room, nodes []ID, starts []uint32, items []ID) (done, copied int) {
	for i, node := range nodes {
		if uint64(node)+1 >= uint64(len(starts)) {
			return i, copied
		}
		from, to := int(starts[node]), int(starts[node+1])
		end := copied + to - from
		if end+stride > len(room) {
			return i, copied
		}
		for at := copied; ; {
			chunk := [stride]ID(items[from : from+stride])
			*(*[stride]ID)(room[at : at+stride]) = chunk
			if from, at = from+stride, at+stride; from >= to {
				break
			}
		}
		copied = end
	}
	return len(nodes), copied
}
