package moves

import (
	"slices"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/index"
)

// Near calls visit for each word of some lengths that is one edit from a word,
// which need not be listed. They come by length, and then in code-point order.
func Near(ix *index.Index, word index.Term, shortest, longest int, visit func(index.Term)) error {
	var scratch [64]index.ID
	for length := shortest; length <= longest; length++ {
		words, err := ix.Lexicon(length)
		if err != nil {
			return err
		}
		for _, id := range words.NearForm(scratch[:0], word.Form) {
			visit(words.Term(id))
		}
	}
	return nil
}

// Transpositions returns the listed words that a form gives when two adjacent letters change places.
func Transpositions(words *index.Lexicon, form string) []index.ID {
	letters := spelling.Split(form)
	var ids []index.ID
	for i := 1; i < len(letters); i++ {
		if letters[i-1] == letters[i] {
			continue
		}
		letters[i-1], letters[i] = letters[i], letters[i-1]
		id, listed := words.FindForm(strings.Join(letters, ""))
		// In a few scripts the swapped text could fall into other letters.
		if listed && slices.Equal(spelling.Split(words.Form(id)), letters) {
			ids = append(ids, id)
		}
		letters[i-1], letters[i] = letters[i], letters[i-1]
	}
	return ids
}
