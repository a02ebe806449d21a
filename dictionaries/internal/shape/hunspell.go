package shape

import (
	"strconv"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/internal/number"
)

// looksLikeHunspell reports whether the lines have affix flags, or a first line that counts the rest.
func (d *detector) looksLikeHunspell(lines []line) bool {
	isDic := d.extension() == ".dic"
	if i := findCountLine(lines); i > 0 && isDic {
		lines = lines[i:]
	}
	flagged := fraction(lines, func(l line) bool {
		stem, flags, _ := strings.Cut(l.text, "/")
		return flags != "" && d.isWordlike(stem) && !d.allows('/')
	})
	claimed, err := strconv.Atoi(lines[0].text)
	if err != nil || fraction(lines[1:], func(l line) bool { return number.Is(l.text) }) > 0.5 {
		return flagged > 0.5
	}
	if flagged > 0 || isDic {
		return true
	}
	actual := strings.Count(d.text, "\n")
	isAboutRight := max(claimed-actual, actual-claimed) <= 1+actual/10
	return isAboutRight && fraction(lines, func(l line) bool { return d.isWordlike(l.text) }) > 0.5
}

// findCountLine returns the position of the line that counts the others, which may be below a title, or -1.
func findCountLine(lines []line) int {
	for i, l := range nearTop(lines) {
		isProse := hasSpace(l.text)
		if number.Is(firstWord(l.text)) && (i == 0 || !isProse) {
			return i
		}
		// Hunspell reads the count up to its last digit. A line with flags is a stem, such as 3D/S.
		startsWithDigit := '0' <= l.text[0] && l.text[0] <= '9'
		if i == 0 && startsWithDigit && !strings.Contains(l.text, "/") {
			return i
		}
		if !isProse {
			break
		}
	}
	return -1
}

// hunspellLayout returns the layout of a .dic file: a count, and then a stem a line, with its flags and notes.
func (d *detector) hunspellLayout() (*Layout, error) {
	lines := d.sampleLines()
	countLine := 0
	if i := findCountLine(lines); i >= 0 {
		countLine = lines[i].number
		d.noteTitles(func(l line) bool { return l.number < countLine })
	}
	layout, err := d.layoutWithoutColumns("Hunspell dictionary", func(p *pass) {
		for l := range d.contentLines(d.text, &p.Comments) {
			if l.number <= countLine {
				continue
			}
			if l.indent == '\t' {
				p.Comments++
				continue
			}
			if !p.add(Entry{Text: withoutRemark(l.text), Line: l.number}) {
				return
			}
		}
	})
	if err != nil {
		return nil, err
	}
	layout.IsHunspell = true
	return layout, nil
}
