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
//
// It serves package builtin, and carries no promise.
func OpenCached(
	ctx context.Context,
	path string,
	read func(context.Context) (*dictionaries.List, error),
) (*Index, error) {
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
		repair := sync.OnceValues(func() (memoryTables, error) { return rebuildCache(later, path, read) })
		if ix, err := newIndex(path, &cachedTables{File: file, repair: repair}); err == nil {
			return ix, nil
		}
		_ = file.Close() // about to be replaced
	}
	memory, err := rebuildCache(ctx, path, read)
	if err != nil {
		return nil, err
	}
	return newIndex("", memory)
}

// cachedTables reads tables from a cache file, and from a rebuilt index where
// the file is damaged. The two can be mixed, since builds are reproducible.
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

// CheckLayout repairs a damaged file, and fails only if it cannot.
func (c *cachedTables) CheckLayout() error {
	if err := c.File.CheckLayout(); err == nil {
		return nil
	}
	_, err := c.repair()
	return err
}

// rebuildCache indexes the list in memory, and saves that at path if it can.
func rebuildCache(
	ctx context.Context,
	path string,
	read func(context.Context) (*dictionaries.List, error),
) (memoryTables, error) {
	list, err := read(ctx)
	if err != nil {
		return nil, err
	}
	memory := memoryTables{}
	if err := writeList(ctx, memory, list, Options{}); err != nil {
		return nil, err
	}
	if path != "" {
		// A failure only costs time later, and whoever holds the lock is saving the same thing.
		_ = saveCache(ctx, path, memory)
	}
	return memory, nil
}

// saveCache writes the tables to path, without waiting for another writer.
func saveCache(ctx context.Context, path string, memory memoryTables) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return store.Create(ctx, path, store.Options{Force: true, LockWait: -1}, func(w *store.Writer) error {
		return memory.copyTo(ctx, w)
	})
}
