package shape

import (
	"slices"
	"strings"
)

// extractLayout returns the layout that takes the first match of the user's expression in each line.
func (d *detector) extractLayout() *Layout {
	groups := d.extractGroups()
	read := func(p *pass) {
		lineNumber := 0
		for text := range strings.SplitSeq(unifyUnicodeLineEnds(d.text), "\n") {
			lineNumber++
			trimmed := trim(text)
			if trimmed == "" {
				continue
			}
			entry := Entry{Line: lineNumber}
			if match := d.Extract.FindStringSubmatch(text); match != nil {
				entry.Text = trim(cellAt(match, groups.word))
				entry.Number.Text = trim(cellAt(match, groups.number))
			} else {
				entry.Text = trimmed
				entry.Skip = NoMatch
			}
			if !p.add(entry) {
				return
			}
		}
	}
	return &Layout{
		Description: "lines picked by " + Quote(d.Extract.String()),
		numberKind:  groups.numberKind,
		read:        read,
	}
}

// extractGroups returns the groups of the expression that hold the word and its number.
func (d *detector) extractGroups() columns {
	word := d.Extract.SubexpIndex("word")
	if word < 0 {
		// The first group that is not the number, or else group 0, which is the whole match.
		isNotNumber := func(name string) bool { return name != "count" && name != "rank" }
		word = 1 + slices.IndexFunc(d.Extract.SubexpNames()[1:], isNotNumber)
	}
	if d.CountColumn != NoColumn {
		if rank := d.Extract.SubexpIndex("rank"); rank >= 0 {
			return columns{word: word, number: rank, numberKind: Rank}
		}
		if count := d.Extract.SubexpIndex("count"); count >= 0 {
			return columns{word: word, number: count, numberKind: Count}
		}
	}
	return columns{word: word, number: -1, numberKind: NoNumber}
}
