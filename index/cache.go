package index

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"sync"

	"github.com/wordladder/wordladder/dictionaries"
	"github.com/wordladder/wordladder/store"
)

// OpenCached opens the index of a list that can be had again, using the file
// at path as a cache. If that file is missing, or proves damaged now or in a
// later query, it indexes the list in memory and tries to save that at path.
// An empty path, or one that cannot be written, only costs time.
//
// The caller's choice of path must change whenever the list does.
func OpenCached(ctx context.Context, path string, read func(context.Context) (*dictionaries.List, error)) (*Index, error) {
	if read == nil {
		return nil, errNoList
	}
	file, err := store.Open(path)
	if errors.Is(err, errors.ErrUnsupported) {
		path = ""
	}
	if err == nil {
		// A repair can come long after this call's context has ended.
		later := context.WithoutCancel(ctx)
		repair := sync.OnceValues(func() (memoryTables, error) { return refill(later, path, read) })
		if ix, err := newIndex(path, &cachedTables{file, repair}); err == nil {
			return ix, nil
		}
		_ = file.Close() // about to be replaced
	}
	memory, err := refill(ctx, path, read)
	if err != nil {
		return nil, err
	}
	return newIndex("", memory)
}

// cachedTables can mix a file's tables with rebuilt ones, since builds are reproducible.
type cachedTables struct {
	*store.File
	repair func() (memoryTables, error)
}

func (c *cachedTables) Read(name string) (*store.Table, error) {
	table, err := c.File.Read(name)
	if !errors.Is(err, ErrDamaged) {
		return table, err
	}
	memory, err := c.repair()
	if err != nil {
		return nil, err
	}
	return memory.Read(name)
}

func (c *cachedTables) CheckLayout() (err error) {
	if c.File.CheckLayout() != nil {
		_, err = c.repair()
	}
	return err
}

func refill(ctx context.Context, path string, read func(context.Context) (*dictionaries.List, error)) (memoryTables, error) {
	list, err := read(ctx)
	if err != nil {
		return nil, err
	}
	memory := memoryTables{}
	if err := writeList(ctx, memory, list, Options{}); err != nil {
		return nil, err
	}
	if path != "" && os.MkdirAll(filepath.Dir(path), 0o777) == nil {
		// No waiting, and no complaint: whoever holds the lock is saving the same thing.
		_ = store.Create(ctx, path, store.Options{Force: true, LockWait: -1}, func(w *store.Writer) error {
			return memory.copyTo(ctx, w)
		})
	}
	return memory, nil
}
