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

// updatedSample has been changed once, so that its free pages hold an older edition.
func updatedSample(t *testing.T) (path string, content []byte) {
	t.Helper()
	path = createSample(t, "old")
	must(t, Update(t.Context(), path, Options{}, updateTo(t, "new")))
	content, err := os.ReadFile(path)
	must(t, err)
	return path, content
}

// rightOrRefused reports whether the file was refused.
func rightOrRefused(t *testing.T, path, what string, at int) bool {
	t.Helper()
	err := pathHolds(path, "new")
	if _, typed := errors.AsType[*Error](err); err != nil && !typed {
		t.Fatalf("%s at %d: %v", what, at, err)
	}
	return err != nil
}

// flipPlaces returns every bit of each page's header and first elements, and a sample of the rest.
func flipPlaces(size, sampled int) []int {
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
	for _, bit := range flipPlaces(len(content), 3000) {
		_, err := file.WriteAt([]byte{content[bit/8] ^ 1<<(bit%8)}, int64(bit/8))
		must(t, err)
		if rightOrRefused(t, path, "flip", bit) {
			refused++
		}
		_, err = file.WriteAt(content[bit/8:][:1], int64(bit/8))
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
	for i, bit := range flipPlaces(len(content), 0) {
		if i%17 != 0 {
			continue
		}
		damaged := slices.Clone(content)
		damaged[bit/8] ^= 1 << (bit % 8)
		must(t, os.WriteFile(path, damaged, 0o644))
		wasSound := pathHolds(path, "new") == nil
		err := Update(t.Context(), path, Options{}, addExtra)
		if _, typed := errors.AsType[*Error](err); err != nil && !typed {
			t.Fatalf("bit %d: %v", bit, err)
		}
		if err := pathHolds(path, "new"); wasSound && err != nil {
			t.Fatalf("bit %d: the update lost sound data: %v", bit, err)
		}
	}
}

func TestTruncationsAreCaught(t *testing.T) {
	path, content := updatedSample(t)
	for size := len(content) - 1; size >= 0; size -= 511 {
		must(t, os.Truncate(path, int64(size)))
		if !rightOrRefused(t, path, "cut", size) {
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
	if err := holds(f, "new"); !errors.Is(err, ErrDamaged) {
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
	native.PutUint64(page[elementAt(0)+8:], uint64(root))
	must(t, os.WriteFile(path, content, 0o644))
	if err := pathHolds(path, "new"); !errors.Is(err, ErrDamaged) {
		t.Error(err)
	}
	// Damage does not stand in the way of its remedy.
	must(t, Create(t.Context(), path, Options{}, fillWith(t, "new")))
}

func TestDamagedMetaPageDoesNotBringBackThePast(t *testing.T) {
	path, content := updatedSample(t)
	for meta := range 2 {
		damaged := slices.Clone(content)
		damaged[meta*pageSize+pageHeaderSize+metaTransactionAt] ^= 1
		must(t, os.WriteFile(path, damaged, 0o644))
		f, err := Open(path)
		must(t, err)
		must(t, holds(f, "new"))
		if err := f.CheckLayout(); !errors.Is(err, ErrDamaged) {
			t.Errorf("meta page %d: CheckLayout gave %v", meta, err)
		}
		must(t, f.Close())
	}
}
