package pairs

import (
	"context"
	"fmt"
	"strings"

	"github.com/wordladder/wordladder/dictionaries"
	"github.com/wordladder/wordladder/search/puzzle"
)

const mostPairs = 1_000_000

// Read returns the pairs of a file: the first two cells of each row, after any date.
func Read(ctx context.Context, source dictionaries.Source, name, allowed string) ([]puzzle.Pair, error) {
	options := dictionaries.TableOptions{Headings: []string{"from", "to"}, Allow: allowed, MaxRows: mostPairs}
	table, err := dictionaries.ReadTable(ctx, source, options)
	if err != nil {
		return nil, err
	}
	pairs := make([]puzzle.Pair, len(table.Rows))
	for i, row := range table.Rows {
		pairs[i], err = pairOf(row, allowed)
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w", name, row.Line, err)
		}
	}
	return pairs, nil
}

func pairOf(row dictionaries.Row, allowed string) (puzzle.Pair, error) {
	// Spaces make no table, since more than two words on such a line are a ladder and not a pair.
	if len(row.Cells) < 2 || !strings.ContainsAny(row.Text, "\t,;") {
		return Split(row.Text, allowed)
	}
	return Split(strings.Join(row.Cells, "\t"), allowed)
}
