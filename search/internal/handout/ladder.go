package handout

import (
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/wordladder/wordladder/search/translation"
)

// A Ladder is one puzzle with its answer.
type Ladder struct {
	Words []Word
	// Date may be empty.
	Date string
	// Answers counts the ladders that are as short, or is empty if this is the only one.
	Answers string
}

// A Word has a box for each of its Letters. Its Clue may be empty.
type Word struct {
	Spelling string
	Letters  []string
	Clue     string
}

// The kinds of step, as the keys of their wording.
const (
	change    = "change"
	add       = "add"
	remove    = "remove"
	rearrange = "rearrange"
)

func stepBetween(from, to Word) string {
	switch {
	case len(to.Letters) > len(from.Letters):
		return add
	case len(to.Letters) < len(from.Letters):
		return remove
	case slices.Equal(slices.Sorted(slices.Values(from.Letters)), slices.Sorted(slices.Values(to.Letters))):
		return rearrange
	default:
		return change
	}
}

// A drawnLadder is a Ladder as the template shows it.
type drawnLadder struct {
	Number int
	Date   string
	// Columns have the rungs. Only a long ladder has more than one.
	Columns [][]rung
	// Bank has the clues out of order, or is nil if they stand by their rungs.
	Bank []string
	layout
	Answer, Others string
}

// A rung is one word. Its boxes are empty unless it is given.
type rung struct {
	Boxes  []string
	Action string
	// Clue is empty if there is none, and then NeedsLine is set unless the clues are elsewhere.
	Clue      string
	NeedsLine bool
	IsGiven   bool
}

func (l Ladder) draw(number int, wording translation.Wording, style Style) drawnLadder {
	drawn := drawnLadder{Number: number, Date: l.Date}
	var rungs []rung
	var spellings []string
	for i, word := range l.Words {
		r := rung{Boxes: make([]string, len(word.Letters))}
		switch {
		case i == 0 || style == Open && i == len(l.Words)-1:
			r = givenRung(word)
		case style == Shuffled:
			drawn.Bank = append(drawn.Bank, word.Clue)
		case style == Clued:
			r.Clue = word.Clue
			r.NeedsLine = word.Clue == ""
		}
		if style != Open && i == 0 {
			r.Action = wording.Text("start")
		} else if style != Open {
			r.Action = wording.Text(stepBetween(l.Words[i-1], word))
		}
		rungs = append(rungs, r)
		spellings = append(spellings, word.Spelling)
	}
	drawn.Answer = strings.Join(spellings, " – ")
	if l.Answers != "" {
		drawn.Others = strings.ReplaceAll(wording.Text("oneOf"), "{count}", l.Answers)
	}
	derange(drawn.Bank, drawn.Answer)
	drawn.Columns, drawn.layout = fitToPage(rungs, drawn.Bank)
	return drawn
}

func givenRung(word Word) rung {
	r := rung{Boxes: word.Letters, IsGiven: true}
	if strings.Join(word.Letters, "") != word.Spelling {
		r.Clue = word.Spelling
	}
	return r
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
