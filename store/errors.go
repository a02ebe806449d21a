package store

import (
	"errors"
	"fmt"
)

// The kinds of [Error], for use with [errors.Is].
var (
	ErrMissing  = errors.New("no such index")
	ErrNotIndex = errors.New("not a wordladder index")
	ErrDamaged  = errors.New("the index is damaged")
	ErrTooNew   = errors.New("the index is from a newer release")
	ErrBusy     = errors.New("the index is busy")
	// ErrByteOrder is for a sound file that only another kind of machine can read.
	ErrByteOrder = errors.New("the index was written by a machine of the other byte order")
)

// ErrOccupied is returned by [Create] for a path that holds something other
// than an index.
var ErrOccupied = errors.New("exists and is not an index")

// An Error says why an index file cannot be used.
type Error struct {
	Path string
	// Err is one of the kinds above, or the system's reason for not reading the file.
	Err error
	// Detail says what was found, and may be empty.
	Detail string
}

func (e *Error) Error() string {
	if e.Detail == "" {
		return fmt.Sprintf("%s: %v", e.Path, e.Err)
	}
	return fmt.Sprintf("%s: %v (%s)", e.Path, e.Err, e.Detail)
}

func (e *Error) Unwrap() error { return e.Err }
