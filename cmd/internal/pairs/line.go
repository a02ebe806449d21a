// Package pairs finds pairs of words: in a line, and in a file of rows.
package pairs

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/wordladder/wordladder/cmd/internal/lines"
	"github.com/wordladder/wordladder/cmd/internal/loaded"
	"github.com/wordladder/wordladder/search/puzzle"
)

// Split finds the two words of a line, which may be one that puzzle or batch wrote.
// Beside an error it returns the words that it did find.
func Split(line string, d *loaded.Dictionary) (puzzle.Pair, error) {
	var pair puzzle.Pair
	if IsJSON(line) && json.Unmarshal([]byte(line), &pair) == nil && pair.From != "" && pair.To != "" {
		return pair, nil
	}
	_, text := CutDate(line)
	// More words than two are a ladder, unless they are further columns.
	if cells := strings.FieldsFunc(text, func(r rune) bool { return r == '\t' }); len(cells) > 2 {
		text = cells[0] + " " + cells[1]
	}
	words := d.SplitLadder(text)
	if len(words) == 1 { // it may be listed, where a comma is a letter
		words = strings.Split(words[0], ",")
	}
	var ends [2]string
	copy(ends[:], words)
	pair = puzzle.Pair{From: ends[0], To: ends[1]}
	if len(words) < 2 || len(words) > 2 && !d.IsNumber(words[2]) {
		return pair, lines.BadLineError(fmt.Sprintf("expected two words, found %.48q", line))
	}
	return pair, nil
}

// IsJSON reports whether a line starts as an object does.
func IsJSON(line string) bool { return strings.HasPrefix(line, `{"`) }

// A Splitter is [Split] for the lines of one input, whose first may head its columns. The zero value knows no header.
type Splitter struct {
	// separator is 0 unless there is a header.
	separator rune
	from, to  int
}

// ReadHeader reports whether a line is a header, and if so takes its columns. "from to" could be a pair, so it is not.
func (s *Splitter) ReadHeader(line string) bool {
	for _, separator := range "\t;," {
		headings := cellsOf(line, separator)
		from, to := columnOf(fromHeadings, headings), columnOf(toHeadings, headings)
		if from >= 0 && to >= 0 && !slices.ContainsFunc(headings, isPar) {
			*s = Splitter{separator: separator, from: from, to: to}
			return true
		}
	}
	return false
}

// Split finds the two words of a line. One that does not fit the header may have been appended in another shape.
func (s *Splitter) Split(line string, d *loaded.Dictionary) (puzzle.Pair, error) {
	if s.separator != 0 && !IsJSON(line) {
		if row := cellsOf(line, s.separator); max(s.from, s.to) < len(row) && !looksLikeDate(row[s.from]) {
			line = row[s.from] + " " + row[s.to]
		}
	}
	return Split(line, d)
}

// isPar shows a row to be a puzzle, though its ends are words such as goal and from.
func isPar(cell string) bool {
	_, err := strconv.Atoi(cell)
	return err == nil
}

func cellsOf(line string, separator rune) []string {
	if !strings.Contains(line, `"`) {
		return strings.Split(line, string(separator))
	}
	reader := csv.NewReader(strings.NewReader(line))
	reader.Comma = separator
	row, _ := reader.Read() // a broken row has too few cells
	return row
}
