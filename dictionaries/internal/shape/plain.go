package shape

// linesLayout returns the layout with one entry a line.
func (d *detector) linesLayout() (*Layout, error) {
	if header, ok := d.singleColumnHeader(); ok {
		return d.tableLayout(table{
			columns:   columns{number: -1},
			separator: '\t',
			header:    header,
			firstLine: header.number + 1,
			fullWidth: 1,
		}), nil
	}
	body := d.sampleBody()
	lastTitle := d.noteTitles(func(l line) bool {
		return l.isAbove(body) && !d.isWordlike(unquote(withoutRemark(l.text)))
	})
	layout, err := d.lineByLineLayout("one word a line", lastTitle, func(l line) Entry {
		text := l.text
		if text[0] == '"' && !d.allows('"') {
			text = unquote(text)
		}
		return Entry{Text: withoutRemark(text)}
	})
	if err != nil {
		return nil, err
	}
	layout.hasSpacedCounts = d.Format == ""
	return layout, nil
}

// lineByLineLayout returns a layout in which entryOf gives the one entry of each line below the titles.
func (d *detector) lineByLineLayout(description string, lastTitle int, entryOf func(line) Entry) (*Layout, error) {
	lines := &lineReader{syntax: d.syntax, text: d.text, lastTitle: lastTitle, entryOf: entryOf}
	layout, err := d.layoutWithoutColumns(description, func(p *pass) { lines.read(p, lines.text, 0) })
	if err != nil {
		return nil, err
	}
	layout.lines = lines
	return layout, nil
}

// singleColumnHeader returns the header of a table with one column. In any other
// file a first line of "word" is an entry.
func (d *detector) singleColumnHeader() (row, bool) {
	if d.Format == Lines || d.numbered {
		return row{}, false
	}
	body := d.sampleBody()
	for _, l := range d.sampleLines() {
		heading := unquote(l.text)
		isKnown := d.Column == "" && d.isNamedAsTable() && isWordHeading(heading)
		if isKnown || (d.Column != "" && sameName(heading, d.Column)) {
			return row{line: l, cells: []string{heading}}, true
		}
		// A header that the user named may be below a title of one word, if a gap sets that apart.
		isNamedBelowTitle := d.namesColumn() && l.isAbove(body)
		if d.isWordlike(heading) && !isNamedBelowTitle {
			break
		}
	}
	return row{}, false
}

// isNamedAsTable reports whether the format or the file's name says that it is a table.
func (d *detector) isNamedAsTable() bool {
	return d.Format == CSV || d.Format == TSV || d.extension() == ".csv" || d.extension() == ".tsv"
}
