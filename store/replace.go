//go:build !wasm

package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// errNoContent is returned for a nil function, where one must supply the tables.
var errNoContent = errors.New("there is nothing to write")

// Create writes a file with the tables that fill supplies, and puts it at path
// in one step. Whatever happens, path holds its old content or all of the new.
func Create(ctx context.Context, path string, options Options, fill func(*Writer) error) error {
	if fill == nil {
		return errNoContent
	}
	return withLock(ctx, path, options, func(target string) error {
		if err := checkReplaceable(path, options.Force); err != nil {
			return err
		}
		return replace(ctx, target, nil, options.beforeStep, fill)
	})
}

// Update is like [Create], but the Writer starts from a copy of the file at
// path. It shows that file to plan, which returns the changes to make, or nil
// for none. No other writer can come between the plan and its result.
func Update(
	ctx context.Context,
	path string,
	options Options,
	plan func(*File) (fill func(*Writer) error, err error),
) error {
	if plan == nil {
		return errNoContent
	}
	// Report a missing index before a lock failure.
	if _, err := os.Stat(path); err != nil {
		return readError(path, err)
	}
	return withLock(ctx, path, options, func(target string) error {
		old, err := Open(path)
		if err != nil {
			return err
		}
		defer old.Close()
		fill, err := plan(old)
		if err != nil || fill == nil {
			return err
		}
		// bbolt would write over whatever a damaged file said was free.
		if err := old.CheckLayout(); err != nil {
			return err
		}
		return replace(ctx, target, old, options.beforeStep, fill)
	})
}

// checkReplaceable returns an error unless Create may write over what is at
// path: nothing, an index in any state, or with force any regular file.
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
	case errors.Is(err, ErrDamaged), errors.Is(err, ErrTooNew), errors.Is(err, ErrByteOrder):
		return nil
	case errors.Is(err, ErrNotIndex):
		return fmt.Errorf("%s %w", path, ErrOccupied)
	default:
		return err
	}
}

// replace fills a temporary file and renames it to target. The file starts as a
// copy of base, or empty if that is nil. The caller holds the writer's lock,
// which also reserves the temporary name: so a killed writer leaves at most one
// such file, and the next one clears it.
func replace(ctx context.Context, target string, base *File, beforeStep stepHook, fill func(*Writer) error) error {
	temporary := companionPath(target, "tmp")
	if err := os.Remove(temporary); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return wrapCompanionError("cannot remove the leftover", temporary, err)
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
	var tables contents
	copyBase := func() (err error) {
		tables, err = base.copyTo(file)
		return err
	}
	writeTables := func() (err error) {
		size, err = writeFile(file, tables, beforeStep, fill)
		return err
	}
	err = beforeStep.run(
		copyBase,
		writeTables,
		base.Close, // Windows will not rename over an open file
		func() error { return file.Truncate(size) },
		func() error { return writeSignature(file) },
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

// copyTo copies f's bytes to file and returns its contents. A nil File copies nothing.
func (f *File) copyTo(file *os.File) (contents, error) {
	if f == nil {
		return nil, nil
	}
	_, err := io.Copy(file, f.raw) // all other reads leave its offset at the start
	return f.tables, err
}

// inheritPermissions gives file the owner and mode of old, unless that is nil.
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

// companionPath returns the path of a hidden file beside target.
func companionPath(target, suffix string) string {
	return filepath.Join(filepath.Dir(target), "."+filepath.Base(target)+"."+suffix)
}
