package multibfs

// Width is the most sources of one Search.
const Width = 512

// A Set has a bit for each source.
type Set [Width / 64]uint64

// Has reports whether a source, counted from 0, is in the set.
func (s *Set) Has(source int) bool { return s[source/64]>>(source%64)&1 != 0 }
