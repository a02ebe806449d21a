package shape

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A table is the shape of a list in columns.
type table struct {
	columns
	separator rune
	header    row // without cells if there is none
	firstLine int // the lines above it are titles, or the header
	width     int
}

// detectTable returns nil if no separator makes a table of the sample.
func (p *parser) detectTable(text, candidates string) (reader, error) {
	if declared, ok := strings.CutPrefix(strings.TrimPrefix(text, `"`), "sep="); ok && declared != "" && strings.Contains(separators, declared[:1]) {
		candidates = declared[:1] // Excel's way to name the separator
	}
	for _, separator := range candidates {
		if !strings.ContainsRune(text, separator) || separator != '\t' && p.allows(separator) && p.Format == "" {
			continue
		}
		t, rows := p.splitSample(text, separator)
		if !p.isTable(t, rows) {
			continue
		}
		var err error
		if t.columns, err = p.chooseColumns(t.header.cells, rows); err != nil {
			return nil, err
		}
		if p.Format == Counts && t.measure == Unmeasured && p.CountColumn == "" && !p.IgnoreCounts {
			return nil, errNoCounts
		}
		if separator == ':' && p.Column == "" && share(columnOf(rows, 1), p.isWordList) > 0.8 {
			return nil, errors.New("each line has a label and a list of words; add --input-format words to take the lists, or --column 1 for the labels")
		}
		p.findFirstLine(&t, rows)
		return func() error { return p.readTable(t) }, nil
	}
	return nil, nil
}

// forcedTable falls back on a single column.
func (p *parser) forcedTable(text, candidates string) (reader, error) {
	read, err := p.detectTable(text, candidates)
	if read == nil && err == nil {
		return p.readLines, nil
	}
	return read, err
}

// splitSample finds the header, if it names a column that is known or asked
// for, and returns the rows below it.
func (p *parser) splitSample(text string, separator rune) (table, []row) {
	t := table{separator: separator}
	var rows []row
	for r := range p.rows(text, separator) {
		rows = append(rows, row{r.line, slices.Clone(r.cells)})
	}
	for i, r := range rows[:min(len(rows), maxTitleLines)] {
		if p.isHeader(r, rows[i+1:], i == 0 && separator != ' ') {
			t.header, t.firstLine, rows = r, r.number+1, rows[i+1:]
			break
		}
		if p.isWordlike(r.cell(0)) && isNumber(r.cell(1)) && r.cell(0) == strings.ToLower(r.cell(0)) {
			break // the entries have begun
		}
	}
	widths := map[int]int{}
	for _, r := range rows {
		if widths[len(r.cells)]++; widths[len(r.cells)] > widths[t.width] || t.width == 1 && widths[len(r.cells)] == widths[1] {
			t.width = len(r.cells)
		}
	}
	return t, rows
}

func (p *parser) isTable(t table, rows []row) bool {
	if t.header.cells != nil {
		return true
	}
	if t.width < 2 && share(rows, func(r row) bool { return len(r.cells) > 1 }) <= 0.5 {
		return false
	}
	regular := share(rows, func(r row) bool { return len(r.cells) == t.width })
	if t.separator == ' ' && p.Format == "" && p.Column == "" {
		// Spaces part words too, so only numbers make columns of them.
		numeric := func(i int) bool { return isNumeric(columnOf(rows, i)) }
		if regular <= 0.5 || !numeric(0) && !numeric(1) && !numeric(t.width-1) {
			return false
		}
	}
	if p.Column != "" {
		return true
	}
	words := p.wordColumns(rows)
	if len(words) == 0 {
		return false
	}
	// Prose before the first word means a definition that happens to hold the separator.
	return words[0] == 0 || isNumeric(columnOf(rows, 0)) || share(columnOf(rows, 0), hasSpace) < 0.5
}

func (p *parser) isWordList(text string) bool {
	words := strings.Split(text, ",")
	return len(words) > 1 && share(words, func(word string) bool { return p.isWordlike(trim(word)) }) == 1
}

func hasSpace(text string) bool { return strings.Contains(text, " ") }

func (p *parser) readTable(t table) error {
	p.layout.Description = t.describe()
	p.layout.Measure, p.layout.Separator = t.measure, t.separator
	for r := range p.rows(p.text, t.separator) {
		switch {
		case r.number == t.header.number:
			p.noteLine(r.line, "the header")
		case r.number < t.firstLine:
			p.noteLine(r.line, "a title or a header")
		case t.header.cells != nil && slices.Equal(r.cells, t.header.cells) && len(r.cells) > 1:
			p.noteLine(r.line, "the header again")
		default:
			entry := t.entry(r)
			if p.numbers.read(&entry, p.Decimal); t.measure != ByRank && p.numbers.isTotal(entry) {
				p.noteLine(r.line, "a total")
			} else if err := p.emit(entry); err != nil {
				return err
			}
		}
	}
	return nil
}

func (t table) entry(r row) Entry {
	entry := Entry{Text: r.cell(t.word), Number: Number{Text: r.cell(t.number)}, Line: r.number}
	if t.separator != ' ' || t.word >= len(r.cells) {
		return entry
	}
	// Where spaces part the columns, a cell too many is part of a phrase or of a number.
	switch next := r.cell(t.word + 1); {
	case t.number == t.width-1 && len(r.cells) > t.width && isNumber(strings.Join(r.cells[t.number:], " ")):
		entry.Number.Text = strings.Join(r.cells[t.number:], " ")
	case len(r.cells) > t.width, t.number == t.word+1 && !isNumber(next) && !isMissing(next):
		entry.Text, entry.Number.Text = r.text, ""
	}
	return entry
}

func (t table) describe() string {
	if len(t.header.cells) == 1 {
		return "one column under a header"
	}
	names := map[rune]string{'\t': "tabs", ';': "semicolons", ',': "commas", '|': "bars", ':': "colons", '=': "equals signs", ' ': "spaces"}
	return fmt.Sprintf("columns parted by %s, %s", names[t.separator], t.columns.describe(t.header.cells))
}
