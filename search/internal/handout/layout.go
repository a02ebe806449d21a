package handout

import (
	"math"
	"slices"
	"unicode"
	"unicode/utf8"
)

// These are in millimetres, and suit both A4 and Letter. The sizes are those at full scale, as in handout.css.
const (
	roomAcross = 182.0
	// roomDown is what the first page has left under its heading.
	roomDown = 205.0

	bankWidth  = 68.0
	fullBox    = 9.5
	fullFont   = 3.9
	lineHeight = 1.25
	// gap is between columns, and between a rung's boxes and its text.
	gap        = 4.0
	rungMargin = 1.6
)

// A layout says how large a ladder is drawn, in millimetres.
type layout struct {
	Box, Font, Margin float64
	// Letters is the most that a rung has.
	Letters int
}

// fitToPage returns the rungs in columns, and the largest layout in which they and any bank of clues fit one page.
func fitToPage(rungs []rung, bank []string) ([][]rung, layout) {
	// Below this scale a child's writing needs a second column more than the ladder needs to be straight.
	const leastForOneColumn = 0.7
	whole := [][]rung{rungs}
	halves := slices.Collect(slices.Chunk(rungs, (len(rungs)+1)/2))
	scaleOfWhole := largestScale(whole, bank)
	scaleOfHalves := largestScale(halves, bank)
	if scaleOfWhole >= min(leastForOneColumn, scaleOfHalves) {
		return whole, layoutAt(scaleOfWhole, whole, bank)
	}
	return halves, layoutAt(scaleOfHalves, halves, bank)
}

func largestScale(columns [][]rung, bank []string) float64 {
	const step = 0.02
	scale := 1.0
	for scale > 2*step && heightOf(columns, bank, layoutAt(scale, columns, bank)) > roomDown {
		scale -= step
	}
	return scale
}

func columnWidth(columns [][]rung, bank []string) float64 {
	room := roomAcross
	if bank != nil {
		room -= gap + bankWidth
	}
	count := float64(len(columns))
	return (room - gap*(count-1)) / count
}

func layoutAt(scale float64, columns [][]rung, bank []string) layout {
	// The boxes leave the rest of a column to the text.
	const mostForBoxes = 0.58
	l := layout{Font: fullFont * scale, Margin: rungMargin * scale}
	for _, r := range slices.Concat(columns...) {
		l.Letters = max(l.Letters, len(r.Boxes))
	}
	l.Box = min(fullBox*scale, mostForBoxes*columnWidth(columns, bank)/float64(l.Letters))
	return l
}

// heightOf estimates the height of the tallest column, and errs on the high side.
func heightOf(columns [][]rung, bank []string, l layout) float64 {
	width := columnWidth(columns, bank)
	tallest := 0.0
	for _, column := range columns {
		height := 0.0
		for _, r := range column {
			text := r.Action + ": " + r.Clue
			if r.NeedsLine {
				text += "____________"
			}
			height += l.Margin + max(l.Box, textHeight(text, width-gap-l.Box*float64(l.Letters), l.Font))
		}
		tallest = max(tallest, height)
	}
	const (
		bankHeading = 4 // lines, with the padding
		bankIndent  = 12.0
	)
	height := bankHeading * lineHeight * l.Font
	for _, clue := range bank {
		height += l.Margin + textHeight(clue, bankWidth-bankIndent, l.Font)
	}
	return max(tallest, height)
}

func textHeight(text string, width, font float64) float64 {
	// These are in ems. Some of each line is lost where a word moves to the next.
	const (
		narrowLetter = 0.58
		wideLetter   = 1.05
		lostPerLine  = 2.5
	)
	ems := 0.0
	for _, letter := range text {
		if utf8.RuneLen(letter) > 2 || unicode.IsUpper(letter) {
			ems += wideLetter
		} else {
			ems += narrowLetter
		}
	}
	lines := max(math.Ceil(ems/max(width/font-lostPerLine, 1)), 1)
	return lines * lineHeight * font
}
