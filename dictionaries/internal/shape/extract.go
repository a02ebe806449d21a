package shape

import (
	"errors"
	"slices"
	"strings"
)

// extractLayout returns the layout that takes the first match of the user's expression in each line.
func (d *detector) extractLayout() (*Layout, error) {
	groups := d.extractGroups()
	if d.Sounds {
		groups.sound = d.Extract.SubexpIndex(soundGroup)
		if groups.sound < 0 {
			return nil, errors.New("with --sounds, --extract needs a group for the pronunciation: (?P<sound>...)")
		}
		groups.notation = notationOf(d.extractedSample(groups.sound))
	}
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
				entry.Sound = trim(groups.soundOf(row{cells: match}))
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
		Notation:    groups.notation,
		read:        read,
	}, nil
}

// soundGroup is the name of the group that holds a pronunciation.
const soundGroup = "sound"

// extractedSample returns what one group of the expression matches in a sample of the lines.
func (d *detector) extractedSample(group int) []string {
	var matched []string
	for text := range strings.SplitSeq(sampleOf(unifyUnicodeLineEnds(d.text)), "\n") {
		matched = append(matched, trim(cellAt(d.Extract.FindStringSubmatch(text), group)))
	}
	return matched
}

// extractGroups returns the groups of the expression that hold the word and its number.
func (d *detector) extractGroups() columns {
	word := d.Extract.SubexpIndex("word")
	if word < 0 {
		// The first group that has no other use, or else group 0, which is the whole match.
		isFree := func(name string) bool {
			return name != "count" && name != "rank" && (name != soundGroup || !d.Sounds)
		}
		word = 1 + slices.IndexFunc(d.Extract.SubexpNames()[1:], isFree)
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
