package index

import (
	"context"
	"strings"

	"github.com/wordladder/wordladder/dictionaries"
	"github.com/wordladder/wordladder/store"
)

const (
	namesTable = "names"
	// longestName keeps the table small. Longer words make few puzzles.
	longestName = 8
)

func writeNames(ctx context.Context, w tableWriter, list *dictionaries.List) error {
	table := new(store.Table)
	for length, names := range list.Names(longestName) {
		if len(names) > 0 {
			table.Append([]byte{byte(length)}, []byte(strings.Join(names, "\n")))
		}
	}
	if table.Len() == 0 {
		return nil
	}
	return w.Write(ctx, namesTable, table)
}

// Names returns the short words that were seen to be names or abbreviations when the index was built.
//
// It serves the rest of this module, and carries no promise.
func (ix *Index) Names() ([]string, error) {
	if !ix.source().Has(namesTable) {
		return nil, nil
	}
	table, err := ix.tables.Read(namesTable)
	if err != nil {
		return nil, err
	}
	var names []string
	for _, value := range table.All() {
		names = append(names, strings.Split(string(value), "\n")...)
	}
	return names, nil
}
