package answer

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/wordladder/wordladder/search/puzzle"
)

// splitPair finds the two words of a line, which may be one that puzzle or batch
// wrote. A word keeps its quotation marks and commas, if those are allowed as letters.
func (d *Dictionary) splitPair(line string) (pair puzzle.Pair, err error) {
	allowed := d.info.Spelling.Allow
	if strings.HasPrefix(line, `{"`) {
		var object puzzle.Pair
		if json.Unmarshal([]byte(line), &object) == nil && object.From != "" && object.To != "" {
			return object, nil
		}
	}
	separators := " \t,"
	if strings.Contains(allowed, ",") && strings.ContainsAny(line, " \t") {
		separators = " \t"
	}
	var words [2]string
	count := 0
	for word := range strings.FieldsFuncSeq(leadingCells(line), func(r rune) bool { return r <= ',' && strings.ContainsRune(separators, r) }) {
		if !strings.Contains(allowed, `"`) {
			word = strings.Trim(word, `"`)
		}
		if count < len(words) {
			words[count] = word
		}
		count++
	}
	if count != len(words) {
		err = badLineError(fmt.Sprintf("expected two words, found %.48q", line))
	}
	return puzzle.Pair{From: words[0], To: words[1]}, err
}

// leadingCells cuts a row of three or more cells, separated by tabs, to its first two after any date.
func leadingCells(line string) string {
	if strings.Count(line, "\t") < 2 {
		return line
	}
	cells := strings.FieldsFunc(line, func(r rune) bool { return r == '\t' })
	if len(cells) > 2 {
		if _, err := time.Parse(time.DateOnly, cells[0]); err == nil {
			cells = cells[1:]
		}
	}
	return strings.Join(cells[:min(len(cells), 2)], "\t")
}

// ReadPairs reads a file of pairs as batch would, but passes over blank lines,
// comments and a header. A spreadsheet's or PowerShell's UTF-16 is read too.
func (d *Dictionary) ReadPairs(name string, input io.Reader) (pairs []puzzle.Pair, err error) {
	const most = 1_000_000
	lines := bufio.NewScanner(transform.NewReader(input, unicode.BOMOverride(transform.Nop)))
	for number := 1; lines.Scan(); number++ {
		line := strings.TrimSpace(lines.Text())
		if line == "" || strings.HasPrefix(line, "# ") {
			continue
		}
		if !strings.ContainsAny(line, "\t{") && !strings.ContainsAny(d.info.Spelling.Allow, ",;") {
			line = strings.NewReplacer(",", "\t", ";", "\t").Replace(line) // so that CSV may have more columns too
		}
		pair, err := d.splitPair(line)
		switch {
		case err != nil:
			return nil, fmt.Errorf("%s:%d: %w", name, number, err)
		case len(pairs) == most:
			return nil, fmt.Errorf("%s: it has more pairs than the limit of %d", name, most)
		case len(pairs) > 0 || !strings.EqualFold(pair.From, "from") || !strings.EqualFold(pair.To, "to"):
			pairs = append(pairs, pair)
		}
	}
	if err := lines.Err(); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return pairs, nil
}
