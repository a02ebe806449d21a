package shape

import "strings"

// maxTitleLines bounds the block of lines that can be a title.
const maxTitleLines = 20

// nearTop returns the first lines or rows, among which titles and a header are looked for.
func nearTop[T line | row](items []T) []T { return items[:min(len(items), maxTitleLines)] }

// isSetApart reports whether a blank line or a comment comes between two lines.
func isSetApart(above, below line) bool { return below.number > above.number+1 }

// linesAboveGap returns how many lines are above the first gap near the top, or 0 if there is no gap.
func linesAboveGap(lines []line) int {
	lines = nearTop(lines)
	for i := 1; i < len(lines); i++ {
		if isSetApart(lines[i-1], lines[i]) {
			return i
		}
	}
	return 0
}

// titleBlockSize returns how many of the first lines stand apart, as a title does:
// above a gap, or as prose above a row of many cells. They may yet prove to be entries.
func titleBlockSize(lines []line) int {
	if len(lines) < 2 {
		return 0
	}
	first := lines[0].text
	if size := linesAboveGap(lines); size > 0 {
		isShortBlock := size <= len(lines)-size
		isProseAboveLongLine := hasSpace(first) && len(lines[size].text) > len(first)
		if isShortBlock || isProseAboveLongLine {
			return size
		}
	}
	isSeparator := func(r rune) bool { return strings.ContainsRune(",;|\t", r) }
	firstCells := strings.FieldsFunc(first, isSeparator)
	nextCells := strings.FieldsFunc(lines[1].text, isSeparator)
	isProseAboveCells := len(firstCells) > 0 && hasSpace(firstCells[0]) && len(nextCells) > len(firstCells)+1
	isLabel := len(firstCells) == 1 && strings.HasSuffix(firstCells[0], ":")
	if isProseAboveCells || isLabel {
		return 1
	}
	return 0
}

// isAbove reports whether l comes before the body, and so is in the title block.
func (l line) isAbove(body []line) bool { return len(body) > 0 && l.number < body[0].number }

// noteTitles notes the lines at the top that isTitle accepts, and returns the number of the last, or 0.
func (d *detector) noteTitles(isTitle func(line) bool) int {
	last := 0
	for l := range d.contentLines(d.text, new(int)) {
		if len(d.found.Notes) >= maxTitleLines || !isTitle(l) {
			break
		}
		d.found.note(l, Title, "a title")
		last = l.number
	}
	return last
}
