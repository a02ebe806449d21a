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
	// Pass over the letters that both start with.
	fromLetter := First(from)
	toLetter := First(to)
	for fromLetter == toLetter {
		if fromLetter == "" {
			return Same
		}
		from = from[len(fromLetter):]
		to = to[len(toLetter):]
		fromLetter = First(from)
		toLetter = First(to)
	}
	fromRest := from[len(fromLetter):]
	toRest := to[len(toLetter):]
	switch {
	case fromLetter != "" && toLetter != "" && fromRest == toRest:
		return Changed
	case from == toRest:
		return Added
	case fromRest == to:
		return Removed
	default:
		return Distant
	}
}
