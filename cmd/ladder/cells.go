package main

import (
	"bufio"
	"strconv"
	"strings"

	"github.com/wordladder/wordladder/cmd/internal/text"
	"github.com/wordladder/wordladder/dictionaries/cells"
)

const (
	// missing is what R and pandas both read as no value.
	missing cells.Cell = "NA"
	// noAnswer stands for a number where there is no ladder, or no word.
	noAnswer cells.Cell = "-"
)

// writeRow writes a row of any of the command's tables.
func writeRow(out *bufio.Writer, row ...cells.Cell) error { return cells.WriteRow(out, '\t', row...) }

// printRow is writeRow for an answer that is whole already, and so need not stop early. finish reports a failure.
func (s *session) printRow(row ...cells.Cell) { _ = writeRow(s.out, row...) }

// typedCell returns the cell for text that may be anything that a user typed.
func typedCell(typed string) cells.Cell { return cells.Text(text.Printable(typed)) }

// wordsCell returns the cell for several words, such as a ladder.
func wordsCell(words []string) cells.Cell { return cells.Text(strings.Join(words, " ")) }

// truthCell returns TRUE or FALSE, in capitals as R needs.
func truthCell(truth bool) cells.Cell {
	if truth {
		return "TRUE"
	}
	return "FALSE"
}

func countCell(count *int) cells.Cell {
	if count == nil {
		return missing
	}
	return cells.Int(*count)
}

// decimalCell keeps six places, and always a point, so that a column has one type whatever its rows.
func decimalCell(number *float64) cells.Cell {
	if number == nil {
		return missing
	}
	digits := strings.TrimRight(strconv.FormatFloat(*number, 'f', 6, 64), "0")
	if strings.HasSuffix(digits, ".") {
		digits += "0"
	}
	return cells.Cell(digits)
}
