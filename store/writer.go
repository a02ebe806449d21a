//go:build !wasm

package store

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"os"
	"runtime"

	bolt "go.etcd.io/bbolt"
	"golang.org/x/sync/errgroup"
)

// rowsPerTransaction bounds a writer's memory: bbolt holds 64 bytes and a copy
// of the key for each row until it commits.
const rowsPerTransaction = 8192

// syncBytes is the size of a table that is worth a sync of its own.
const syncBytes = 1 << 20

// initialMmapSize returns the size of a writer's first memory map. A large one
// spares most builds from remapping the file as it grows, but Windows would
// make the file itself that large.
func initialMmapSize(system string) int {
	if system == "windows" {
		return 0
	}
	return 1 << 28
}

// A Writer fills a new file. It is valid during the call that it is passed
// to, and for one goroutine at a time. The same calls give the same bytes.
type Writer struct {
	db         *bolt.DB
	tables     contents
	beforeStep stepHook
	// file is synced in the background as it fills, which leaves little to wait for at the end.
	file    *os.File
	syncing errgroup.Group
}

// Write adds or replaces a table, whose keys must be sorted, distinct and not empty.
func (w *Writer) Write(ctx context.Context, name string, table *Table) error {
	if w.db == nil || table == nil {
		return errNoContent
	}
	if !table.isAscending() {
		return fmt.Errorf("table %s: its keys are not in ascending order", name)
	}
	if err := w.Delete(name); err != nil {
		return err
	}
	w.tables[name] = digestOf(table)
	err := w.fillBucket(ctx, name, table)
	if table.Size() > syncBytes {
		w.syncing.TryGo(w.file.Sync)
	}
	return err
}

// Delete removes a table, if there is one. Later tables reuse its pages.
func (w *Writer) Delete(name string) error {
	if _, exists := w.tables[name]; !exists {
		return nil
	}
	delete(w.tables, name)
	return w.commit(func(tx *bolt.Tx) error { return tx.DeleteBucket([]byte(name)) })
}

// fillBucket creates the named bucket and stores the table's rows in it.
func (w *Writer) fillBucket(ctx context.Context, name string, table *Table) error {
	// One bucket a transaction: bbolt lays several out in random order.
	err := w.commit(func(tx *bolt.Tx) error {
		_, err := tx.CreateBucket([]byte(name))
		return err
	})
	if err != nil {
		return err
	}
	rest := table.packed
	for len(rest) > 0 {
		if err := ctx.Err(); err != nil {
			return err
		}
		err := w.commit(func(tx *bolt.Tx) (err error) {
			rest, err = putBatch(tx.Bucket([]byte(name)), rest)
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// putBatch stores one transaction's worth of packed rows and returns the rest.
func putBatch(bucket *bolt.Bucket, packed []byte) (rest []byte, err error) {
	bucket.FillPercent = 1 // rows arrive in order, so no page needs room to spare
	for i := 0; i < rowsPerTransaction && len(packed) > 0; i++ {
		var key, value []byte
		key, packed = cutField(packed)
		value, packed = cutField(packed)
		if err := bucket.Put(key, value); err != nil {
			return nil, err
		}
	}
	return packed, nil
}

func (w *Writer) commit(change func(*bolt.Tx) error) error {
	return w.beforeStep.run(func() error { return w.db.Update(change) })
}

// writeFile lets fill change a file, which holds the given tables or is empty,
// and returns the size of its data. The caller syncs the file.
func writeFile(file *os.File, tables contents, beforeStep stepHook, fill func(*Writer) error) (size int64, err error) {
	db, err := bolt.Open(file.Name(), 0, &bolt.Options{
		PageSize:        pageSize,
		InitialMmapSize: initialMmapSize(runtime.GOOS),
		Timeout:         readerWait,
		NoSync:          true,
		NoGrowSync:      true,
		NoStatistics:    true,
	})
	if err != nil {
		return 0, err
	}
	w := &Writer{db: db, tables: contents{}, beforeStep: beforeStep, file: file}
	w.syncing.SetLimit(1)
	maps.Copy(w.tables, tables)
	err = fill(w)
	if err == nil {
		size, err = w.finish()
	}
	// These two must run even after a failure.
	syncErr := w.syncing.Wait()
	closeErr := db.Close()
	return size, cmp.Or(err, syncErr, closeErr)
}

// finish writes the format version and the contents, and returns the size of the file's data.
func (w *Writer) finish() (size int64, err error) {
	var root Table
	root.Append([]byte(formatKey), encodeFormat(Format))
	root.Append([]byte(contentsKey), w.tables.encode())
	err = w.commit(func(tx *bolt.Tx) error {
		bucket, err := tx.CreateBucketIfNotExists([]byte(rootBucket))
		if err != nil {
			return err
		}
		_, err = putBatch(bucket, root.packed)
		return err
	})
	if err != nil {
		return 0, err
	}
	// With a damaged meta page bbolt falls back on the transaction before. An
	// empty one at the end makes that the same state.
	if err := w.commit(func(*bolt.Tx) error { return nil }); err != nil {
		return 0, err
	}
	err = w.db.View(func(tx *bolt.Tx) error {
		size = tx.Size()
		return nil
	})
	return size, err
}

func writeSignature(file *os.File) error {
	_, err := file.WriteAt([]byte(signature), signatureOffset)
	return err
}
