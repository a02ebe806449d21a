package records

import (
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wordladder/wordladder/dictionaries/internal/advice"
	"github.com/wordladder/wordladder/dictionaries/internal/number"
)

// claimSpaced claims a text in which most lines have a number beside a word, or whose column has been named.
func claimSpaced(d *document) (*Table, error) {
	table, hasNumbers := spacedCounts(d)
	rows := rowsOf(table.Sample)
	hasColumns := Most(rows, func(row Record) bool { return len(row.Cells) > 1 })
	if hasNumbers || hasColumns && (d.Column != "" || d.hasHeader(rows[:1], ' ')) {
		return table, nil
	}
	return nil, nil
}

func spacedCounts(d *document) (_ *Table, hasNumbers bool) {
	table, _ := readSpaced(d)
	return table, Most(rowsOf(table.Sample), func(row Record) bool {
		return len(row.Cells) > 1 && slices.ContainsFunc(row.Cells[:min(len(row.Cells), 3)], number.Is)
	})
}

func readSpaced(d *document) (*Table, error) {
	table := d.table("columns parted by spaces", splitAtSpaces)
	table.Separator = ' '
	table.MayHaveHeader = true
	if strings.Contains(d.text, ` "`) || strings.Contains(d.text, "\n\"") {
		table.serial = d.scan(d.text, 0, splitAtSpaces)
	}
	return table, nil
}

func splitAtSpaces(s *scanner, cells []string, line string) []string {
	line = s.withoutRemark(line)
	if strings.IndexByte(line, '"') >= 0 && !s.isLetter('"') && !strings.HasPrefix(line, `" `) {
		if quoted, isWellQuoted := s.readQuoted(line, ' '); isWellQuoted {
			return append(cells, quoted[:min(len(quoted), maxCells)]...)
		}
	}
	for field := range strings.FieldsSeq(line) {
		if len(cells) < maxCells {
			cells = append(cells, field)
		}
	}
	return cells
}

// endsInNumberAfterSpace reports whether the only commas of a line may be those of a number, as in "cat 9,5".
func endsInNumberAfterSpace(line string) bool {
	at := strings.LastIndexFunc(line, unicode.IsSpace)
	return at > 0 && number.Is(strings.TrimSpace(line[at:])) && !strings.Contains(line[:at], ",")
}

// claimAttachedCounts claims a text in which most lines are such as cat/900 or cat$900.
func claimAttachedCounts(d *document) (*Table, error) {
	for _, sign := range []string{"/", "$"} {
		split := func(_ *scanner, cells []string, line string) []string {
			line, _, _ = strings.Cut(line, " ->") // the word's other forms may follow
			word, rest, _ := strings.Cut(line, sign)
			count, _, _ := strings.Cut(rest, " ")
			return append(cells, word, count)
		}
		table := d.table("words and counts parted by "+sign, split)
		table.Names = []string{WordColumn, "count"}
		hasCount := func(row Record) bool {
			return number.Is(row.Cells[1]) && !strings.ContainsAny(row.Cells[0], separators+"0123456789")
		}
		if !strings.Contains(d.Letters, sign) && Most(rowsOf(table.Sample), hasCount) {
			return table, nil
		}
	}
	return nil, nil
}

func readCounts(d *document) (*Table, error) {
	table, err := d.readByFirst(claimDelimited, claimLooselyDelimited, claimAttachedCounts, readSpaced)
	if err == nil && !Most(rowsOf(table.Sample), func(row Record) bool {
		return slices.ContainsFunc(row.Cells, number.Is)
	}) {
		return nil, advice.Refuse(0, errors.New("most of its lines lack a word and a plain number"),
			"pick those with %v", advice.Extract)
	}
	return table, err
}

// Mend returns the cells of a row that its separators have cut in the wrong places, given a usual row.
func (t *Table) Mend(cells, usual []string) []string {
	switch t.Separator {
	case ' ':
		return regroup(cells, usual)
	case ',', ';':
		return rejoin(cells, string(t.Separator), len(usual))
	default:
		return cells
	}
}

// rejoin takes back, from the right, the separators that a space follows or that are within a number.
func rejoin(cells []string, separator string, width int) []string {
	for i := len(cells) - 1; i > 0 && len(cells) > width; i-- {
		if strings.HasPrefix(cells[i], " ") || separator == "," && continuesNumber(cells[i-1], cells[i]) && i > 1 {
			cells[i-1] += separator + cells[i]
			cells = slices.Delete(cells, i, i+1)
		}
	}
	return cells
}

// continuesNumber reports whether a cell starts with a further group of three digits.
func continuesNumber(before, cell string) bool {
	const digits = "0123456789"
	return strings.TrimRight(before, digits) != before && len(cell)-len(strings.TrimLeft(cell, digits)) == len("000")
}

// regroup joins neighbouring words where a row's numbers have moved, so that "hot dog 850" is a phrase.
func regroup(cells, usual []string) []string {
	sameKind := func(a, b string) bool { return isFigure(a) == isFigure(b) }
	if slices.EqualFunc(cells, usual, sameKind) || !slices.ContainsFunc(usual, isFigure) {
		return cells
	}
	var joined []string
	for _, cell := range cells {
		last := len(joined) - 1
		if last >= 0 && (!isFigure(cell) && !isFigure(joined[last]) || continuesNumber(joined[last], cell)) {
			joined[last] += " " + cell
		} else {
			joined = append(joined, cell)
		}
	}
	if isFigure(usual[0]) && !isFigure(joined[0]) {
		joined = slices.Insert(joined, 0, "")
	}
	return joined
}

// isFigure reports whether a cell stands where a number would, though it may be such as <5 or NA.
func isFigure(cell string) bool {
	if cell == "" || strings.ContainsAny(cell[:1], "([#") {
		return false
	}
	last := cell[len(cell)-1]
	first, _ := utf8.DecodeRuneInString(cell)
	return !unicode.IsLetter(first) && (last >= '0' && last <= '9' || last == '%') || cell == "NA"
}
