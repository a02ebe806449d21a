package puzzle

import (
	"fmt"
	"io"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/search/internal/handout"
	"github.com/wordladder/wordladder/search/translation"
)

// WriteWorksheet writes one HTML file to print on A4 or Letter: a blank box for
// each letter between the two ends, and then the answers on a page of their own.
func WriteWorksheet(w io.Writer, puzzles []Puzzle) error {
	english, err := handout.Wording("en", spelling.Rules{})
	if err != nil {
		return err
	}
	return WriteWorksheetIn(w, puzzles, english)
}

// WriteWorksheetIn is [WriteWorksheet] in another wording, such as worksheet.NewWording gives.
func WriteWorksheetIn(w io.Writer, puzzles []Puzzle, wording translation.Wording) error {
	if err := handout.CheckTitle(wording); err != nil {
		return err
	}
	ladders := make([]handout.Ladder, len(puzzles))
	for i, p := range puzzles {
		if len(p.Ladder) == 0 {
			return fmt.Errorf("puzzle %d has no ladder", i+1)
		}
		ladders[i] = handout.Ladder{Date: p.Date}
		if p.Ladders != nil && p.Ladders.BitLen() > 1 {
			ladders[i].Answers = p.Ladders.String()
		}
		for step, word := range p.Ladder {
			letters := spelling.Split(word)
			if step < len(p.Letters) {
				letters = p.Letters[step]
			}
			ladders[i].Words = append(ladders[i].Words, handout.Word{Spelling: word, Letters: letters})
		}
	}
	return handout.Write(w, wording, handout.Open, ladders)
}
