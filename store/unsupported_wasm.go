package store

import (
	"context"
	"errors"
)

// unsupported returns the error of every call on a file. bbolt needs a memory
// map, which WebAssembly lacks, so there an index lives in memory.
func unsupported(path string) error {
	return &Error{
		Path:   path,
		Err:    errors.ErrUnsupported,
		Detail: "WebAssembly has no index files; index a word list in memory with index.New",
	}
}

// A File cannot be opened in WebAssembly.
type File struct{}

// Open fails with [errors.ErrUnsupported].
func Open(path string) (*File, error) { return nil, unsupported(path) }

// Format returns 0.
func (*File) Format() int { return 0 }

// Has returns false.
func (*File) Has(string) bool { return false }

// A Seeker cannot be had in WebAssembly.
type Seeker struct{}

// Pages returns 0.
func (*Seeker) Pages() int { return 0 }

// Floor fails with [errors.ErrUnsupported].
func (*Seeker) Floor([]byte) (Row, error) { return Row{}, unsupported("") }

// Read fails with [errors.ErrUnsupported].
func (*File) Read(string) (*Table, error) { return nil, unsupported("") }

// CheckLayout fails with [errors.ErrUnsupported].
func (*File) CheckLayout() error { return unsupported("") }

// Close has nothing to release.
func (*File) Close() error { return nil }

// A Writer cannot be had in WebAssembly.
type Writer struct{}

// Write fails with [errors.ErrUnsupported].
func (*Writer) Write(context.Context, string, *Table) error { return unsupported("") }

// Delete fails with [errors.ErrUnsupported].
func (*Writer) Delete(string) error { return unsupported("") }

// Create fails with [errors.ErrUnsupported].
func Create(_ context.Context, path string, _ Options, _ func(*Writer) error) error {
	return unsupported(path)
}

// Update fails with [errors.ErrUnsupported].
func Update(_ context.Context, path string, _ Options, _ func(*File) (fill func(*Writer) error, err error)) error {
	return unsupported(path)
}
