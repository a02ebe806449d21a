package index

import (
	"errors"
	"fmt"

	"github.com/wordladder/wordladder/store"
)

// An Error says why an index file cannot be used.
type Error = store.Error

// The kinds of [Error], for use with errors.Is.
var (
	ErrMissing  = store.ErrMissing
	ErrNotIndex = store.ErrNotIndex
	ErrDamaged  = store.ErrDamaged
	ErrTooNew   = store.ErrTooNew
	ErrBusy     = store.ErrBusy
	// ErrByteOrder is for a sound file that only another kind of machine can read.
	ErrByteOrder = store.ErrByteOrder
)

// ErrOccupied is returned by [Build] for a path that holds something other
// than an index.
var ErrOccupied = store.ErrOccupied

var errNoList = errors.New("the word list is nil")

// A WordError reports text that is not a word by the index's spelling rules.
type WordError struct {
	Text string
	// Err is one of package spelling's errors.
	Err error
}

func (e *WordError) Error() string { return fmt.Sprintf("%.48q is not a word: %v", e.Text, e.Err) }

func (e *WordError) Unwrap() error { return e.Err }

// IsNoWord reports whether an error is a [*WordError], and so the fault of the
// text and not of the index.
//
// It serves the rest of this module, and carries no promise.
func IsNoWord(err error) bool {
	_, noWord := errors.AsType[*WordError](err)
	return noWord
}
