package puzzle

import "github.com/wordladder/wordladder/index"

// ends are the words that a puzzle may start or finish at: those of some lengths, numbered from the shortest on.
type ends struct {
	lexicons []*index.Lexicon
	// shortest is the length of the first lexicon.
	shortest int
	count    int
}

func newEnds(ix *index.Index, lengths lengthRange) (ends, error) {
	e := ends{shortest: lengths.min}
	for length := lengths.min; length <= lengths.max; length++ {
		words, err := ix.Lexicon(length)
		if err != nil {
			return ends{}, err
		}
		e.lexicons = append(e.lexicons, words)
		e.count += words.Len()
	}
	return e, nil
}

func (e *ends) longest() int { return e.shortest + len(e.lexicons) - 1 }

// locate returns an end's length, and its ID among the words of that length.
func (e *ends) locate(end index.ID) (length int, id index.ID) {
	length = e.shortest
	for _, words := range e.lexicons {
		if int(end) < words.Len() {
			break
		}
		end -= index.ID(words.Len())
		length++
	}
	return length, end
}

// numberOf returns the end that a listed word is.
func (e *ends) numberOf(word index.Term) index.ID {
	end := word.ID
	for _, words := range e.lexicons[:word.Length-e.shortest] {
		end += index.ID(words.Len())
	}
	return end
}

func (e *ends) term(end index.ID) index.Term {
	length, id := e.locate(end)
	return e.lexicons[length-e.shortest].Term(id)
}

func (e *ends) form(end index.ID) (form string, length int) {
	length, id := e.locate(end)
	return e.lexicons[length-e.shortest].Form(id), length
}

func (e *ends) rank(end index.ID) int {
	length, id := e.locate(end)
	return e.lexicons[length-e.shortest].Rank(id)
}
