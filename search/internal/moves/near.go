package moves

import (
	"slices"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
)

// OneEditAway calls visit for each such word. They come by length, and then in code-point order.
func OneEditAway(ix *index.Index, word index.Term, visit func(index.Term)) error {
	for length := word.Length - 1; length <= word.Length+1; length++ {
		if err := ix.Near(word, length, visit); err != nil {
			return err
		}
	}
	return nil
}

// Transpositions returns the listed words that a form gives when two adjacent letters change places.
func Transpositions(ix *index.Index, form string) ([]index.Term, error) {
	letters := spelling.Split(form)
	var found []index.Term
	for i := 1; i < len(letters); i++ {
		if letters[i-1] == letters[i] {
			continue
		}
		letters[i-1], letters[i] = letters[i], letters[i-1]
		word, err := ix.LookupForm(strings.Join(letters, ""))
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
