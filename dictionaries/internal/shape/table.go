package shape

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/internal/number"
)

// A table is the shape of a list in columns.
type table struct {
	columns
	separator rune
	header    row // without cells if there is none
	firstLine int // the lines above it are titles, or the header
	width     int // the commonest number of cells
}

// findTable returns the layout for the first of the separators that makes a table of the sample, or nil.
func (d *detector) findTable(candidates string) (*Layout, error) {
	for _, separator := range candidates {
		isLetter := separator != '\t' && d.allows(separator) && d.Format == ""
		if isLetter || !strings.ContainsRune(d.sample, separator) {
			continue
		}
		t, rows := d.splitSample(separator)
		if !d.isTable(t, rows) {
			continue
		}
		var err error
		t.columns, err = d.chooseColumns(t.header.cells, rows)
		if err != nil {
			return nil, err
		}
		if d.Format == Counts && t.numberKind == NoNumber && d.CountColumn == "" {
			return nil, errNoCounts
		}
		if separator == ':' && d.Column == "" && fraction(columnOf(rows, 1), d.isWordList) > 0.8 {
			return nil, errors.New("each line has a label and a list of words; " +
				"add --input-format words to take the lists, or --column 1 for the labels")
		}
		if t.header.cells == nil {
			t.firstLine = d.firstEntryLine(t, rows)
		}
		return d.tableLayout(t), nil
	}
	return nil, nil
}

// tableOrLines returns the layout of a list that is known to be a table, which may have a single column.
func (d *detector) tableOrLines(candidates string) (*Layout, error) {
	if layout, err := d.findTable(candidates); layout != nil || err != nil {
		return layout, err
	}
	return d.linesLayout()
}

// splitSample returns the table that a separator makes of the sample, and the rows below its header.
func (d *detector) splitSample(separator rune) (table, []row) {
	var rows []row
	for r := range d.rows(d.sample, separator, new(int)) {
		rows = append(rows, r.clone())
	}
	t := table{separator: separator}
	if i := d.findHeader(rows, separator); i >= 0 {
		t.header = rows[i]
		t.firstLine = rows[i].number + 1
		rows = rows[i+1:]
	}
	t.width = commonestWidth(rows)
	return t, rows
}

// commonestWidth returns the number of cells that most rows have. A single cell loses a tie.
func commonestWidth(rows []row) int {
	counts := map[int]int{}
	best := 0
	for _, r := range rows {
		width := len(r.cells)
		counts[width]++
		winsTie := best == 1 && counts[width] == counts[best]
		if counts[width] > counts[best] || winsTie {
			best = width
		}
	}
	return best
}

// isTable reports whether the rows are truly in columns, and do not just happen to hold the separator.
func (d *detector) isTable(t table, rows []row) bool {
	if t.header.cells != nil {
		return true
	}
	if t.width < 2 && fraction(rows, func(r row) bool { return len(r.cells) > 1 }) <= 0.5 {
		return false
	}
	if d.Column != "" {
		return true
	}
	// Spaces separate words too, so only numbers make columns of them.
	if t.separator == ' ' && d.Format == "" && !d.hasRegularNumbers(t, rows) {
		return false
	}
	wordColumns := d.wordColumns(rows)
	if len(wordColumns) == 0 {
		return false
	}
	// Prose before the first word means a definition that happens to hold the separator.
	firstColumn := columnOf(rows, 0)
	return wordColumns[0] == 0 || isNumeric(firstColumn) || fraction(firstColumn, hasSpace) < 0.5
}

// hasRegularNumbers reports whether most rows have one width, with numbers near their start or at their end.
func (d *detector) hasRegularNumbers(t table, rows []row) bool {
	if fraction(rows, func(r row) bool { return len(r.cells) == t.width }) <= 0.5 {
		return false
	}
	candidates := []int{0, 1, t.width - 1}
	if d.numbered {
		candidates = append(candidates, 2)
	}
	return slices.ContainsFunc(candidates, func(i int) bool { return isNumeric(columnOf(rows, i)) })
}

// isWordList reports whether text is several words with commas between them.
func (d *detector) isWordList(text string) bool {
	words := strings.Split(text, ",")
	return len(words) > 1 && every(words, func(word string) bool { return d.isWordlike(trim(word)) })
}

func (d *detector) tableLayout(t table) *Layout {
	read := func(p *pass) {
		for r := range d.rows(d.text, t.separator, &p.Comments) {
			switch {
			case r.number == t.header.number:
				p.note(r.line, "the header")
			case r.number < t.firstLine:
				p.note(r.line, "a title or a header")
			case len(r.cells) > 1 && slices.Equal(r.cells, t.header.cells):
				p.note(r.line, "the header again")
			default:
				if !p.add(t.entry(r)) {
					return
				}
			}
		}
	}
	return &Layout{
		Description:  t.describe(),
		numberKind:   t.numberKind,
		separator:    t.separator,
		guessedWords: d.Column == "" && t.header.cells == nil,
		read:         read,
	}
}

// entry returns the word of a row, with its number.
func (t *table) entry(r row) Entry {
	entry := Entry{Text: r.cell(t.word), Number: Number{Text: r.cell(t.number)}, Line: r.number}
	if t.separator != ' ' || t.word >= len(r.cells) {
		return entry
	}
	// Where spaces separate the columns, a cell too many is part of a number or of a phrase.
	isTooWide := len(r.cells) > t.width
	if isTooWide && t.number == t.width-1 {
		if joined := strings.Join(r.cells[t.number:], " "); number.Is(joined) {
			entry.Number.Text = joined
			return entry
		}
	}
	next := r.cell(t.word + 1)
	hasWordForNumber := t.number == t.word+1 && !number.Is(next) && !number.IsMissing(next)
	if isTooWide || hasWordForNumber {
		return Entry{Text: r.text, Line: r.number}
	}
	return entry
}

// describe returns the table's description. Indexes store it, so its wording cannot change.
func (t *table) describe() string {
	if len(t.header.cells) == 1 {
		return "one column under a header"
	}
	names := map[rune]string{
		'\t': "tabs",
		';':  "semicolons",
		',':  "commas",
		'|':  "bars",
		':':  "colons",
		'=':  "equals signs",
		' ':  "spaces",
	}
	return fmt.Sprintf("columns parted by %s, %s", names[t.separator], t.columns.describe(t.header.cells))
}
