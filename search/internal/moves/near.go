package moves

import "github.com/wordladder/wordladder/index"

// Near calls visit for each word of some lengths that is one edit from a word,
// which need not be listed. They come by length, and then in code-point order.
func Near(ix *index.Index, word index.Term, shortest, longest int, visit func(index.Term)) error {
	var scratch [64]index.ID
	for length := shortest; length <= longest; length++ {
		words, err := ix.Lexicon(length)
		if err != nil {
			return err
		}
		for _, id := range words.Near(scratch[:0], word.Word) {
			visit(words.Term(id))
		}
	}
	return nil
}
