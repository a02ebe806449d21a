package spelling

// OneEdit reports whether one letter changed, added or removed turns from into to, and how many letters that adds.
func OneEdit(from, to string) (growth int, isOne bool) {
	// Pass over the letters that both start with.
	fromLetter := First(from)
	toLetter := First(to)
	for fromLetter == toLetter {
		if fromLetter == "" {
			return 0, false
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
		return 0, true
	case from == toRest:
		return 1, true
	case fromRest == to:
		return -1, true
	default:
		return 0, false
	}
}
