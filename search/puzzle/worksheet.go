package puzzle

import (
	"bufio"
	_ "embed"
	"errors"
	"html/template"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/search/internal/moves"
)

var (
	//go:embed worksheet.css
	worksheetStyle string
	//go:embed worksheet.html
	worksheetSource string
)

// worksheetTemplate is parsed on first use, so that it costs other commands nothing at start-up.
var worksheetTemplate = sync.OnceValues(func() (*template.Template, error) {
	return template.New("worksheet").Parse(worksheetSource)
})

// A worksheet is what the template shows.
type worksheet struct {
	Style       template.CSS
	Instruction string
	Grids       []grid
}

// A grid is the boxes of one puzzle, and its answer.
type grid struct {
	Number int
	Date   string
	// BoxSize is in millimetres.
	BoxSize float64
	Rows    []gridRow
	Answer  string
	// Ladders counts the answers, or is empty if there is only one.
	Ladders string
}

// A gridRow is one word. Its boxes are empty unless it is given.
type gridRow struct {
	Given bool
	Boxes []string
	// Spelling is set for a given word whose boxes hold its form.
	Spelling string
}

// WriteWorksheet writes one HTML file to print on A4 or Letter: a blank box for
// each letter, and then the answers on a page of their own.
func WriteWorksheet(w io.Writer, puzzles []Puzzle) error {
	if w == nil {
		return errors.New("the writer is nil")
	}
	page, err := worksheetTemplate()
	if err != nil {
		return err
	}
	sheet := worksheet{Style: template.CSS(worksheetStyle)}
	var ladders [][]string
	for i, p := range puzzles {
		sheet.Grids = append(sheet.Grids, gridOf(i+1, p))
		ladders = append(ladders, formsOf(p))
	}
	sheet.Instruction = moves.Needed(ladders).Instruction

	out := bufio.NewWriter(w)
	if err := page.Execute(out, sheet); err != nil {
		return err
	}
	return out.Flush()
}

// formsOf returns a puzzle's ladder with one character for each letter, which is enough to tell its steps.
func formsOf(p Puzzle) []string {
	const firstHan = '一'
	if p.Letters == nil {
		return p.Ladder
	}
	codes := map[string]rune{}
	forms := make([]string, len(p.Letters))
	for i, letters := range p.Letters {
		for _, letter := range letters {
			if codes[letter] == 0 {
				codes[letter] = firstHan + rune(len(codes))
			}
			forms[i] += string(codes[letter])
		}
	}
	return forms
}

func gridOf(number int, p Puzzle) grid {
	g := grid{Number: number, Date: p.Date, Answer: strings.Join(p.Ladder, " – ")}
	if p.Ladders != nil && p.Ladders.BitLen() > 1 {
		g.Ladders = p.Ladders.String()
	}
	widest := 1
	for step, word := range p.Ladder {
		row := gridRow{Given: step == 0 || step == len(p.Ladder)-1, Boxes: spelling.Split(word)}
		if step < len(p.Letters) {
			row.Boxes = slices.Clone(p.Letters[step])
			row.Spelling = word
		}
		if !row.Given {
			clear(row.Boxes)
			row.Spelling = ""
		}
		g.Rows = append(g.Rows, row)
		widest = max(widest, len(row.Boxes))
	}
	// A long ladder's boxes shrink, so that it fits one page of either size.
	const (
		roomAcross = 180.0
		roomDown   = 215.0
		largestBox = 9.5
	)
	g.BoxSize = min(largestBox, roomAcross/float64(widest), roomDown/float64(p.Steps+1))
	return g
}
