package worksheet

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/wordladder/wordladder/dictionaries"
	"github.com/wordladder/wordladder/dictionaries/cells"
	"github.com/wordladder/wordladder/index"
)

// ReadClues reads a table of words and clues, and spells the words as an index does.
//
// The columns are those headed word and clue, or else the first and the rest. Of two
// clues for one word the later counts, and a row with an empty clue is passed over.
func ReadClues(ctx context.Context, source dictionaries.Source, ix *index.Index) (map[string]string, error) {
	const mostRows = 1_000_000
	if ix == nil {
		return nil, errors.New("the index is nil")
	}
	options := dictionaries.TableOptions{Headings: []string{"word", "clue"}, MaxRows: mostRows}
	table, err := dictionaries.ReadTable(ctx, source, options)
	if err != nil {
		return nil, err
	}
	clues := map[string]string{}
	for _, row := range table.Rows {
		text, clue := wordAndClue(table, row)
		word, _, err := ix.Spell(text)
		switch {
		case row.Cells == nil:
			err = errors.New("expected a word and a clue, and found JSON")
		case clue == "":
			continue
		case utf8.RuneCountInString(clue) > MaxClueLength:
			err = fmt.Errorf("the clue is longer than the limit of %d characters", MaxClueLength)
		}
		if err != nil {
			return nil, &dictionaries.Error{Name: source.Name(), Line: row.Line, Err: err}
		}
		clues[word] = clue
	}
	return clues, nil
}

func wordAndClue(table dictionaries.Table, row dictionaries.Row) (word, clue string) {
	wordColumn := 0
	clueColumn := 1
	if table.Header != nil {
		wordColumn = table.Column("word")
		clueColumn = table.Column("clue")
	}
	if len(row.Cells) <= max(wordColumn, clueColumn) {
		return "", ""
	}
	word = row.Cells[wordColumn]
	clue = row.Cells[clueColumn]

	// A clue that was typed, and so has no quotation marks, may hold the separator.
	isLastColumn := clueColumn == 1 && len(table.Header) <= 2
	hasMore := slices.ContainsFunc(row.Cells[clueColumn+1:], func(cell string) bool { return cell != "" })
	rest, isUnquoted := strings.CutPrefix(row.Text, word)
	rest = strings.TrimLeft(rest, " ,;")
	if isLastColumn && hasMore && isUnquoted && strings.HasPrefix(rest, clue) && !strings.Contains(rest, "\t") {
		clue = strings.TrimRight(rest, ",;")
		for _, dash := range []string{"- ", "– ", "= "} {
			clue = strings.TrimPrefix(clue, dash)
		}
	}
	word = strings.TrimSuffix(word, ":")
	return cells.Original(word), strings.Join(strings.Fields(cells.Original(clue)), " ")
}
