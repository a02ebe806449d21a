package spelling

// An Edit is the way in which one word turns into another.
type Edit int

// The edits. Changed, Added and Removed are each of one letter.
const (
	Same Edit = iota
	Changed
	Added
	Removed
	Distant
)

// Compare returns the edit that turns from into to.
func Compare(from, to string) Edit {
	a, b := First(from), First(to)
	for a == b {
		if a == "" {
			return Same
		}
		from, to = from[len(a):], to[len(b):]
		a, b = First(from), First(to)
	}
	switch {
	case a != "" && b != "" && from[len(a):] == to[len(b):]:
		return Changed
	case from == to[len(b):]:
		return Added
	case from[len(a):] == to:
		return Removed
	default:
		return Distant
	}
}
