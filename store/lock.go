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
	// The system's errors name the companion files, which mean nothing to the caller.
	if system, ok := errors.AsType[*fs.PathError](err); ok {
		return &fs.PathError{Op: "cannot write", Path: path, Err: system.Err}
	}
	return err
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
		lock := flock.New(path, flock.SetPermissions(0o666))
		held, err := lock.TryLock()
		if err != nil {
			return nil, err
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
