//go:build !wasm

package store

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"
	"time"
)

func TestEachFailedWriteLeavesTheOldFile(t *testing.T) {
	for name, write := range map[string]func(path string, options Options) error{
		"create": func(path string, options Options) error {
			return Create(t.Context(), path, options, fillWith(t, "new"))
		},
		"update": func(path string, options Options) error {
			return Update(t.Context(), path, options, updateTo(t, "new"))
		},
	} {
		path := createSample(t, "old")
		for failing := 1; ; failing++ {
			steps := 0
			failOneStep := func() error {
				steps++
				if steps == failing {
					return syscall.ENOSPC
				}
				return nil
			}
			err := write(path, Options{beforeStep: failOneStep})
			wantNoOtherFiles(t, path)
			if steps < failing { // every step has had its turn to fail
				must(t, err)
				must(t, checkEditionAt(path, "new"))
				break
			}
			if !errors.Is(err, syscall.ENOSPC) {
				t.Fatalf("%s, failing step %d: %v", name, failing, err)
			}
			must(t, checkEditionAt(path, "old"))
		}
	}
}

func TestCancellingLeavesTheOldFile(t *testing.T) {
	path := createSample(t, "old")
	ctx, cancel := context.WithCancel(t.Context())
	err := Create(ctx, path, Options{}, func(w *Writer) error {
		defer cancel()
		return fillWith(t, "new")(w)
	})
	if !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
	wantNoOtherFiles(t, path)
	must(t, checkEditionAt(path, "old"))
}

func skipOnWindows(t *testing.T) {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("needs Unix file semantics")
	}
}

func TestReplacementKeepsPermissionsAndLinks(t *testing.T) {
	skipOnWindows(t)
	path := createSample(t, "old")
	link := filepath.Join(t.TempDir(), "link")
	must(t, os.Symlink(path, link))
	must(t, os.Chmod(path, 0o440))
	must(t, Create(t.Context(), link, Options{}, fillWith(t, "between")))
	must(t, Update(t.Context(), link, Options{}, updateTo(t, "new")))
	must(t, checkEditionAt(path, "new"))
	if info, err := os.Stat(path); err != nil || info.Mode() != 0o440 {
		t.Errorf("mode %v, %v", info.Mode(), err)
	}
}

func TestCreateFollowsALinkToNowhere(t *testing.T) {
	skipOnWindows(t)
	folder := t.TempDir()
	must(t, os.Symlink("target", filepath.Join(folder, "link")))
	must(t, Create(t.Context(), filepath.Join(folder, "link"), Options{}, fillWith(t, "new")))
	must(t, checkEditionAt(filepath.Join(folder, "target"), "new"))
}

func TestReaderKeepsItsViewAndBlocksNobody(t *testing.T) {
	skipOnWindows(t)
	path := createSample(t, "old")
	before, err := Open(path)
	must(t, err)
	must(t, Update(t.Context(), path, Options{LockWait: -1}, func(*File) (func(*Writer) error, error) {
		return fillWith(t, "new"), checkEditionAt(path, "old") // a new reader, while the lock is held
	}))
	must(t, checkEdition(before, "old"))
	must(t, checkEditionAt(path, "new"))
	must(t, before.Close())
	if err := checkEdition(before, "old"); !errors.Is(err, fs.ErrClosed) {
		t.Errorf("after Close: %v", err)
	}
}

func TestWriterGivesUpOnAHeldLock(t *testing.T) {
	path := createSample(t, "old")
	must(t, Create(t.Context(), path, Options{}, func(w *Writer) error {
		warnings := 0
		options := Options{
			LockWait: 300 * time.Millisecond,
			Waiting:  func() { warnings++ },
		}
		err := Update(t.Context(), path, options, updateTo(t, "lost"))
		if !errors.Is(err, ErrBusy) || warnings != 1 {
			t.Errorf("got %v after %d warnings", err, warnings)
		}
		return fillWith(t, "new")(w)
	}))
	wantNoOtherFiles(t, path)
	must(t, checkEditionAt(path, "new"))
}

func TestWaitingUpdateSeesTheFileThatReplacedItsOwn(t *testing.T) {
	path := createSample(t, "old")
	waiting := make(chan struct{})
	done := make(chan error)
	options := Options{Waiting: func() { close(waiting) }}
	must(t, Create(t.Context(), path, Options{}, func(w *Writer) error {
		go func() {
			done <- Update(t.Context(), path, options, func(f *File) (func(*Writer) error, error) {
				return nil, checkEdition(f, "new")
			})
		}()
		<-waiting
		return fillWith(t, "new")(w)
	}))
	must(t, <-done)
}
