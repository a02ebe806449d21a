//go:build !wasm

package store

import (
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	bolt "go.etcd.io/bbolt"
)

// updatedSample returns a file that has been changed once, so that its free pages hold an older edition.
func updatedSample(t *testing.T) (path string, content []byte) {
	t.Helper()
	path = createSample(t, "old")
	must(t, Update(t.Context(), path, Options{}, updateTo(t, "new")))
	content, err := os.ReadFile(path)
	must(t, err)
	return path, content
}

// isRefused reports whether reading the file gives an [*Error]. Wrong data, or
// any other error, fails the test, whether tables are read whole or a row at a time.
func isRefused(t *testing.T, path, what string, at int) bool {
	t.Helper()
	wholeErr := checkEditionAt(path, "new")
	for _, err := range []error{wholeErr, checkSeeksAt(path)} {
		if _, typed := errors.AsType[*Error](err); err != nil && !typed {
			t.Fatalf("%s at %d: %v", what, at, err)
		}
	}
	return wholeErr != nil
}

// bitsToFlip returns every bit of each page's header and first elements, and a sample of the rest.
func bitsToFlip(size, sampled int) []int {
	var bits []int
	for page := 0; page < size; page += pageSize {
		for bit := range 8 * (pageHeaderSize + 4*elementSize) {
			bits = append(bits, 8*page+bit)
		}
	}
	random := rand.New(rand.NewPCG(1, 1))
	for range sampled {
		bits = append(bits, random.IntN(8*size))
	}
	return bits
}

func TestFlippedBitsAreCaught(t *testing.T) {
	path, content := updatedSample(t)
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	must(t, err)
	defer file.Close()
	refused := 0
	for _, bit := range bitsToFlip(len(content), 3000) {
		offset := bit / 8
		original := content[offset]
		flipped := original ^ 1<<(bit%8)
		_, err := file.WriteAt([]byte{flipped}, int64(offset))
		must(t, err)
		if isRefused(t, path, "flip", bit) {
			refused++
		}
		_, err = file.WriteAt([]byte{original}, int64(offset))
		must(t, err)
	}
	if refused < 1000 {
		t.Errorf("only %d flips were refused, so the sweep misses the data", refused)
	}
}

// An update that trusted a damaged pointer or list of free pages would write over live data.
func TestUpdateNeverSpreadsDamage(t *testing.T) {
	path, content := updatedSample(t)
	extra := sampleTables("extra")["large"]
	addExtra := func(*File) (func(*Writer) error, error) {
		return func(w *Writer) error { return w.Write(t.Context(), "extra", extra) }, nil
	}
	for i, bit := range bitsToFlip(len(content), 0) {
		if i%17 != 0 {
			continue
		}
		damaged := slices.Clone(content)
		damaged[bit/8] ^= 1 << (bit % 8)
		must(t, os.WriteFile(path, damaged, 0o644))
		wasReadable := checkEditionAt(path, "new") == nil
		err := Update(t.Context(), path, Options{}, addExtra)
		if _, typed := errors.AsType[*Error](err); err != nil && !typed {
			t.Fatalf("bit %d: %v", bit, err)
		}
		if err := checkEditionAt(path, "new"); wasReadable && err != nil {
			t.Fatalf("bit %d: the update lost sound data: %v", bit, err)
		}
	}
}

func TestTruncationsAreCaught(t *testing.T) {
	path, content := updatedSample(t)
	for size := len(content) - 1; size >= 0; size -= 511 {
		must(t, os.Truncate(path, int64(size)))
		if !isRefused(t, path, "cut", size) {
			t.Errorf("a file cut to %d of %d bytes was accepted", size, len(content))
		}
	}
}

func TestTruncationUnderAReaderIsCaught(t *testing.T) {
	path := createSample(t, "new")
	f, err := Open(path)
	must(t, err)
	defer f.Close()
	if err := os.Truncate(path, 2*pageSize); err != nil {
		t.Skip("this system protects a mapped file:", err)
	}
	if err := checkEdition(f, "new"); !errors.Is(err, ErrDamaged) {
		t.Error(err)
	}
}

func TestBranchThatPointsAtItselfIsCaught(t *testing.T) {
	path, content := updatedSample(t)
	var root int
	scratch := filepath.Join(t.TempDir(), "scratch")
	must(t, os.WriteFile(scratch, content, 0o644))
	withBolt(t, scratch, func(tx *bolt.Tx) error {
		root = int(tx.Bucket([]byte("large")).Root())
		return nil
	})
	page := content[root*pageSize:]
	if !hasHeader(page, branchPage) {
		t.Fatal("the sample has no branch page")
	}
	native.PutUint64(page[elementOffset(0)+branchChildOffset:], uint64(root))
	must(t, os.WriteFile(path, content, 0o644))
	if err := checkEditionAt(path, "new"); !errors.Is(err, ErrDamaged) {
		t.Error(err)
	}
	if err := checkSeeksAt(path); !errors.Is(err, ErrDamaged) {
		t.Error(err)
	}
	// Damage does not stand in the way of its remedy.
	must(t, Create(t.Context(), path, Options{}, fillWith(t, "new")))
}

func TestDamagedMetaPageDoesNotBringBackThePast(t *testing.T) {
	path, content := updatedSample(t)
	for meta := range 2 {
		damaged := slices.Clone(content)
		damaged[meta*pageSize+pageHeaderSize+metaTransactionOffset] ^= 1
		must(t, os.WriteFile(path, damaged, 0o644))
		f, err := Open(path)
		must(t, err)
		must(t, checkEdition(f, "new"))
		if err := f.CheckLayout(); !errors.Is(err, ErrDamaged) {
			t.Errorf("meta page %d: CheckLayout gave %v", meta, err)
		}
		must(t, f.Close())
	}
}
