package index

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/wordladder/wordladder/store"
)

// memoryTables holds the same tables that a file would.
type memoryTables map[string]*store.Table

func (m memoryTables) Write(_ context.Context, name string, table *store.Table) error {
	m[name] = table
	return nil
}

func (m memoryTables) Delete(name string) error {
	delete(m, name)
	return nil
}

func (m memoryTables) Read(name string) (*store.Table, error) {
	table, ok := m[name]
	if !ok {
		return nil, &Error{Err: ErrDamaged, Detail: fmt.Sprintf("table %s is missing", name)}
	}
	return table, nil
}

func (m memoryTables) Has(name string) bool { return m[name] != nil }
func (memoryTables) Format() int            { return store.Format }
func (memoryTables) CheckLayout() error     { return nil }
func (memoryTables) Close() error           { return nil }

// copyTo writes all the tables to w, in the order of their names.
func (m memoryTables) copyTo(ctx context.Context, w tableWriter) error {
	for _, name := range slices.Sorted(maps.Keys(m)) {
		if err := w.Write(ctx, name, m[name]); err != nil {
			return err
		}
	}
	return nil
}
