//go:build !wasm

package store

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"math/bits"
	"os"
	"slices"
	"strings"
	"syscall"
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
	path    string
	raw     *os.File
	size    int64
	mapping mapping
	format  int
	tables  contents
	// topPage is the root of the tree of buckets.
	topPage uint64
}

// Open opens the file at path for reading. Every failure is an [*Error].
func Open(path string) (*File, error) {
	raw, size, err := openRegular(path)
	if err != nil {
		return nil, err
	}
	f := &File{path: path, raw: raw, size: size}
	// Read the header first, because bbolt closes the file when it fails.
	header := make([]byte, signatureOffset+len(signature))
	_, err = raw.ReadAt(header, 0)
	if err == nil {
		err = f.load()
	}
	if err != nil {
		_ = f.Close() // the failure to open is the one to report
		return nil, f.classifyOpen(err, header)
	}
	return f, nil
}

// classifyOpen returns the [*Error] for a failure to open a file that begins with header.
func (f *File) classifyOpen(err error, header []byte) error {
	_, classified := errors.AsType[*Error](err)
	signed := string(header[signatureOffset:]) == signature
	magic := native.Uint32(header[pageHeaderSize:])
	switch {
	case classified:
		return err
	case errors.Is(err, bolterrors.ErrTimeout):
		return &Error{Path: f.path, Err: ErrBusy, Detail: "another program has it open for writing"}
	case !signed && !isSystemError(err):
		return &Error{Path: f.path, Err: ErrNotIndex}
	case magic == bits.ReverseBytes32(boltMagic):
		return &Error{Path: f.path, Err: ErrByteOrder}
	default:
		return f.classify(err)
	}
}

// openRegular opens a regular file and returns its size. It checks the kind of
// file first, since opening a pipe can wait for ever.
func openRegular(path string) (*os.File, int64, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, 0, readError(path, err)
	}
	if !info.Mode().IsRegular() {
		return nil, 0, &Error{Path: path, Err: ErrNotIndex, Detail: "it is not a regular file"}
	}
	raw, err := os.Open(path)
	if err != nil {
		return nil, 0, readError(path, err)
	}
	// A writer may have replaced the file since the first look.
	info, err = raw.Stat()
	if err != nil {
		return nil, 0, readError(path, errors.Join(err, raw.Close()))
	}
	return raw, info.Size(), nil
}

// readError returns the [*Error] for a file that the system would not read.
func readError(path string, err error) error {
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

// load maps the file into memory and reads its contents.
func (f *File) load() error {
	if f.size < 2*pageSize {
		return fmt.Errorf("it is cut short at %d bytes", f.size)
	}
	err := f.mapping.guarded(func() (err error) {
		f.mapping.db, err = bolt.Open(f.path, 0, &bolt.Options{
			ReadOnly:     true,
			Timeout:      readerWait,
			NoStatistics: true,
			PageSize:     pageSize,
			OpenFile:     func(string, int, os.FileMode) (*os.File, error) { return f.raw, nil },
		})
		return err
	})
	if isSystemError(err) {
		return &Error{
			Path:   f.path,
			Err:    withoutPath(err),
			Detail: "the system could not lock the file or map it into memory",
		}
	}
	if err != nil {
		return err
	}
	return f.view(f.loadContents)
}

// isSystemError reports whether err comes from the operating system, and so
// says nothing about what the file holds.
func isSystemError(err error) bool {
	if _, isErrno := errors.AsType[syscall.Errno](err); isErrno {
		return true
	}
	// bbolt keeps only the text of this one.
	return err != nil && strings.HasPrefix(err.Error(), "madvise: ")
}

func (f *File) loadContents(tx *bolt.Tx, check *treeCheck) error {
	root, err := checkedBucket(tx, rootBucket, check)
	if err != nil {
		return err
	}
	version, ok := decodeFormat(root.Get([]byte(formatKey)))
	if !ok {
		return f.damaged(errors.New("its format version is unreadable"))
	}
	if version > Format {
		detail := fmt.Sprintf("it has format %d; this release reads up to %d", version, Format)
		return &Error{Path: f.path, Err: ErrTooNew, Detail: detail}
	}
	f.format = int(version)
	f.topPage = uint64(tx.Cursor().Bucket().Root())
	f.tables, ok = decodeContents(root.Get([]byte(contentsKey)))
	if !ok {
		return f.damaged(errors.New("its contents fail their checksum"))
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

// Has reports whether the contents list a table.
func (f *File) Has(name string) bool {
	_, isListed := f.tables[name]
	return isListed
}

// Read returns the named table exactly as it was written, or [ErrDamaged].
// The table is a copy, and outlives the File.
func (f *File) Read(name string) (*Table, error) {
	table := new(Table)
	err := f.view(func(tx *bolt.Tx, check *treeCheck) error {
		return f.scan(tx, check, name, table)
	})
	if err != nil {
		return nil, f.classify(err)
	}
	return table, nil
}

// scan copies the named bucket into table, and checks it against the contents.
func (f *File) scan(tx *bolt.Tx, check *treeCheck, name string, table *Table) error {
	want, listed := f.tables[name]
	if !listed || want.size > uint64(tx.Size()) {
		return fmt.Errorf("table %s is not in the contents", name)
	}
	bucket, err := checkedBucket(tx, name, check)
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
	names := append(slices.Sorted(maps.Keys(f.tables)), rootBucket)
	err := f.view(func(tx *bolt.Tx, check *treeCheck) error {
		for _, name := range names {
			if _, err := checkedBucket(tx, name, check); err != nil {
				return err
			}
		}
		return check.checkFreePages()
	})
	return f.classify(err)
}

// view calls read once the tree of buckets is checked. It checks each time,
// since another program may have written over the file.
func (f *File) view(read func(*bolt.Tx, *treeCheck) error) error {
	if f.mapping.db == nil {
		return bolterrors.ErrDatabaseNotOpen
	}
	return f.mapping.view(func(tx *bolt.Tx) error {
		if found := tx.DB().Info().PageSize; found != pageSize {
			return fmt.Errorf("its pages have %d bytes, not %d", found, pageSize)
		}
		if tx.Size() > f.size || tx.Size() < 0 {
			return fmt.Errorf("it is cut short at %d of %d bytes", f.size, tx.Size())
		}
		check := newTreeCheck(f.raw, tx.Size())
		if err := check.tree(tx.Cursor().Bucket()); err != nil {
			return err
		}
		return read(tx, check)
	})
}

// classify returns the [*Error] for a failure to read, or nil for none. A
// failure counts as damage unless the file is closed or the system is at fault.
func (f *File) classify(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, bolterrors.ErrDatabaseNotOpen):
		return &Error{Path: f.path, Err: fs.ErrClosed}
	case isSystemError(err):
		return readError(f.path, err)
	default:
		return f.damaged(err)
	}
}

// Close waits for reads in progress and releases the file.
func (f *File) Close() error {
	if f == nil {
		return nil
	}
	err := f.mapping.close()
	_ = f.raw.Close() // closed already, unless bbolt has faulted
	return err
}

func (f *File) damaged(cause error) error {
	return &Error{Path: f.path, Err: ErrDamaged, Detail: cause.Error()}
}
