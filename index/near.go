package index

import (
	"slices"

	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// What the ways to find near words cost, in words scanned. A lexicon builds its
// word set only when doing without has cost as much, so a single query pays for
// no table, and a run of them at most twice the least that it could.
const (
	setCostPerWord = 4
	lookUpsCost    = 256
)

// Near appends to ids, in order, the words that are one step from word: one
// letter changed if the lengths are equal, and otherwise one added or removed.
// The word need not be listed, and no pattern is read.
func (l *Lexicon) Near(ids []ID, word string) []ID {
	start, letters := len(ids), spelling.Count(word)
	if l.Len() == 0 || letters == 0 || letters < l.length-1 || letters > l.length+1 {
		return ids
	}
	if letters > l.length {
		ids = l.appendShorter(ids, word)
	} else if set := l.setIfRepaid(l.Len()); set != nil && l.length*len(set.alphabet) < l.Len() {
		ids = set.appendWithAnyLetter(ids, word, letters == l.length)
	} else {
		ids = l.scan(ids, word)
	}
	if len(ids)-start < 2 {
		return ids
	}
	slices.Sort(ids[start:])
	return ids[:start+len(slices.Compact(ids[start:]))]
}

// setIfRepaid returns nil while it is cheaper to do without the set, at the given cost.
func (l *Lexicon) setIfRepaid(cost int) *wordSet {
	if set := l.set.value.Load(); set != nil || l.spent.Add(int64(cost)) <= setCostPerWord*int64(l.Len()) {
		return set
	}
	set, _ := l.set.get(func() (*wordSet, error) { return newWordSet(l), nil })
	return set
}

func (l *Lexicon) appendShorter(ids []ID, word string) []ID {
	if set := l.setIfRepaid(lookUpsCost); set != nil {
		return set.appendWithoutALetter(ids, word)
	}
	for at := 0; at < len(word); {
		next := at + len(spelling.First(word[at:]))
		if id, ok := l.Find(word[:at] + word[next:]); ok && isOneEdit(word, l.Word(id)) {
			ids = append(ids, id)
		}
		at = next
	}
	return ids
}

func (l *Lexicon) scan(ids []ID, word string) []ID {
	for id := range ID(l.Len()) {
		// One step leaves the first letter or the last as it was, if there are two.
		if other := l.Word(id); (l.length == 1 || other[0] == word[0] || other[len(other)-1] == word[len(word)-1]) && isOneEdit(word, other) {
			ids = append(ids, id)
		}
	}
	return ids
}

func isOneEdit(from, to string) bool {
	edit := spelling.Compare(from, to)
	return edit != spelling.Same && edit != spelling.Distant
}
