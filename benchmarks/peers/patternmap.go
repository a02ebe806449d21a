package main

// A patternMap is the usual solution: a map from each pattern to its words,
// searched from both ends. It reuses its buffers and sets, and builds keys with
// no allocation. Like most such solutions it takes a letter to be a byte.
type patternMap struct {
	words map[string][]string
	seen  [2]map[string]bool
	key   []byte
}

func newPatternMap(words []string) *patternMap {
	m := &patternMap{words: map[string][]string{}, seen: [2]map[string]bool{{}, {}}}
	for _, word := range words {
		for i := range len(word) {
			pattern := word[:i] + "*" + word[i+1:]
			m.words[pattern] = append(m.words[pattern], word)
		}
	}
	// A pattern of one word leads nowhere, and a smaller map is faster.
	shared := map[string][]string{}
	for pattern, words := range m.words {
		if len(words) > 1 {
			shared[pattern] = words
		}
	}
	m.words = shared
	return m
}

// steps returns the distance between two words, or 0 if they are not connected.
func (m *patternMap) steps(from, to string) int {
	frontiers := [2][]string{{from}, {to}}
	for side, seen := range m.seen {
		clear(seen)
		seen[frontiers[side][0]] = true
	}
	for steps := 1; len(frontiers[0]) > 0 && len(frontiers[1]) > 0; steps++ {
		side := 0
		if len(frontiers[1]) < len(frontiers[0]) {
			side = 1
		}
		next, met := m.advance(frontiers[side], m.seen[side], m.seen[1-side])
		if met {
			return steps
		}
		frontiers[side] = next
	}
	return 0
}

// advance returns the next level of one side's search, or reports that it has met the other side.
func (m *patternMap) advance(frontier []string, own, other map[string]bool) (next []string, met bool) {
	for _, word := range frontier {
		m.key = append(m.key[:0], word...)
		for i := range m.key {
			m.key[i] = '*'
			for _, neighbor := range m.words[string(m.key)] {
				if neighbor == word || own[neighbor] {
					continue
				}
				if other[neighbor] {
					return nil, true
				}
				own[neighbor] = true
				next = append(next, neighbor)
			}
			m.key[i] = word[i]
		}
	}
	return next, false
}
