package worksheet

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wordladder/wordladder/dictionaries"
	"github.com/wordladder/wordladder/dictionaries/cells"
	"github.com/wordladder/wordladder/index"
)

// ReadClues reads a table of words and clues, and spells the words as an index does.
//
// The columns are those headed word (or answer) and clue, or else the first two. Of two
// clues for one word the later counts, and a word with no clue is passed over.
func ReadClues(ctx context.Context, source dictionaries.Source, ix *index.Index) (map[string]string, error) {
	const mostRows = 1_000_000
	if ix == nil {
		return nil, errors.New("the index is nil")
	}
	options := dictionaries.TableOptions{Headings: []string{"word", "answer", "clue"}, MaxRows: mostRows}
	table, err := dictionaries.ReadTable(ctx, source, options)
	if err != nil {
		return nil, err
	}
	columns, err := columnsOf(table)
	if err != nil {
		return nil, &dictionaries.Error{Name: source.Name(), Err: err}
	}
	clues := map[string]string{}
	for _, row := range table.Rows {
		word, clue, err := columns.read(row, ix)
		if err != nil {
			return nil, &dictionaries.Error{Name: source.Name(), Line: row.Line, Err: err}
		}
		if clue != "" {
			clues[word] = clue
		}
	}
	return clues, nil
}

// clueColumns say where a table's words and clues are. The width is that of its header, or 0.
type clueColumns struct{ word, clue, width int }

func columnsOf(table dictionaries.Table) (clueColumns, error) {
	if table.Header == nil {
		return clueColumns{word: 0, clue: 1}, nil
	}
	columns := clueColumns{word: table.Column("word"), clue: table.Column("clue"), width: len(table.Header)}
	if columns.word < 0 {
		columns.word = table.Column("answer")
	}
	if columns.clue < 0 {
		return columns, errors.New(`no column is headed "clue"`)
	}
	return columns, nil
}

func (c clueColumns) read(row dictionaries.Row, ix *index.Index) (word, clue string, err error) {
	if row.Cells == nil {
		return "", "", errors.New("expected a word and a clue, and found JSON")
	}
	text := cellAt(row, c.word)
	clue = cellAt(row, c.clue)
	if isTooWide := strings.Join(row.Cells[min(max(c.width, 2), len(row.Cells)):], "") != ""; isTooWide {
		if c.word != 0 || c.clue != 1 {
			return "", "", errors.New("it has more cells than the header; put its clue in quotation marks")
		}
		clue = typedClue(row)
	}
	clue = strings.Join(strings.Fields(clue), " ")
	if text == "" && clue == "" {
		return "", "", nil
	}
	if utf8.RuneCountInString(clue) > MaxClueLength {
		return "", "", fmt.Errorf("the clue is longer than the limit of %d characters", MaxClueLength)
	}
	term, err := ix.Lookup(cells.Original(strings.TrimSuffix(text, ":")))
	if index.IsNoWord(err) {
		err = fmt.Errorf("expected a word and its clue, separated as in the other rows: %w", err)
	}
	return term.Word, clue, err
}

func cellAt(row dictionaries.Row, column int) string {
	if column >= len(row.Cells) {
		return ""
	}
	return row.Cells[column]
}

// typedClue returns the second cell of a row, with any that the separators in its own text have cut off.
// A comma or a semicolon is part of a clue if a space follows it, or if it is within a number.
func typedClue(row dictionaries.Row) string {
	rest, isUnquoted := strings.CutPrefix(row.Text, row.Cells[0])
	rest = strings.TrimLeft(rest, " ")
	if !isUnquoted || rest == "" || strings.Contains(rest, "\t") {
		return row.Cells[1]
	}
	separator := rest[0]
	if separator != ',' && separator != ';' { // only spaces separate the cells
		for _, dash := range []string{"- ", "– ", "= "} {
			rest = strings.TrimPrefix(rest, dash)
		}
		return rest
	}
	rest = strings.TrimLeft(rest[1:], " ")
	if rest == "" || !strings.HasPrefix(rest, row.Cells[1]) {
		return row.Cells[1]
	}
	isDigit := func(at int) bool { return at >= 0 && at < len(rest) && unicode.IsDigit(rune(rest[at])) }
	for i := range len(rest) {
		isInNumber := isDigit(i-1) && isDigit(i+3)
		if rest[i] == separator && !strings.HasPrefix(rest[i+1:], " ") && !isInNumber {
			return rest[:i]
		}
	}
	return rest
}
