package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// Options tune [Create] and [Update]. The zero value is ready to use.
type Options struct {
	// Force lets Create replace a file that is not an index.
	Force bool
	// LockWait bounds the wait for another writer. Zero means ten seconds,
	// and less than zero means not to wait.
	LockWait time.Duration
	// Waiting, if set, is called once when that wait begins.
	Waiting func()

	disk disk
}

// ErrUnchanged tells [Update] to keep the old file, and is no failure.
var ErrUnchanged = errors.New("nothing to change")

// disk, if set, is consulted before each step that writes. Tests use it to
// fail each step in turn.
type disk func() error

func (d disk) do(steps ...func() error) error {
	for _, step := range steps {
		if d != nil {
			if err := d(); err != nil {
				return err
			}
		}
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

// Create writes a file with the tables that fill supplies, and puts it at path
// in one step. Whatever happens, path holds its old content or all of the new.
func Create(ctx context.Context, path string, options Options, fill func(*Writer) error) error {
	return withLock(ctx, path, options, func(target string) error {
		if err := checkReplaceable(path, options.Force); err != nil {
			return err
		}
		return replace(ctx, target, options.disk, fill)
	})
}

// Update is like [Create], but hands fill the file that it replaces. No other
// writer can come between the reading of that file and its replacement.
func Update(ctx context.Context, path string, options Options, fill func(old *File, w *Writer) error) error {
	// A missing index is better news than a lock that cannot be made beside it.
	if _, err := os.Stat(path); err != nil {
		return unreadable(path, err)
	}
	err := withLock(ctx, path, options, func(target string) error {
		return replace(ctx, target, options.disk, func(w *Writer) error {
			old, err := Open(path)
			if err != nil {
				return err
			}
			// Closed before the rename, which Windows refuses for an open file.
			defer old.Close()
			return fill(old, w)
		})
	})
	if errors.Is(err, ErrUnchanged) {
		return nil
	}
	return err
}

func checkReplaceable(path string, force bool) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return fmt.Errorf("cannot write %s: it is not a regular file", path)
	case force:
		return nil
	}
	old, err := Open(path)
	switch {
	case err == nil:
		return old.Close()
	case errors.Is(err, ErrDamaged), errors.Is(err, ErrTooNew):
		return nil
	case errors.Is(err, ErrNotIndex):
		return fmt.Errorf("%s %w", path, ErrOccupied)
	default:
		return err
	}
}

// replace needs the writer's lock, which also reserves the temporary name: so
// a killed writer leaves at most one file, and the next one clears it.
func replace(ctx context.Context, target string, disk disk, fill func(*Writer) error) error {
	temporary := beside(target, "tmp")
	if err := os.Remove(temporary); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	mode := fs.FileMode(0o666)
	old, statErr := os.Stat(target)
	if statErr == nil {
		mode = 0o600 // private until it takes the old file's permissions
	}
	file, err := os.OpenFile(temporary, os.O_RDWR|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	var size int64
	err = disk.do(
		func() (err error) { size, err = writeFile(ctx, temporary, disk, fill); return err },
		func() error { return file.Truncate(size) },
		func() error { return sign(file) },
		func() error { return inheritPermissions(file, old) },
		file.Sync,
		file.Close,
		ctx.Err,
		func() error { return os.Rename(temporary, target) },
	)
	if err != nil {
		_ = file.Close()         // it may be closed already
		_ = os.Remove(temporary) // if this fails too, the next writer tries again
		return err
	}
	syncFolder(filepath.Dir(target))
	return nil
}

func inheritPermissions(file *os.File, old fs.FileInfo) error {
	if old == nil {
		return nil
	}
	inheritOwner(file, old)
	return file.Chmod(old.Mode().Perm())
}

// syncFolder makes a rename survive a power cut. Some systems cannot sync a
// folder, and the index is whole either way, so failure is not reported.
func syncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}

// beside names a hidden companion of target.
func beside(target, suffix string) string {
	return filepath.Join(filepath.Dir(target), "."+filepath.Base(target)+"."+suffix)
}
