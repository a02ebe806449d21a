package records

import "slices"

// readExtracted reads the first match in each line. The word is the group so named, or else the first
// group with no name, or else the whole match.
func readExtracted(d *document) *Table {
	d.lastTitle = 0
	d.isMarked = false
	groups := d.Extract.SubexpNames()
	word := slices.Index(groups, WordColumn)
	if word < 0 {
		word = slices.Index(groups[1:], "") + 1
	}
	table := &Table{Description: "picked out by an expression", Names: []string{WordColumn}}
	picked := []int{word}
	for _, name := range []string{"count", "rank", "sound"} {
		if group := slices.Index(groups, name); group >= 0 {
			table.Names = append(table.Names, name)
			picked = append(picked, group)
		}
	}
	split := func(s *scanner, cells []string, line string) []string {
		match := d.Extract.FindStringSubmatch(line)
		if match == nil {
			s.verdict = NoMatch
			return cells
		}
		for _, group := range picked {
			cells = append(cells, match[group])
		}
		return cells
	}
	table.Sample = d.sample(split)
	table.parts = d.parts(split)
	return table
}
