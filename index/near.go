package index

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// What the ways to find near words cost, in words scanned. A lexicon builds its
// word set only when doing without has cost as much, so a single query pays for
// no table, and a run of them at most twice the least that it could.
const (
	setCostPerWord   = 4
	binarySearchCost = 32
	deletionsCost    = 8 * binarySearchCost // one search for each letter of a usual word
)

// Near calls visit with each word of one length that is one edit from a word, which need not be listed.
// They come in the order of their IDs.
//
// It serves the rest of this module, and carries no promise.
func (ix *Index) Near(word Term, length int, visit func(Term)) error {
	if word.Form == "" {
		return nil
	}
	if terms, isRead := ix.rentTerms(length, func(r *rowReader) ([]ID, error) { return r.near(word) }); isRead {
		for _, term := range terms {
			visit(term)
		}
		return nil
	}
	words, err := ix.Lexicon(length)
	if err != nil {
		return err
	}
	var room [64]ID
	for _, id := range words.NearForm(room[:0], word.Form) {
		visit(words.Term(id))
	}
	return nil
}

// NearForm appends to ids, in order, the words that are one step from a [Term.Form]: one
// letter changed if the lengths are equal, and otherwise one added or removed.
// The word need not be listed, and no pattern is read.
//
// It serves the rest of this module, and carries no promise.
func (l *Lexicon) NearForm(ids []ID, word string) []ID {
	letters := spelling.Count(word)
	withinOneLetter := l.length-1 <= letters && letters <= l.length+1
	if l.Len() == 0 || letters == 0 || !withinOneLetter {
		return ids
	}
	start := len(ids)
	if letters > l.length {
		ids = l.appendDeletions(ids, word, letters)
	} else {
		ids = l.appendWithNewLetter(ids, word, letters == l.length)
	}
	if len(ids)-start < 2 {
		return ids
	}
	found := ids[start:]
	slices.Sort(found)
	found = slices.Compact(found)
	return ids[:start+len(found)]
}

// setIfWorthwhile returns the word set, or nil while it is cheaper to do without
// it. The cost is what the caller will pay if it gets nil.
func (l *Lexicon) setIfWorthwhile(cost int) *wordSet {
	if set := l.set.value.Load(); set != nil {
		return set
	}
	spent := l.costWithoutSet.Add(int64(cost))
	if spent <= setCostPerWord*int64(l.Len()) {
		return nil
	}
	set, _ := l.set.get(func() (*wordSet, error) { return newWordSet(l), nil })
	return set
}

// appendDeletions appends the words that are word with one letter removed.
func (l *Lexicon) appendDeletions(ids []ID, word string, letters int) []ID {
	if set := l.setIfWorthwhile(deletionsCost); set != nil {
		if utf8.RuneCountInString(word) == letters {
			return set.appendRuneDeletions(ids, word)
		}
		return set.appendDeletions(ids, word)
	}
	for at := 0; at < len(word); {
		next := at + len(spelling.First(word[at:]))
		if id, ok := l.findForm(word[:at] + word[next:]); ok && isOneEdit(word, l.Form(id)) {
			ids = append(ids, id)
		}
		at = next
	}
	return ids
}

// appendWithNewLetter appends the words that are word with one letter
// substituted, or else with one inserted.
func (l *Lexicon) appendWithNewLetter(ids []ID, word string, substitute bool) []ID {
	set := l.setIfWorthwhile(l.Len())
	// In a large alphabet there can be more letters to try than words to scan.
	if set == nil || l.length*len(set.alphabet()) >= l.Len() {
		return l.scan(ids, word)
	}
	if substitute {
		return set.appendSubstitutions(ids, word)
	}
	return set.appendInsertions(ids, word)
}

// scan appends the words that are one edit from word, by comparing it with each.
func (l *Lexicon) scan(ids []ID, word string) []ID {
	for id := range ID(l.Len()) {
		other := l.Form(id)
		// One step leaves the first letter or the last as it was, if there are two.
		if l.length > 1 && bothEndsDiffer(word, other) {
			continue
		}
		if isOneEdit(word, other) {
			ids = append(ids, id)
		}
	}
	return ids
}

// bothEndsDiffer reports whether two words differ in their first byte and in their last.
func bothEndsDiffer(a, b string) bool {
	return a[0] != b[0] && a[len(a)-1] != b[len(b)-1]
}

func isOneEdit(from, to string) bool {
	_, isOne := spelling.OneEdit(from, to)
	return isOne
}

// Transpositions returns the listed words that a form gives when two adjacent letters change places.
//
// It serves the rest of this module, and carries no promise.
func (ix *Index) Transpositions(form string) ([]Term, error) {
	letters := spelling.Split(form)
	var found []Term
	for i := 1; i < len(letters); i++ {
		if letters[i-1] == letters[i] {
			continue
		}
		letters[i-1], letters[i] = letters[i], letters[i-1]
		word, err := ix.lookUp(Term{Form: strings.Join(letters, ""), Length: len(letters)})
		if err != nil {
			return nil, err
		}
		// In a few scripts the swapped text could fall into other letters.
		if word.Listed && slices.Equal(spelling.Split(word.Form), letters) {
			found = append(found, word)
		}
		letters[i-1], letters[i] = letters[i], letters[i-1]
	}
	return found, nil
}
