// Package pairs finds pairs of words: in a line, and in a file of rows.
//
// Its calls take the dictionary's rules of spelling. A word keeps its quotation marks
// and commas if those are letters, and a pronunciation keeps its spaces.
package pairs

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/wordladder/wordladder/cmd/internal/lines"
	"github.com/wordladder/wordladder/cmd/internal/text"
	"github.com/wordladder/wordladder/dictionaries/cells"
	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/search/puzzle"
)

// Split finds the two words of a line, which may be one that puzzle or batch wrote.
// Beside an error it returns the words that it did find.
func Split(line string, rules *spelling.Rules) (puzzle.Pair, error) {
	if pair, isJSON := fromJSON(line); isJSON {
		return pair, nil
	}
	allowed := rules.Allow
	commaSeparates := !strings.Contains(allowed, ",") || !strings.ContainsAny(line, " \t")
	isSeparator := func(r rune) bool { return r == ' ' || r == '\t' || (r == ',' && commaSeparates) }
	fields := strings.FieldsFuncSeq(leadingCells(line), isSeparator)
	if rules.Sounds && strings.Contains(line, "/") {
		split := func(part string) []string { return strings.FieldsFunc(strings.Trim(part, `"`), isSeparator) }
		fields = slices.Values(text.SplitKeepingPronunciations(leadingCells(line), split))
	}
	var words [2]string
	count := 0
	for word := range fields {
		if allowed != "" {
			word = cells.Original(word) // only then can a word of ours have been guarded
		}
		if !strings.Contains(allowed, `"`) {
			word = strings.Trim(word, `"`)
		}
		if count < len(words) {
			words[count] = word
		}
		count++
	}
	pair := puzzle.Pair{From: words[0], To: words[1]}
	if count != len(words) {
		return pair, lines.BadLineError(fmt.Sprintf("expected two words, found %.48q", line))
	}
	return pair, nil
}

func fromJSON(line string) (_ puzzle.Pair, isJSON bool) {
	if !strings.HasPrefix(line, `{"`) {
		return puzzle.Pair{}, false
	}
	var pair puzzle.Pair
	err := json.Unmarshal([]byte(line), &pair)
	return pair, err == nil && pair.From != "" && pair.To != ""
}

// leadingCells cuts a row of three or more cells, separated by tabs, to its first two after any date.
func leadingCells(line string) string {
	if strings.Count(line, "\t") < 2 {
		return line
	}
	row := strings.FieldsFunc(line, func(r rune) bool { return r == '\t' })
	if len(row) > 2 && isDate(row[0]) {
		row = row[1:]
	}
	return strings.Join(row[:min(len(row), 2)], "\t")
}

func isDate(cell string) bool {
	_, err := time.Parse(time.DateOnly, cell)
	return err == nil
}
