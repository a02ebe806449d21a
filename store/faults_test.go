//go:build !wasm

package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"syscall"
	"testing"

	"golang.org/x/sync/errgroup"
)

// bbolt faults with its locks held, so any mistake here is a hang.
func TestOverwritingUnderConcurrentReaders(t *testing.T) {
	skipOnWindows(t)
	other, err := os.ReadFile(createSample(t, "another edition, with longer values"))
	must(t, err)
	for _, content := range [][]byte{nil, []byte("cat\n"), bytes.Repeat([]byte("cat\n"), 20_000), other} {
		path := createSample(t, "new")
		f, err := Open(path)
		must(t, err)
		var readers errgroup.Group
		for range 8 {
			readers.Go(func() error {
				for {
					if err := checkEdition(f, "new"); err != nil {
						return err
					}
				}
			})
		}
		must(t, os.WriteFile(path, content, 0o644))
		if err := readers.Wait(); !errors.Is(err, ErrDamaged) {
			t.Errorf("%d new bytes, during a read: %v", len(content), err)
		}
		if err := checkEdition(f, "new"); !errors.Is(err, ErrDamaged) {
			t.Errorf("%d new bytes, in a later read: %v", len(content), err)
		}
		must(t, f.Close())
		must(t, f.Close()) // closing twice is harmless
	}
}

func TestASystemFailureIsNotDamage(t *testing.T) {
	skipOnWindows(t)
	path := createSample(t, "new")
	raw, err := os.Open(path)
	must(t, err)
	must(t, raw.Close()) // so that the system cannot lock it
	f := &File{path: path, raw: raw, size: 2 * pageSize}
	if err := f.load(); !errors.Is(err, syscall.EBADF) || !errors.As(err, new(*Error)) {
		t.Errorf("a failed lock: %v", err)
	}
	err = f.classify(fmt.Errorf("page 3: %w", &fs.PathError{Err: syscall.EIO}))
	if !errors.Is(err, syscall.EIO) || errors.Is(err, ErrDamaged) {
		t.Errorf("a failed read: %v", err)
	}
}

func TestTheOtherByteOrderIsNamed(t *testing.T) {
	path := createSample(t, "new")
	content, err := os.ReadFile(path)
	must(t, err)
	for meta := range 2 {
		magic := content[meta*pageSize+pageHeaderSize:][:4]
		slices.Reverse(magic)
	}
	must(t, os.WriteFile(path, content, 0o644))
	if _, err := Open(path); !errors.Is(err, ErrByteOrder) {
		t.Error(err)
	}
	must(t, Create(t.Context(), path, Options{}, fillWith(t, "new")))
}

func TestTheLockIsOpenForWritingAsNFSRequires(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("needs /proc")
	}
	path := filepath.Join(t.TempDir(), "sample")
	writable := false
	must(t, Create(t.Context(), path, Options{}, func(*Writer) error {
		descriptors, err := filepath.Glob("/proc/self/fd/*")
		for _, link := range descriptors {
			if target, _ := os.Readlink(link); filepath.Base(target) == ".sample.lock" {
				info, err := os.Lstat(link) // its mode is the descriptor's
				writable = err == nil && info.Mode()&0o200 != 0
			}
		}
		return err
	}))
	if !writable {
		t.Error("the lock file is not open for writing")
	}
}

func TestWindowsReservesNoMap(t *testing.T) {
	if size := initialMmapSize("windows"); size != 0 {
		t.Errorf("each temporary file would take %d bytes", size)
	}
}

func TestNilAndZeroValuesGiveErrors(t *testing.T) {
	path := createSample(t, "old")
	_, readErr := new(File).Read("small")
	writeNil := func(w *Writer) error { return w.Write(t.Context(), "small", nil) }
	for call, err := range map[string]error{
		"Read of a zero File":        readErr,
		"CheckLayout of a zero File": new(File).CheckLayout(),
		"Write to a zero Writer":     new(Writer).Write(t.Context(), "small", new(Table)),
		"Create with no function":    Create(t.Context(), path, Options{}, nil),
		"Update with no function":    Update(t.Context(), path, Options{}, nil),
		"Write of a nil Table":       Create(t.Context(), path, Options{}, writeNil),
	} {
		if err == nil {
			t.Errorf("%s succeeded", call)
		}
	}
	must(t, checkEditionAt(path, "old"))
}
