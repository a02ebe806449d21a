package pairs

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/wordladder/wordladder/cmd/internal/loaded"
	"github.com/wordladder/wordladder/cmd/internal/text"
	"github.com/wordladder/wordladder/dictionaries"
	"github.com/wordladder/wordladder/dictionaries/cells"
	"github.com/wordladder/wordladder/search/puzzle"
)

const mostRows = 1_000_000

// The usual headings of the columns.
var (
	fromHeadings = []string{"from", "start", "startword", "begin", "beginword", "source"}
	toHeadings   = []string{"to", "target", "targetword", "end", "endword", "goal"}
	dateHeadings = []string{"date", "day"}
	// These make no row a header, since a puzzle may well lead from ladder to answer.
	parHeadings    = []string{"par", "steps"}
	answerHeadings = []string{"answer", "ladder"}
)

// A Row is one pair of a file.
type Row struct {
	puzzle.Pair
	Line int
	// Date is as the file has it, or empty. [Dates] reads it.
	Date    string
	Printed `json:"-"`
	// Fault says why the row cannot be used, or is nil.
	Fault error `json:"-"`
}

// Printed is the par and the answer of a row, where it has them. Nothing has checked them.
type Printed struct {
	Steps  int
	Ladder []string
	// Letters are those of each word, if the row has them too.
	Letters [][]string
}

func printed(par, answer string) Printed {
	steps, _ := strconv.Atoi(par) // what is no number is no par
	answer, sounds, _ := strings.Cut(answer, " /")
	p := Printed{Steps: max(steps, 0), Ladder: strings.Fields(cells.Original(answer))}
	for word := range strings.SplitSeq(sounds, "/") {
		if phonemes := strings.Fields(word); len(phonemes) > 0 {
			p.Letters = append(p.Letters, phonemes)
		}
	}
	return p
}

// SoundsCell returns the phonemes of an answer's words, as a cell to follow it.
func SoundsCell(letters [][]string) cells.Cell {
	words := make([]string, len(letters))
	for i, phonemes := range letters {
		words[i] = "/" + strings.Join(phonemes, " ") + "/"
	}
	return cells.Text(strings.Join(words, " "))
}

// columnOf returns the position of the first heading that is one of some names, or -1.
func columnOf(names, headings []string) int {
	return slices.IndexFunc(headings, func(heading string) bool {
		plain := strings.ReplaceAll(strings.ReplaceAll(strings.ToLower(heading), " ", ""), "_", "")
		return slices.Contains(names, plain)
	})
}

// Read returns the pairs of a file. Their columns are those headed from, to and date, or
// the like. With no such header a pair is a row's first two cells, after any date.
// A row that is no pair has a fault.
func Read(ctx context.Context, source dictionaries.Source, d *loaded.Dictionary) ([]Row, error) {
	table, err := dictionaries.ReadTable(ctx, source, dictionaries.TableOptions{
		Roles:   [][]string{fromHeadings, toHeadings, dateHeadings},
		Allow:   d.Info.Spelling.Allow,
		MaxRows: mostRows,
	})
	if err != nil {
		return nil, err
	}
	rows := make([]Row, len(table.Rows))
	for i, row := range table.Rows {
		rows[i], err = readRow(table, row, d)
		rows[i].Line = row.Line
		rows[i].Fault = err
	}
	return rows, nil
}

// Faults returns an error with a line for each row that has a fault, or nil.
func Faults(name string, rows []Row) error {
	var faults []error
	for _, row := range rows {
		if row.Fault != nil {
			faults = append(faults, &dictionaries.Error{Name: name, Line: row.Line, Err: row.Fault})
		}
	}
	return text.Faults(faults)
}

func readRow(table dictionaries.Table, row dictionaries.Row, d *loaded.Dictionary) (read Row, err error) {
	from, to, date := table.Columns[0], table.Columns[1], table.Columns[2]
	line := row.Text
	switch {
	case IsJSON(line):
		if err := json.Unmarshal([]byte(line), &read); err != nil {
			return read, err
		}
		_ = json.Unmarshal([]byte(line), &read.Printed) // another program's fields may have other types
	// A row that does not fit the header may have been appended in another shape.
	case min(from, to) >= 0 && max(from, to) < len(row.Cells) && !looksLikeDate(row.Cell(from)):
		read.Date = row.Cell(date)
		par, answer := columnOf(parHeadings, table.Headings), columnOf(answerHeadings, table.Headings)
		read.Printed = printed(row.Cell(par), row.Cell(answer))
		read.Pair = puzzle.Pair{From: cells.Original(row.Cell(from)), To: cells.Original(row.Cell(to))}
		if read.From == "" || read.To == "" {
			err = fmt.Errorf("expected two words, found %.48q and %.48q", read.From, read.To)
		}
		return read, err
	default:
		fields := slices.Clone(row.Cells)
		if at := slices.IndexFunc(fields, looksLikeDate); at >= 0 {
			read.Date = fields[at]
			fields = slices.Delete(fields, at, at+1)
		} else {
			read.Date, _ = CutDate(line)
		}
		// Spaces make no table, since more than two words on such a line are a ladder and not a pair.
		line = strings.Join(fields, " ")
		if _, rest := CutDate(line); len(strings.Fields(rest)) > 2 {
			words := strings.Fields(rest)
			read.Printed = printed(words[2], strings.Join(words[3:], " "))
		}
		if table.Separator != ' ' && table.Separator != 0 || strings.Contains(row.Text, "\t") && len(fields) > 1 {
			line = strings.Join(fields, "\t")
		}
	}
	read.Pair, err = Split(line, d)
	return read, err
}

// Cells returns a puzzle as a row that [Read] reads.
func Cells(p puzzle.Puzzle, withAnswer bool) []cells.Cell {
	var row []cells.Cell
	if p.Date != "" {
		row = append(row, cells.Text(p.Date))
	}
	row = append(row, cells.Text(p.From), cells.Text(p.To), cells.Int(p.Steps))
	if withAnswer {
		row = append(row, cells.Text(strings.Join(p.Ladder, " ")))
	}
	return row
}
