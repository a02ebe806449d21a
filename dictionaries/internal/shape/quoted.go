package shape

import (
	"bufio"
	"encoding/csv"
	"regexp"
	"slices"
	"strings"
)

// readQuoted reads the record at the start of text by the rules of CSV, and returns its
// size. It returns nil where a stray quotation mark would swallow the lines that follow,
// and then that mark is just a character. widthAbove is that of the row above, or 0.
func (r *rowReader) readQuoted(buffer *bufio.Reader, text string, widthAbove int) (cells []string, size int) {
	const maxRecordBytes = 1 << 20
	isTruncated := len(text) > maxRecordBytes
	if isTruncated {
		text = text[:maxRecordBytes]
	}
	buffer.Reset(strings.NewReader(text))
	reader := csv.NewReader(buffer)
	reader.Comma = r.separator
	reader.TrimLeadingSpace = r.separator != '\t'
	cells, err := reader.Read()
	if err != nil {
		return nil, 0
	}
	size = int(reader.InputOffset())
	if isTruncated && size == maxRecordBytes {
		return nil, 0
	}
	// Files with tabs or spaces are often written with no quoting, and a list
	// of tokens can start a row with the mark itself.
	mayBeStray := r.separator == '\t' || r.separator == ' ' || strings.Contains(cells[0], "\n")
	if mayBeStray && r.swallowsRows(text[:size], len(cells), widthAbove) {
		return nil, 0
	}
	if r.separator == ' ' {
		cells = r.withoutTail(cells)
	}
	return cells, size
}

// withoutTail cuts off what is no cell at the end of a record that spaces separate: a remark, or more spaces.
func (r *rowReader) withoutTail(cells []string) []string {
	isRemark := func(cell string) bool { return strings.HasPrefix(cell, "#") }
	if i := slices.IndexFunc(cells[1:], isRemark); i >= 0 && !r.keepsRemarks && len(cells) != r.fullWidth {
		return cells[:1+i]
	}
	if last := len(cells) - 1; last > 0 && cells[last] == "" && len(cells) != r.fullWidth {
		return cells[:last]
	}
	return cells
}

// swallowsRows reports whether a record of some width has several lines, nearly all of which would make full rows.
func (r *rowReader) swallowsRows(record string, width, widthAbove int) bool {
	first, rest, _ := strings.Cut(record, "\n")
	firstWidth := len(r.appendCells(nil, first))
	if firstWidth < width && firstWidth != widthAbove {
		return false // the first line is no full row without the others
	}
	isFullRow := func(text string) bool {
		cells := r.appendCells(nil, text)
		return len(cells) == firstWidth && !hasSpace(cellAt(cells, 0))
	}
	return fraction(slices.Collect(strings.Lines(rest)), isFullRow) > 0.8
}

// isOnlyInQuotes reports whether few of the sample's rows have the separator outside their quoted cells.
func (d *detector) isOnlyInQuotes(separator rune) bool {
	if d.allows('"') || !strings.Contains(d.sample, `"`) {
		return false
	}
	quotedCell := regexp.MustCompile(`(?m)(^|[ ` + separators + `])"(?:[^"]|"")*"`)
	bare := quotedCell.ReplaceAllString(d.sample, `$1""`)
	lines := slices.Collect(d.contentLines(bare, new(int)))
	hasSeparator := func(l line) bool { return strings.ContainsRune(l.text, separator) }
	return len(lines) > 0 && fraction(lines, hasSeparator) < 0.25
}
