package worksheet

import (
	"hash/fnv"
	"math/rand/v2"
	"strings"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/moves"
)

// A ladder is one puzzle, as the template shows it.
type ladder struct {
	Number int
	// Columns have the rungs. Only a long ladder has more than one.
	Columns [][]rung
	// Bank has the clues out of order, or is nil if they stand by their rungs.
	Bank []string
	layout
	Answer string
}

// A rung is one word. Only the first has letters in its boxes.
type rung struct {
	Boxes  []string
	Action string
	// Clue is empty if there is none, and then NeedsLine is set unless the clues are elsewhere.
	Clue      string
	NeedsLine bool
	IsGiven   bool
}

func (s *Sheet) ladderOf(words []index.Term) ladder {
	first := rung{Boxes: s.index.Letters(words[0]), Action: s.options.Wording.Start, IsGiven: true}
	if s.index.Info().Spelling.HasForms() {
		first.Clue = words[0].Word // which its boxes may not spell
	}
	rungs := []rung{first}
	spellings := []string{words[0].Word}
	var bank []string
	for i, word := range words[1:] {
		r := rung{Boxes: make([]string, word.Length), Action: s.actionOf(s.kind.Step(words[i].Form, word.Form))}
		clue := s.options.Clues[word.Word]
		if s.options.Shuffle {
			bank = append(bank, clue)
		} else {
			r.Clue = clue
			r.NeedsLine = clue == ""
		}
		rungs = append(rungs, r)
		spellings = append(spellings, word.Word)
	}

	l := ladder{Number: len(s.ladders) + 1, Bank: bank, Answer: strings.Join(spellings, " – ")}
	derange(l.Bank, l.Answer)
	l.Columns, l.layout = fitToPage(rungs, l.Bank)
	return l
}

func (s *Sheet) actionOf(step moves.Step) string {
	switch wording := s.options.Wording; step {
	case moves.AddLetter:
		return wording.Add
	case moves.RemoveLetter:
		return wording.Remove
	case moves.Rearrange:
		return wording.Rearrange
	default:
		return wording.Change
	}
}

// derange moves every clue from its place, by Sattolo's shuffle. The same seed gives the same order.
func derange(clues []string, seed string) {
	hash := fnv.New64a()
	hash.Write([]byte(seed))
	random := rand.New(rand.NewPCG(hash.Sum64(), 0))
	for i := len(clues) - 1; i > 0; i-- {
		j := random.IntN(i)
		clues[i], clues[j] = clues[j], clues[i]
	}
}
