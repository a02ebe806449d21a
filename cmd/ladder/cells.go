package main

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/wordladder/wordladder/cmd/internal/text"
)

// missing is what R and pandas both read as no value.
const missing = "NA"

// truthCell returns TRUE or FALSE, in capitals as R needs.
func truthCell(truth bool) string { return strings.ToUpper(strconv.FormatBool(truth)) }

func countCell(count *int) string {
	if count == nil {
		return missing
	}
	return strconv.Itoa(*count)
}

// decimalCell keeps six places, and always a point, so that a column has one type whatever its rows.
func decimalCell(number *float64) string {
	if number == nil {
		return missing
	}
	cell := strings.TrimRight(strconv.FormatFloat(*number, 'f', 6, 64), "0")
	if strings.HasSuffix(cell, ".") {
		cell += "0"
	}
	return cell
}

// textCell puts an apostrophe before what a spreadsheet would take for a formula.
func textCell(cell string) string {
	cell = text.Printable(cell)
	first, _ := utf8.DecodeRuneInString(strings.TrimSpace(cell))
	if strings.ContainsRune("=+-@＝＋－＠", first) {
		return "'" + cell
	}
	return cell
}
