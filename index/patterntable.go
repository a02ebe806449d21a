package index

import "github.com/wordladder/wordladder/store"

// wildcard stands in a pattern's key for the letter that varies.
const wildcard = '*'

// appendMembers encodes the words of a pattern, which are in ascending order,
// as the gaps between them.
func appendMembers(value []byte, members []ID) []byte {
	var previous ID
	for _, id := range members {
		value, previous = appendNumbers(value, int(id-previous)), id
	}
	return value
}

// lists holds many lists of IDs in one array.
type lists struct {
	starts []uint32 // one more than there are lists
	items  []ID
}

func (l *lists) len() int { return len(l.starts) - 1 }

func (l *lists) at(i int) []ID { return l.items[l.starts[i]:l.starts[i+1]] }

// decodePatterns returns the words of each pattern. The search needs no keys.
func decodePatterns(table *store.Table, length int, want lengthCounts) (*lists, error) {
	patterns := &lists{starts: make([]uint32, 1, table.Len()+1), items: make([]ID, 0, min(want.words*length, 4*table.Len()))}
	for _, value := range table.All() {
		members, id := 0, 0
		for d := (decoder{rest: value}); d.more(); members++ {
			gap := d.number()
			if d.failed || gap == 0 && members > 0 || gap >= want.words-id {
				return nil, errMalformed
			}
			id += gap
			patterns.items = append(patterns.items, ID(id))
		}
		if members < 2 || len(patterns.items) > min(want.words*length, maxNodes) {
			return nil, errMalformed
		}
		patterns.starts = append(patterns.starts, uint32(len(patterns.items)))
	}
	if patterns.len() != want.patterns {
		return nil, errMalformed
	}
	return patterns, nil
}
