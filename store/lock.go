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
	lock, err := acquire(ctx, beside(target, "lock"), options)
	if errors.Is(err, ErrBusy) {
		return &Error{path, ErrBusy, "another writer still holds its lock"}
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

// A companionError is the fault of the lock file or the temporary one, and names it.
type companionError struct{ *fs.PathError }

// blameCompanion leaves err alone if no such file is there, as then the folder is at fault.
func blameCompanion(action, path string, err error) error {
	if _, statErr := os.Lstat(path); statErr != nil {
		return err
	}
	return companionError{&fs.PathError{Op: action, Path: path, Err: withoutPath(err)}}
}

// followLinks also follows a link to a file that is not there yet.
func followLinks(path string) string {
	const maxLinks = 40
	for range maxLinks {
		folder, name := filepath.Split(path)
		if resolved, err := filepath.EvalSymlinks(cmp.Or(folder, ".")); err == nil {
			folder, path = resolved, filepath.Join(resolved, name)
		}
		next, err := os.Readlink(path)
		if err != nil {
			break
		}
		if path = next; !filepath.IsAbs(next) {
			path = folder + string(filepath.Separator) + next // Join would resolve ".." too early
		}
	}
	return path
}

func acquire(ctx context.Context, path string, options Options) (*flock.Flock, error) {
	deadline := time.Now().Add(cmp.Or(options.LockWait, defaultLockWait))
	for waiting := options.Waiting; ; waiting = nil {
		// NFS gives an exclusive lock only to a file that is open for writing.
		lock, held, err := tryLock(path, os.O_RDWR)
		if errors.Is(err, fs.ErrPermission) { // another user's file, which a local disk locks all the same
			lock, held, err = tryLock(path, os.O_RDONLY)
		}
		if err != nil {
			return nil, blameCompanion("cannot use the lock file", path, err)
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
		if waiting != nil {
			waiting()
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

// isCurrent is false for a lock on a file that its last holder has just removed.
func isCurrent(lock *flock.Flock) bool {
	held, err := lock.Stat()
	if err != nil {
		return false
	}
	named, err := os.Stat(lock.Path())
	return err == nil && os.SameFile(held, named)
}

// release ignores failure: the system drops the lock with the process, and a
// lock file that stays behind blocks nobody.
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
