package pairs

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/wordladder/wordladder/dictionaries"
	"github.com/wordladder/wordladder/dictionaries/cells"
	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/search/puzzle"
)

const mostRows = 1_000_000

// A Row is one pair of a file.
type Row struct {
	puzzle.Pair
	Line int
	// Date is as the file has it, or empty. [Dates] reads it.
	Date string
}

// Read returns the pairs of a file. Their columns are those headed from, to and
// date. With no such header a pair is a row's first two cells, after any date.
func Read(ctx context.Context, source dictionaries.Source, name string, rules *spelling.Rules) ([]Row, error) {
	headings := []string{"from", "to", "date"}
	options := dictionaries.TableOptions{Headings: headings, Allow: rules.Allow, MaxRows: mostRows}
	table, err := dictionaries.ReadTable(ctx, source, options)
	if err != nil {
		return nil, err
	}
	headed := columns{from: table.Column("from"), to: table.Column("to"), date: table.Column("date")}
	rows := make([]Row, len(table.Rows))
	for i, row := range table.Rows {
		if headed.fit(row.Cells) {
			rows[i], err = headed.read(row.Cells)
		} else {
			rows[i], err = readUnheaded(row, rules)
		}
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w", name, row.Line, err)
		}
		rows[i].Line = row.Line
	}
	return rows, nil
}

// columns are the places of the headings, each of which is -1 if the header lacks it.
type columns struct{ from, to, date int }

// fit reports whether a row can be read by the header. One that cannot may have been appended in another shape.
func (c columns) fit(row []string) bool {
	if c.from < 0 || c.to < 0 || max(c.from, c.to) >= len(row) {
		return false
	}
	return !LooksLikeDate(row[c.from])
}

func (c columns) read(row []string) (Row, error) {
	pair := puzzle.Pair{From: cells.Original(row[c.from]), To: cells.Original(row[c.to])}
	if pair.From == "" || pair.To == "" {
		return Row{}, fmt.Errorf("expected two words, found %.48q and %.48q", pair.From, pair.To)
	}
	if c.date < 0 || c.date >= len(row) {
		return Row{Pair: pair}, nil
	}
	return Row{Pair: pair, Date: row[c.date]}, nil
}

func readUnheaded(row dictionaries.Row, rules *spelling.Rules) (Row, error) {
	var read Row
	if _, isJSON := fromJSON(row.Text); isJSON {
		err := json.Unmarshal([]byte(row.Text), &read)
		return read, err
	}
	// Spaces make no table, since more than two words on such a line are a ladder and not a pair.
	fields := strings.Fields(row.Text)
	separator := " "
	if len(row.Cells) > 1 && strings.ContainsAny(row.Text, "\t,;") {
		fields = slices.Clone(row.Cells)
		separator = "\t"
	}
	line := row.Text
	if at := slices.IndexFunc(fields, LooksLikeDate); at >= 0 && len(fields) > 2 {
		read.Date = fields[at]
		line = strings.Join(slices.Delete(fields, at, at+1), separator)
	} else if separator == "\t" {
		line = strings.Join(fields, separator)
	}
	var err error
	read.Pair, err = Split(line, rules)
	return read, err
}
