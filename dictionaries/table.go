package dictionaries

import (
	"context"
	"io"
	"slices"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/internal/decode"
	"github.com/wordladder/wordladder/dictionaries/internal/shape"
)

// A Table is a file of rows, such as pairs of words.
type Table struct {
	// Header is nil if there is none.
	Header []string
	Rows   []Row
}

// A Row is one record of a [Table].
type Row struct {
	// Line is the number of the row's first line, and Text is that line, trimmed.
	Line int
	Text string
	// Cells are trimmed and unquoted. Those after the 256th may be left out.
	Cells []string
}

// Column returns the position of a heading, whatever its case, or -1 if the header lacks it.
func (t Table) Column(heading string) int {
	return slices.IndexFunc(t.Header, func(cell string) bool { return strings.EqualFold(cell, heading) })
}

// TableOptions say how to read a [Table].
type TableOptions struct {
	// Headings are the names by which the header is known. It has at least two of them.
	Headings []string
	// Allow holds the signs that count as letters, and so neither separate cells nor quote them.
	Allow string
	// MaxRows is the most rows that the table may have. Zero means as many as a list may have entries.
	MaxRows int
	// NoTitles keeps the lines at the top of a table with no header, for rows that may be of any width.
	NoTitles bool
}

// ReadTable reads a file of rows. It decodes the file as [Read] does a list, and
// passes over comments and empty rows. Its errors are of type [*Error].
//
// The separator is the one that a first line such as "sep=;" names, or else a tab, a
// semicolon, a comma or spaces. A line without it is a row of one cell. A line that
// starts with {" is JSON for the caller to read from [Row.Text], and has no cells.
//
// The header is the first row near the top that has two of the headings. The rows
// above it are titles, and are dropped, as is a repeat of it. With no header, a
// title is a line at the top that is set apart and is not as wide as the rows.
func ReadTable(ctx context.Context, source Source, options TableOptions) (Table, error) {
	var table Table
	err := source.withReader(func(r io.Reader) (err error) {
		table, err = readTable(ctx, r, options)
		return err
	})
	if err != nil {
		return Table{}, locate(source.name, err)
	}
	return table, nil
}

func readTable(ctx context.Context, r io.Reader, options TableOptions) (Table, error) {
	raw, _, err := decode.Load(ctx, r, decode.Encoding{}, defaultLimits())
	if err != nil {
		return Table{}, err
	}
	text, _, err := decode.Text(raw, decode.Encoding{})
	if err != nil {
		return Table{}, err
	}
	if options.MaxRows <= 0 {
		options.MaxRows = maxEntries
	}
	var rows []Row
	header, err := shape.ReadSheet(ctx, text, shape.SheetOptions(options), func(line int, text string, cells []string) {
		rows = append(rows, Row{Line: line, Text: text, Cells: cells})
	})
	return Table{Header: header, Rows: rows}, err
}
