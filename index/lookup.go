package index

// A Term is a word as an index knows it. Code that has one need not spell the
// word or look it up again: a listed word is its Length and its ID.
type Term struct {
	// Word is the text as the index spells it, and Length is its number of letters.
	Word   string
	Length int
	// Listed reports whether the dictionary has the word. ID and Rank are 0 if not.
	Listed bool
	ID     ID
	Rank   int
}

// Lookup spells text and finds it among the words of its length, which it
// loads. For text that is no word it returns an unlisted Term with what
// spelling it can, and a [*WordError].
func (ix *Index) Lookup(text string) (Term, error) {
	word, length, err := ix.Spell(text)
	unlisted := Term{Word: word, Length: length}
	if err != nil {
		return unlisted, err
	}
	words, err := ix.Lexicon(length)
	if err != nil {
		return unlisted, err
	}
	id, listed := words.Find(word)
	if !listed {
		id, listed = ix.findByVisibleSpelling(words, word)
	}
	if !listed {
		return unlisted, nil
	}
	return words.Term(id), nil
}

// Term returns a listed word as [Index.Lookup] would.
func (l *Lexicon) Term(id ID) Term {
	return Term{
		Word:   l.Word(id),
		Length: l.length,
		Listed: true,
		ID:     id,
		Rank:   l.Rank(id),
	}
}
