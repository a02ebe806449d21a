package dictionaries

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/wordladder/wordladder/dictionaries/internal/advice"
	"github.com/wordladder/wordladder/dictionaries/internal/decode"
	"github.com/wordladder/wordladder/dictionaries/internal/records"
	"github.com/wordladder/wordladder/dictionaries/internal/roles"
)

// A Table is a file of rows, such as pairs of words. It serves the rest of this module, and carries no promise.
type Table struct {
	// Columns has the position of each role, or -1 if no heading gives it one.
	Columns []int
	// Headings is nil if there is no header.
	Headings []string
	// Separator is what parts the cells, or 0.
	Separator rune
	Rows      []Row
}

// A Row is one record of a [Table].
//
// It serves the rest of this module, and carries no promise.
type Row struct {
	// Line is the number of the row's first line, and Text is that line, trimmed.
	Line int
	Text string
	// Cells are trimmed and unquoted.
	Cells []string
}

// Cell returns the cell at a position, or "" if there is none.
func (r Row) Cell(position int) string {
	if position < 0 || position >= len(r.Cells) {
		return ""
	}
	return r.Cells[position]
}

// TableOptions say how to read a [Table].
//
// It serves the rest of this module, and carries no promise.
type TableOptions struct {
	// Roles has the usual headings of each column that is wanted, the best first. A header has two of them.
	// With no roles, each line is one cell, and none is a title.
	Roles [][]string
	// Width, unless 0, is the number of columns in a table with no header.
	Width int
	// Allow holds the signs that count as letters, and so neither separate cells nor quote them.
	Allow   string
	MaxRows int
}

// ReadTable reads a file of rows as [Read] does a list, and leaves out its titles, header, comments
// and empty rows. Its errors are of type [*Error].
//
// It serves the rest of this module, and carries no promise.
func ReadTable(ctx context.Context, source Source, options TableOptions) (Table, error) {
	var table Table
	err := source.withReader(func(r io.Reader) (err error) {
		table, err = readTable(ctx, r, options)
		return err
	})
	if err != nil {
		return Table{}, WithRemedy(locate(source.name, err), "save it as UTF-8, with each column once")
	}
	return table, nil
}

func readTable(ctx context.Context, r io.Reader, options TableOptions) (Table, error) {
	raw, _, err := decode.Load(ctx, r, defaultLimits())
	if err != nil {
		return Table{}, err
	}
	text := decode.UTF8.Decode(raw)
	if err := decode.Check(text, decode.UTF8.NameFor(raw)); err != nil {
		return Table{}, err
	}
	known := slices.Concat(options.Roles...)
	isKnown := func(cell string) bool { return preferenceAmong(cell, known) > 0 }
	read := records.ReadRows
	if options.Roles == nil {
		read = records.ReadLines
	}
	found := roles.New(read(text, records.Options{Letters: options.Allow, IsHeading: isKnown}),
		roles.Headings{IsKnown: isKnown, HaveNoNumber: true, Width: options.Width})

	table := Table{Separator: found.Separator}
	if found.Header != nil {
		table.Headings = found.Header.Cells
	}
	for _, headings := range options.Roles {
		column, err := found.Assign(roles.Role{
			Name:   strconv.Quote(headings[0]),
			Option: advice.Column,
			Rate:   func(column roles.Column) int { return preferenceAmong(column.Heading, headings) },
		})
		if err != nil {
			return Table{}, err
		}
		table.Columns = append(table.Columns, column.Position)
	}
	for record := range found.All {
		if found.Settle(record); record.Kind != records.Row {
			continue
		}
		if len(table.Rows) == options.MaxRows {
			return Table{}, fmt.Errorf("it has more rows than the limit of %d", options.MaxRows)
		}
		row := Row{Line: record.Line, Text: record.Text, Cells: make([]string, len(record.Cells))}
		for position := range row.Cells {
			row.Cells[position] = roles.Cell(record, position)
		}
		table.Rows = append(table.Rows, row)
	}
	return table, ctx.Err()
}
