package worksheet

import (
	"context"
	"errors"
	"fmt"
	"slices"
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
	table, err := dictionaries.ReadTable(ctx, source, dictionaries.TableOptions{
		Roles:   [][]string{{"word", "answer"}, {"clue", "hint", "definition", "meaning"}},
		Width:   2,
		MaxRows: mostRows,
	})
	if err != nil {
		return nil, err
	}
	if table.Headings == nil {
		table.Columns = []int{0, 1}
	}
	if slices.Contains(table.Columns, -1) {
		return nil, &dictionaries.Error{Name: source.Name(), Err: errors.New(`its header lacks "word" or "clue"`)}
	}
	clues := map[string]string{}
	for _, row := range table.Rows {
		word, clue, err := readClue(table, row, ix)
		if err != nil {
			return nil, &dictionaries.Error{Name: source.Name(), Line: row.Line, Err: err}
		}
		if clue != "" {
			clues[word] = clue
		}
	}
	return clues, nil
}

func readClue(table dictionaries.Table, row dictionaries.Row, ix *index.Index) (word, clue string, err error) {
	text := row.Cell(table.Columns[0])
	clue = row.Cell(table.Columns[1])
	surplus := strings.Join(row.Cells[min(max(len(table.Headings), 2), len(row.Cells)):], " ")
	switch {
	case table.Separator == ' ':
		clue += " " + surplus
	case table.Separator != '\t' && strings.ContainsFunc(surplus, unicode.IsLetter):
		return "", "", errors.New("it has too many cells; put its clue in quotation marks, or head every column")
	}
	clue = strings.Join(strings.Fields(clue), " ")
	if text == "" && clue == "" {
		return "", "", nil
	}
	if utf8.RuneCountInString(clue) > maxClueLength {
		return "", "", fmt.Errorf("the clue is longer than the limit of %d characters", maxClueLength)
	}
	term, err := ix.Lookup(cells.Original(strings.TrimSuffix(text, ":")))
	if index.IsNoWord(err) {
		err = fmt.Errorf("expected a word and its clue, separated as in the other rows: %w", err)
	}
	return term.Word, clue, err
}
