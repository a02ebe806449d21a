//go:build !wasm

package store

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/gofrs/flock"
)

const (
	defaultLockWait = 10 * time.Second
	lockRetry       = 10 * time.Millisecond
)

// withLock runs write as the only writer of path, on the file that path really
// names. The lock is on a companion file, since the index itself is replaced
// under whoever waits for it, and its readers hold shared locks on it.
func withLock(ctx context.Context, path string, options Options, write func(target string) error) error {
	target := followLinks(path)
	lock, err := acquire(ctx, companionPath(target, "lock"), options)
	if errors.Is(err, ErrBusy) {
		return &Error{Path: path, Err: ErrBusy, Detail: "another writer still holds its lock"}
	}
	if err == nil {
		defer release(lock)
		err = write(target)
	}
	if companion, ok := errors.AsType[companionError](err); ok {
		return companion.PathError
	}
	// The system's other errors name companion files that are gone, and so mean nothing to the caller.
	if system, ok := errors.AsType[*fs.PathError](err); ok {
		return &fs.PathError{Op: "cannot write", Path: path, Err: system.Err}
	}
	return err
}

// Lock waits to be the only holder of a lock file, or returns [ErrBusy].
func Lock(ctx context.Context, path string) (unlock func(), err error) {
	lock, err := acquire(ctx, path, Options{})
	if err != nil {
		return nil, err
	}
	return func() { release(lock) }, nil
}

// A companionError is a failure on a companion file: the lock file or the
// temporary one. It keeps that file's name.
type companionError struct{ *fs.PathError }

// wrapCompanionError returns err as a companionError for the file at path. If
// there is no such file the folder is at fault, and it returns err as it is.
func wrapCompanionError(action, path string, err error) error {
	if _, statErr := os.Lstat(path); statErr != nil {
		return err
	}
	return companionError{&fs.PathError{Op: action, Path: path, Err: withoutPath(err)}}
}

// followLinks returns the path that path's symbolic links lead to. Unlike
// [filepath.EvalSymlinks], it follows a link to a file that is not there yet.
func followLinks(path string) string {
	const maxLinks = 40
	for range maxLinks {
		folder, name := filepath.Split(path)
		if resolved, err := filepath.EvalSymlinks(cmp.Or(folder, ".")); err == nil {
			folder = resolved
			path = filepath.Join(resolved, name)
		}
		next, err := os.Readlink(path)
		if err != nil {
			break
		}
		if filepath.IsAbs(next) {
			path = next
		} else {
			path = folder + string(filepath.Separator) + next // Join would resolve ".." too early
		}
	}
	return path
}

// acquire locks the file at path, or returns [ErrBusy] when the wait is over.
func acquire(ctx context.Context, path string, options Options) (*flock.Flock, error) {
	deadline := time.Now().Add(cmp.Or(options.LockWait, defaultLockWait))
	for attempt := 0; ; attempt++ {
		// NFS gives an exclusive lock only to a file that is open for writing.
		lock, held, err := tryLock(path, os.O_RDWR)
		if errors.Is(err, fs.ErrPermission) { // another user's file, which a local disk locks all the same
			lock, held, err = tryLock(path, os.O_RDONLY)
		}
		if err != nil {
			return nil, wrapCompanionError("cannot use the lock file", path, err)
		}
		if held && isCurrent(lock) {
			return lock, nil
		}
		if err := lock.Unlock(); err != nil {
			return nil, err
		}
		if time.Now().After(deadline) {
			return nil, ErrBusy
		}
		if attempt == 0 && options.Waiting != nil {
			options.Waiting()
		}
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(lockRetry):
		}
	}
}

func tryLock(path string, access int) (lock *flock.Flock, held bool, err error) {
	lock = flock.New(path, flock.SetFlag(os.O_CREATE|access), flock.SetPermissions(0o666))
	held, err = lock.TryLock()
	return lock, held, err
}

// isCurrent reports whether the locked file is still the one at its path. Its
// last holder may have just removed it.
func isCurrent(lock *flock.Flock) bool {
	held, err := lock.Stat()
	if err != nil {
		return false
	}
	named, err := os.Stat(lock.Path())
	return err == nil && os.SameFile(held, named)
}

// release unlocks and removes the lock file. It ignores failure: the system drops
// the lock with the process, and a lock file that stays behind blocks nobody.
func release(lock *flock.Flock) {
	if runtime.GOOS == "windows" {
		// Windows will not remove an open file, so this cannot take one from a waiter.
		_ = lock.Unlock()
		_ = os.Remove(lock.Path())
		return
	}
	_ = os.Remove(lock.Path())
	_ = lock.Unlock()
}
