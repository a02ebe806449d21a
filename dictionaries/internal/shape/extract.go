package shape

import (
	"slices"
	"strings"
)

// extracted is the first match of the user's expression in each line that is not blank.
func (d *detector) extracted() *Layout {
	word, count, measure := d.Extract.SubexpIndex("word"), d.Extract.SubexpIndex("rank"), ByRank
	if word < 0 {
		word = 1 + slices.IndexFunc(d.Extract.SubexpNames()[1:], func(name string) bool { return name != "count" && name != "rank" })
	}
	if count < 0 {
		count, measure = d.Extract.SubexpIndex("count"), ByCount
	}
	if count < 0 || d.CountColumn == NoColumn {
		count, measure = -1, Unmeasured
	}
	return &Layout{Description: "lines picked by " + Quote(d.Extract.String()), measure: measure, read: func(r *reading) {
		at := 0
		for text := range strings.SplitSeq(unifyUnicodeLineEnds(d.text), "\n") {
			at++
			entry := Entry{Text: trim(text), Line: at, Skip: NoMatch}
			if groups := (row{cells: d.Extract.FindStringSubmatch(text)}); groups.cells != nil {
				entry = Entry{Text: trim(groups.cell(word)), Number: Number{Text: trim(groups.cell(count))}, Line: at}
			}
			if trim(text) != "" && !r.add(entry) {
				return
			}
		}
	}}
}
