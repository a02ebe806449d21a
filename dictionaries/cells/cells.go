// Package cells writes tables whose text stays text in a spreadsheet.
//
// A cell that starts with =, +, - or @ would be taken for a formula, so it gets
// an apostrophe in front. A cell with a quotation mark would swallow the rows
// after it, so it is quoted as in CSV. Any other cell is written as it is.
//
// It serves the rest of this module, and carries no promise.
package cells

import (
	"bufio"
	"encoding/csv"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Cell is safe to write. Make one from a constant, or with [Text] or [Int].
type Cell string

// Text returns the cell for text that a user may have written.
func Text(text string) Cell {
	if looksLikeFormula(text) {
		return Cell("'" + text)
	}
	return Cell(text)
}

// Int returns the cell for a whole number.
func Int[N int | int64](number N) Cell { return Cell(strconv.FormatInt(int64(number), 10)) }

// looksLikeFormula passes over apostrophes too, so that [Original] can tell
// the one that [Text] adds from those that were there.
func looksLikeFormula(text string) bool {
	text = strings.TrimLeftFunc(text, func(r rune) bool { return r == '\'' || unicode.IsSpace(r) })
	first, _ := utf8.DecodeRuneInString(text)
	switch first {
	case '=', '+', '-', '@', '＝', '＋', '－', '＠':
		return true
	default:
		return false
	}
}

// Original undoes what [Text] and [WriteRow] did to a word. It takes the cell
// with or without its quotation marks, and leaves any other text alone.
func Original(written string) string {
	if len(written) > 2 && written[0] == '"' && written[len(written)-1] == '"' {
		inner := written[1 : len(written)-1]
		doubled := strings.Count(inner, `""`)
		if doubled > 0 && strings.Count(inner, `"`) == 2*doubled {
			written = strings.ReplaceAll(inner, `""`, `"`)
		}
	}
	if rest, guarded := strings.CutPrefix(written, "'"); guarded && looksLikeFormula(rest) {
		return rest
	}
	return written
}

// WriteRow adds one row to out, with a separator such as a tab between its cells.
// Flushing is for the caller.
func WriteRow(out *bufio.Writer, separator rune, row ...Cell) error {
	const usualWidth = 16
	record := make([]string, 0, usualWidth)
	for _, cell := range row {
		record = append(record, string(cell))
	}
	writer := csv.NewWriter(out) // which takes a bufio.Writer as its own buffer
	writer.Comma = separator
	return writer.Write(record)
}
