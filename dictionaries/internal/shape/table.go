package shape

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/cells"
)

// A table is the shape of a list in columns.
type table struct {
	columns
	separator rune
	header    row // without cells if there is none
	firstLine int // the lines above it are titles, or the header
	width     int // the commonest number of cells
	// fullWidth is the number of cells that makes a row of a line which starts with #, or 0 if none does.
	fullWidth int
	// isNamed says that the user chose the column of words, and numeric are the other columns that hold numbers.
	isNamed bool
	numeric []int
}

// findTable returns the layout for the first of the separators that makes a table of the sample, or nil.
func (d *detector) findTable(candidates string) (*Layout, error) {
	if named := d.separatorOfNamedHeader(candidates); named != "" {
		candidates = named
	}
	for _, separator := range candidates {
		if !d.couldSeparate(separator) {
			continue
		}
		t, rows := d.splitSample(separator)
		if !d.isTable(t, rows) || d.isOutdone(separator, rows) {
			continue
		}
		var err error
		t.columns, err = d.chooseColumns(t.header.cells, rows)
		if err != nil {
			return nil, err
		}
		if err := t.checkSoundsAreWhole(rows); err != nil {
			return nil, err
		}
		if d.Format == Counts && t.numberKind == NoNumber && d.CountColumn == "" {
			return nil, errNoCounts
		}
		if separator == ':' && d.Column == "" && fraction(columnOf(rows, 1), d.isWordList) > 0.8 {
			return nil, errors.New("each line has a label and a list of words; " +
				"add --input-format words to take the lists, or --column 1 for the labels")
		}
		t.isNamed = d.Column != ""
		t.numeric = numberColumns(rows, t.word)
		if t.header.cells == nil {
			t.firstLine = d.firstEntryLine(t, rows)
			hasUnknownHeader := len(rows) > 0 && rows[0].number < t.firstLine
			if hasUnknownHeader {
				t.fullWidth = max(t.width, 2)
			}
		}
		return d.tableLayout(t), nil
	}
	return nil, nil
}

// couldSeparate reports whether the sample has a separator, and the rules do not make a letter of it.
func (d *detector) couldSeparate(separator rune) bool {
	isLetter := separator != '\t' && d.allows(separator) && d.Format == ""
	return !isLetter && strings.ContainsRune(d.sample, separator)
}

// tableOrLines returns the layout of a list that is known to be a table, which may have a single column.
func (d *detector) tableOrLines(candidates string) (*Layout, error) {
	if layout, err := d.findTable(candidates); layout != nil || err != nil {
		return layout, err
	}
	return d.linesLayout()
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
	if d.isOnlyInQuotes(t.separator) {
		return false
	}
	if d.Column != "" || d.SoundColumn != "" {
		return true
	}
	if t.separator == ':' && d.isOnlyInContinuations(t.separator) {
		return false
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
	isProse := fraction(firstColumn, hasSpace) >= 0.5 && !isNumeric(firstColumn)
	if d.Sounds && looksLikeSounds(firstColumn) {
		return true
	}
	return wordColumns[0] == 0 || !isProse || fraction(filledCells(rows, 0), isSpacedPronunciation) > 0.5
}

// isOnlyInContinuations reports whether only indented lines have the separator, as notes below definitions do.
func (d *detector) isOnlyInContinuations(separator rune) bool {
	hasSeparator := func(l line) bool { return strings.ContainsRune(l.text, separator) }
	outermost := withoutContinuations(d.sampleLines())
	return len(outermost) > 1 && !slices.ContainsFunc(outermost, hasSeparator)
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
	isOwn := t.isOwnListing()
	read := func(p *pass) {
		for r := range d.readerOf(t).rows(d.text, &p.Summary) {
			switch {
			case r.number == t.header.number:
				p.note(r.line, Header, "the header")
			case r.number < t.firstLine:
				p.note(r.line, Title, "a title or a header")
			case len(r.cells) > 1 && slices.Equal(r.cells, t.header.cells):
				p.note(r.line, Header, "the header again")
			default:
				entry := t.entry(r)
				if isOwn {
					entry.Text = cells.Original(entry.Text)
					entry.Sound = cells.Original(entry.Sound)
				}
				if !p.add(entry) {
					return
				}
			}
		}
	}
	return &Layout{
		Description:  t.describe(),
		Notation:     t.notation,
		numberKind:   t.numberKind,
		separator:    t.separator,
		guessedWords: d.Column == "" && t.header.cells == nil,
		read:         read,
	}
}

// isOwnListing reports whether the table is headed as the command's listing of words is, which guards its cells.
func (t *table) isOwnListing() bool {
	return t.separator == '\t' && t.header.cell(0) == "word" && t.header.cell(1) == "rank" && t.word == 0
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
