package index

// lists holds many lists of IDs in one array, in the layout that is known as
// compressed sparse row (CSR).
//
// To fill them: put each one's size in starts, call sizesToEnds, and prepend
// all the items. That turns the ends into the starts.
type lists struct {
	starts []uint32 // one more than there are lists
	items  []ID
}

func (l *lists) len() int { return max(len(l.starts)-1, 0) }

func (l *lists) at(i int) []ID { return l.items[l.starts[i]:l.starts[i+1]] }

func (l *lists) prepend(i int, item ID) {
	l.starts[i]--
	l.items[l.starts[i]] = item
}

// sizesToEnds replaces sizes by their running totals, and returns the last.
func sizesToEnds(sizes []uint32) (total uint32) {
	for i, size := range sizes {
		total += size
		sizes[i] = total
	}
	return total
}
