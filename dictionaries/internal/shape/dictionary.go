package shape

import (
	"strconv"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/internal/number"
)

// looksLikeHunspell wants affix flags, or a first line that counts the rest.
func (d *detector) looksLikeHunspell(lines []line) bool {
	if count := countLine(lines); count > 0 && d.extension() == ".dic" {
		lines = lines[count:]
	}
	flagged := share(lines, func(l line) bool {
		stem, flags, _ := strings.Cut(l.text, "/")
		return flags != "" && d.isWordlike(stem) && !d.allows('/')
	})
	claimed, err := strconv.Atoi(lines[0].text)
	if err != nil || share(lines[1:], func(l line) bool { return number.Is(l.text) }) > 0.5 {
		return flagged > 0.5
	}
	actual := strings.Count(d.text, "\n")
	plain := share(lines, func(l line) bool { return d.isWordlike(l.text) }) > 0.5
	return flagged > 0 || d.extension() == ".dic" || plain && max(claimed-actual, actual-claimed) <= 1+actual/10
}

// countLine returns the place of the line that counts the others, which may be below a title, or -1.
func countLine(lines []line) int {
	for i, l := range lines[:min(len(lines), maxTitleLines)] {
		if number.Is(firstWord(l.text)) && (i == 0 || !hasSpace(l.text)) {
			return i
		}
		if !hasSpace(l.text) {
			break
		}
	}
	return -1
}

// hunspell is a .dic file: a count, and then a stem a line, with its flags and notes.
func (d *detector) hunspell() (*Layout, error) {
	all, first := d.sampleLines(), 0
	if count := countLine(all); count >= 0 {
		first = all[count].number + 1
		d.skipTitles(func(l line) bool { return l.number < all[count].number })
	}
	layout, err := d.withoutColumns("Hunspell dictionary", func(r *reading) {
		for l := range d.contentLines(d.text, &r.Comments) {
			if l.number >= first && l.indent == '\t' {
				r.Comments++
			} else if l.number >= first && !r.add(Entry{Text: withoutRemark(l.text), Line: l.number}) {
				return
			}
		}
	})
	if err == nil {
		layout.IsHunspell = true
	}
	return layout, err
}

// isCMUdictLine recognises a word and its phones, such as "CAT  K AE1 T".
func isCMUdictLine(l line) bool {
	fields := strings.Fields(withoutRemark(l.text))
	if len(fields) < 2 {
		return false
	}
	stressed := false
	for _, phone := range fields[1:] {
		sound := strings.TrimRight(phone, "012")
		if len(sound) > 2 || !isUpper(sound) {
			return false
		}
		stressed = stressed || sound != phone
	}
	return stressed
}

// cmudict is its headwords. A second pronunciation, "CAT(1)", is the same word.
func (d *detector) cmudict() (*Layout, error) {
	return d.eachLine("CMUdict headwords", 0, func(l line) string {
		head, _, _ := strings.Cut(strings.ReplaceAll(l.text, "\t", " "), " ")
		if open := strings.LastIndexByte(head, '('); open > 0 && number.Is(strings.TrimSuffix(head[open+1:], ")")) {
			return head[:open]
		}
		return head
	})
}
