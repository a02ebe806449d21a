package store

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"runtime/debug"
	"slices"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// readerWait bounds the wait for some other program that has the file open
// for writing. Our own writers never do.
const readerWait = 2 * time.Second

// A File is an open index file. It is safe for concurrent use, and keeps its
// view when a writer replaces the file.
type File struct {
	path   string
	raw    *os.File
	db     *bolt.DB
	format int
	tables directory
}

// Open opens the file at path for reading. Every failure is an [*Error].
func Open(path string) (*File, error) {
	raw, size, err := openRegular(path)
	if err != nil {
		return nil, err
	}
	f := &File{path: path, raw: raw}
	// Asked first, because bbolt closes the file when it fails.
	ours := hasSignature(raw)
	err = contain(func() error { return f.load(size) })
	if err == nil {
		return f, nil
	}
	if f.db != nil {
		_ = f.db.Close() // the failure to open is the one to report
	}
	_ = raw.Close() // closed already, unless bbolt panicked
	var known *Error
	switch {
	case errors.As(err, &known):
		return nil, err
	case errors.Is(err, bolterrors.ErrTimeout):
		return nil, &Error{path, ErrBusy, "another program has it open for writing"}
	case ours:
		return nil, f.damaged(err)
	default:
		return nil, &Error{Path: path, Err: ErrNotIndex}
	}
}

// openRegular looks before it opens, since opening a pipe can wait for ever.
func openRegular(path string) (*os.File, int64, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, 0, unreadable(path, err)
	}
	if !info.Mode().IsRegular() {
		return nil, 0, &Error{path, ErrNotIndex, "it is not a regular file"}
	}
	raw, err := os.Open(path)
	if err != nil {
		return nil, 0, unreadable(path, err)
	}
	// A writer may have replaced the file since the first look.
	if info, err = raw.Stat(); err != nil {
		return nil, 0, unreadable(path, errors.Join(err, raw.Close()))
	}
	return raw, info.Size(), nil
}

func unreadable(path string, err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return &Error{Path: path, Err: ErrMissing}
	}
	return &Error{Path: path, Err: withoutPath(err)}
}

// withoutPath drops the file name from a system error, for a caller that names it better.
func withoutPath(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err
	}
	return err
}

func hasSignature(file io.ReaderAt) bool {
	var found [len(signature)]byte
	_, err := file.ReadAt(found[:], signatureOffset)
	return err == nil && string(found[:]) == signature
}

func (f *File) load(size int64) error {
	if size < 2*pageSize {
		return fmt.Errorf("it is cut short at %d bytes", size)
	}
	var err error
	f.db, err = bolt.Open(f.path, 0, &bolt.Options{
		ReadOnly:     true,
		Timeout:      readerWait,
		NoStatistics: true,
		PageSize:     pageSize,
		OpenFile:     func(string, int, os.FileMode) (*os.File, error) { return f.raw, nil },
	})
	if err != nil {
		return err
	}
	if found := f.db.Info().PageSize; found != pageSize {
		return fmt.Errorf("its pages have %d bytes, not %d", found, pageSize)
	}
	return f.db.View(func(tx *bolt.Tx) error {
		if tx.Size() > size || tx.Size() < 0 {
			return fmt.Errorf("it is cut short at %d of %d bytes", size, tx.Size())
		}
		if err := newTreeCheck(f.raw, tx.Size()).tree(tx.Cursor().Bucket()); err != nil {
			return err
		}
		return f.loadDirectory(tx)
	})
}

func (f *File) loadDirectory(tx *bolt.Tx) error {
	root, err := checkedBucket(tx, rootBucket, newTreeCheck(f.raw, tx.Size()))
	if err != nil {
		return err
	}
	version, ok := decodeFormat(root.Get([]byte(formatKey)))
	if !ok {
		return f.damaged(errors.New("its format version is unreadable"))
	}
	if version > Format {
		return &Error{f.path, ErrTooNew, fmt.Sprintf("it has format %d; this release reads up to %d", version, Format)}
	}
	f.format = int(version)
	if f.tables, ok = decodeDirectory(root.Get([]byte(directoryKey))); !ok {
		return f.damaged(errors.New("its directory fails its checksum"))
	}
	return nil
}

// checkedBucket returns a bucket that bbolt can safely descend.
func checkedBucket(tx *bolt.Tx, name string, check *treeCheck) (*bolt.Bucket, error) {
	bucket := tx.Bucket([]byte(name))
	if bucket == nil {
		return nil, fmt.Errorf("bucket %s is missing", name)
	}
	if bucket.Root() == 0 {
		return bucket, nil // inline, and checked with the page that holds it
	}
	return bucket, check.tree(bucket)
}

// Format returns the version of the format that the file is in.
func (f *File) Format() int { return f.format }

// Read returns the named table exactly as it was written, or [ErrDamaged].
// The table is a copy, and outlives the File.
func (f *File) Read(name string) (*Table, error) {
	table := new(Table)
	if err := f.view(func(tx *bolt.Tx) error { return f.scan(tx, name, table) }); err != nil {
		return nil, err
	}
	return table, nil
}

func (f *File) scan(tx *bolt.Tx, name string, table *Table) error {
	want, listed := f.tables[name]
	if !listed || want.size > uint64(tx.Size()) {
		return fmt.Errorf("table %s is not in the directory", name)
	}
	bucket, err := checkedBucket(tx, name, newTreeCheck(f.raw, tx.Size()))
	if err != nil {
		return err
	}
	table.packed = make([]byte, 0, want.size)
	cursor := bucket.Cursor()
	for key, value := cursor.First(); key != nil; key, value = cursor.Next() {
		table.Append(key, value)
	}
	if digestOf(table) != want {
		return fmt.Errorf("table %s fails its checksum", name)
	}
	return nil
}

// CheckLayout checks the structure of the whole file, including the parts that
// no Read would meet: the spare meta page and the list of free pages.
func (f *File) CheckLayout() error {
	return f.view(func(tx *bolt.Tx) error {
		check := newTreeCheck(f.raw, tx.Size())
		if err := check.tree(tx.Cursor().Bucket()); err != nil {
			return err
		}
		for _, name := range append(slices.Sorted(maps.Keys(f.tables)), rootBucket) {
			if _, err := checkedBucket(tx, name, check); err != nil {
				return err
			}
		}
		return check.restIsFree()
	})
}

// view takes any failure of read to be damage.
func (f *File) view(read func(*bolt.Tx) error) error {
	switch err := contain(func() error { return f.db.View(read) }); {
	case err == nil:
		return nil
	case errors.Is(err, bolterrors.ErrDatabaseNotOpen):
		return &Error{Path: f.path, Err: fs.ErrClosed}
	default:
		return f.damaged(err)
	}
}

// Close waits for reads in progress and releases the file.
func (f *File) Close() error { return f.db.Close() }

func (f *File) damaged(cause error) error {
	return &Error{f.path, ErrDamaged, cause.Error()}
}

// contain turns a panic or a memory fault inside bbolt into an error. Checks
// cannot prevent them all: a file can be cut short while it is mapped.
func contain(work func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("bbolt failed: %v", cause)
		}
	}()
	return work()
}
