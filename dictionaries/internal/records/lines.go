package records

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/internal/advice"
)

// claimLines claims any text, unless its lines could as well be read in another way.
func claimLines(d *document) (*Table, error) {
	table, err := readLines(d)
	rows := rowsOf(table.Sample)
	isPhrase := func(row Record) bool { return hasSpace(row.Cells[0]) && !strings.HasPrefix(row.Cells[0], "/") }
	singles := len(slices.DeleteFunc(slices.Clone(rows), isPhrase))
	// A list of phrases has some single words too, where definitions and wrapped lines have next to none.
	if Most(rows, isPhrase) && singles <= max(1, len(rows)/20) {
		return nil, advice.Refuse(0, errors.New("its lines hold several words each"),
			"add %v to take them all, %v to take the first of each, or %v to skip phrases",
			advice.Format.Set("words"), advice.Format.Set("definitions"), advice.Format.Set("lines"))
	}
	if d.Column == "" && d.mayStartWithTitle(rows, table.MayHaveHeader) {
		return nil, advice.Refuse(rows[0].Line, fmt.Errorf("%s could be a word or a title", Quote(rows[0].Text)),
			"add %v to leave it out, or %v to keep it",
			advice.SkipLines.Set(strconv.Itoa(rows[0].Line)), advice.Format.Set("lines"))
	}
	return table, err
}

// mayStartWithTitle reports whether only the first line is capitalised, and stands apart or where a header would.
func (d *document) mayStartWithTitle(rows []Record, mayHaveHeader bool) bool {
	if len(rows) < 3 || !d.isWord(rows[0].Cells[0]) || !isTitleCase(rows[0].Cells[0]) {
		return false
	}
	if slices.ContainsFunc(rows[1:], func(row Record) bool { return isTitleCase(row.Cells[0]) }) {
		return false
	}
	if mayHaveHeader {
		return !d.IsHeading(rows[0].Cells[0])
	}
	return rows[1].Line > rows[0].Line+1 && rows[2].Line == rows[1].Line+1
}

func readLines(d *document) (*Table, error) {
	table := d.table("one word a line", func(s *scanner, cells []string, line string) []string {
		return append(cells, s.unquoted(s.withoutRemark(line)))
	})
	table.MayHaveHeader = d.Extension == ".csv" || d.Extension == ".tsv"
	return table, nil
}

// unquoted cuts off the separators that a spreadsheet or a program has left after an entry, and its quotation marks.
func (d *document) unquoted(entry string) string {
	for entry != "" && (entry[len(entry)-1] == ',' || entry[len(entry)-1] == ';') &&
		!d.isLetter(rune(entry[len(entry)-1])) {
		entry = entry[:len(entry)-1]
	}
	last := len(entry) - 1
	if last > 0 && (entry[0] == '"' || entry[0] == '\'') && entry[last] == entry[0] && !d.isLetter(rune(entry[0])) {
		return strings.TrimSpace(entry[1:last])
	}
	return entry
}
