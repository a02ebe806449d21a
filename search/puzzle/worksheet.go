package puzzle

import (
	"bufio"
	_ "embed"
	"errors"
	"fmt"
	"html"
	"io"
	"slices"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/spelling"
)

//go:embed worksheet.css
var worksheetStyle string

// WriteWorksheet writes one HTML file to print on A4 or Letter: a blank box for
// each letter, and then the answers on a page of their own.
func WriteWorksheet(w io.Writer, puzzles []Puzzle) error {
	if w == nil {
		return errors.New("the writer is nil")
	}
	rule := "Change one letter at each step"
	if slices.ContainsFunc(puzzles, changesLength) {
		rule = "Change, add or remove one letter at each step"
	}
	// A bufio.Writer keeps its first error for Flush.
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, `<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>Word ladders</title>
<style>
%s</style>
<header><h1>Word ladders</h1><span class="name">Name</span></header>
<p>Get from the top word to the bottom one. %s, and make a real word every time.</p>
`, worksheetStyle, rule)
	for i, p := range puzzles {
		writeGrid(out, i+1, p)
	}
	fmt.Fprintln(out, `<section class="answers"><h1>Answers</h1><p>Any other ladder of real words is right too.</p><ol>`)
	for _, p := range puzzles {
		fmt.Fprintf(out, "<li><bdi>%s</bdi>", html.EscapeString(strings.Join(p.Ladder, " – ")))
		if p.Ladders != nil && p.Ladders.BitLen() > 1 {
			fmt.Fprintf(out, " <small>(one of %v this short)</small>", p.Ladders)
		}
		fmt.Fprintln(out, "</li>")
	}
	fmt.Fprintln(out, "</ol></section>\n</html>")
	return out.Flush()
}

func changesLength(p Puzzle) bool {
	return slices.ContainsFunc(p.Ladder, func(word string) bool { return spelling.Count(word) != spelling.Count(p.From) })
}

func writeGrid(out *bufio.Writer, number int, p Puzzle) {
	// In millimetres. A long ladder's boxes shrink, so that it fits one page of either size.
	const roomAcross, roomDown, largestBox = 180.0, 215.0, 9.5
	widest := 1
	for _, word := range p.Ladder {
		widest = max(widest, spelling.Count(word))
	}
	box := min(largestBox, roomAcross/float64(widest), roomDown/float64(p.Steps+1))
	fmt.Fprintf(out, `<div class="puzzle" style="--box: %.1fmm"><h2><b>%d.</b> %s</h2><div dir="auto">`+"\n", box, number, html.EscapeString(p.Date))
	for step, word := range p.Ladder {
		if step > 0 && step < len(p.Ladder)-1 {
			fmt.Fprintf(out, `<div class="word">%s</div>`+"\n", strings.Repeat("<span></span>", spelling.Count(word)))
			continue
		}
		fmt.Fprint(out, `<div class="word given">`)
		for letter := range spelling.Letters(word) {
			fmt.Fprintf(out, "<span>%s</span>", html.EscapeString(letter))
		}
		fmt.Fprintln(out, "</div>")
	}
	fmt.Fprintln(out, "</div></div>")
}
