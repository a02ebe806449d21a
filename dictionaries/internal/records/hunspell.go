package records

import (
	"slices"
	"strconv"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/internal/number"
)

// claimHunspell claims a text in which most lines are a stem and its flags, or whose first line counts the others.
func claimHunspell(d *document) (*Table, error) {
	rows := rowsOf(d.sample(wholeLine))
	if len(rows) == 0 || d.isLetter('/') || d.Column != "" {
		return nil, nil
	}
	hasFlags := func(row Record) bool {
		stem, flags, _ := strings.Cut(row.Text, "/")
		flags, _, _ = strings.Cut(flags, " ")
		return flags != "" && d.isWord(stem) && !number.Is(flags)
	}
	count := countLineOf(rows)
	if count < 0 || count > 0 && d.Extension != ".dic" || Most(rows[count+1:], func(row Record) bool {
		return number.Is(row.Text)
	}) {
		if Most(rows, hasFlags) {
			return readHunspell(d)
		}
		return nil, nil
	}
	claimed, err := strconv.Atoi(rows[count].Text)
	actual := strings.Count(d.text, "\n")
	isAboutRight := max(claimed-actual, actual-claimed) <= 1+actual/10
	if err == nil && (isAboutRight || d.Extension == ".dic" || slices.ContainsFunc(rows, hasFlags)) {
		return readHunspell(d)
	}
	return nil, nil
}

// countLineOf returns the position of the row that counts the others, which may be below a title, or -1.
func countLineOf(rows []Record) int {
	for i, row := range rows[:min(len(rows), HeaderWithin)] {
		// Hunspell reads the count up to its last digit. A line with flags is a stem, such as 3D/S.
		startsWithDigit := row.Text[0] >= '0' && row.Text[0] <= '9' && !strings.Contains(row.Text, "/")
		if startsWithDigit && (i == 0 || !hasSpace(row.Text)) {
			return i
		}
		if !hasSpace(row.Text) {
			break
		}
	}
	return -1
}

// readHunspell gives each line of a .dic file whole, with its flags and notes.
func readHunspell(d *document) (*Table, error) {
	d.lastTitle = 0
	d.isMarked = false
	rows := rowsOf(d.sample(wholeLine))
	if count := countLineOf(rows); count >= 0 {
		d.headerLine = rows[count].Line
		d.lastTitle = d.headerLine - 1
	}
	table := d.table("Hunspell dictionary", func(s *scanner, cells []string, line string) []string {
		if line[0] == '\t' {
			s.verdict = Comment
			return cells
		}
		return append(cells, s.withoutRemark(line))
	})
	table.Names = []string{WordColumn}
	table.IsHunspell = true
	return table, nil
}
