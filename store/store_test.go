//go:build !wasm

package store

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	bolt "go.etcd.io/bbolt"
)

// sampleTables returns one table that bbolt stores inline, and one with a branch
// page. Their values name the edition, which tells one write from another.
func sampleTables(edition string) map[string]*Table {
	tables := map[string]*Table{"small": {}, "large": {}}
	tables["small"].Append([]byte("edition"), []byte(edition))
	for i := range 300 {
		tables["large"].Append(fmt.Appendf(nil, "key%04d", i), fmt.Appendf(nil, "%s value %d", edition, i))
	}
	for _, name := range []string{"small", "large"} {
		tables[SpansName(name)] = SpansOf(tables[name])
	}
	return tables
}

// fillWith returns a function for Create that writes an edition of the sample.
func fillWith(t *testing.T, edition string) func(*Writer) error {
	t.Helper()
	return func(w *Writer) error {
		tables := sampleTables(edition)
		for _, name := range slices.Sorted(maps.Keys(tables)) {
			if err := w.Write(t.Context(), name, tables[name]); err != nil {
				return err
			}
		}
		return nil
	}
}

// updateTo returns a function for Update that writes an edition of the sample.
func updateTo(t *testing.T, edition string) func(*File) (func(*Writer) error, error) {
	t.Helper()
	return func(*File) (func(*Writer) error, error) { return fillWith(t, edition), nil }
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func createSample(t *testing.T, edition string) (path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "sample.ladder")
	must(t, Create(t.Context(), path, Options{}, fillWith(t, edition)))
	return path
}

var errWrongData = errors.New("wrong data")

// checkEdition returns an error unless f holds that edition of the sample.
func checkEdition(f *File, edition string) error {
	for name, want := range sampleTables(edition) {
		got, err := f.Read(name)
		if err != nil {
			return err
		}
		if !got.Equal(want) {
			return errWrongData
		}
	}
	return nil
}

func checkEditionAt(path, edition string) error {
	f, err := Open(path)
	if err != nil {
		return err
	}
	defer f.Close()
	return checkEdition(f, edition)
}

func wantNoOtherFiles(t *testing.T, path string) {
	t.Helper()
	entries, err := os.ReadDir(filepath.Dir(path))
	must(t, err)
	if len(entries) != 1 || entries[0].Name() != filepath.Base(path) {
		t.Errorf("the folder holds %v", entries)
	}
}

// withBolt changes a file with bbolt alone, as another program would.
func withBolt(t *testing.T, path string, change func(*bolt.Tx) error) {
	t.Helper()
	db, err := bolt.Open(path, 0o644, nil)
	must(t, err)
	must(t, db.Update(change))
	must(t, db.Close())
}

func TestOpenNamesWhatIsWrong(t *testing.T) {
	folder := t.TempDir()
	in := func(name string) string { return filepath.Join(folder, name) }
	must(t, os.WriteFile(in("empty"), nil, 0o644))
	must(t, os.WriteFile(in("text"), slices.Repeat([]byte("cat\n"), 9000), 0o644))
	withBolt(t, in("foreign"), func(tx *bolt.Tx) error {
		_, err := tx.CreateBucket([]byte("accounts"))
		return err
	})
	newer := createSample(t, "old")
	withBolt(t, newer, func(tx *bolt.Tx) error {
		return tx.Bucket([]byte(rootBucket)).Put([]byte(formatKey), encodeFormat(Format+1))
	})
	for path, want := range map[string]error{
		in("absent"):  ErrMissing,
		in("empty"):   ErrNotIndex,
		in("text"):    ErrNotIndex,
		in("foreign"): ErrNotIndex,
		folder:        ErrNotIndex,
		newer:         ErrTooNew,
	} {
		_, err := Open(path)
		if typed, ok := errors.AsType[*Error](err); !ok || !errors.Is(err, want) || typed.Path != path {
			t.Errorf("Open(%s): %v, want %v", path, err, want)
		}
	}
	for _, name := range []string{"empty", "text", "foreign"} {
		if err := Create(t.Context(), in(name), Options{}, fillWith(t, "new")); !errors.Is(err, ErrOccupied) {
			t.Errorf("Create over %s: %v", name, err)
		}
		must(t, Create(t.Context(), in(name), Options{Force: true}, fillWith(t, "new")))
	}
}

func TestTableSort(t *testing.T) {
	var got, want Table
	for _, key := range []string{"b", "'", "a"} {
		got.Append([]byte(key), []byte(key+key))
	}
	for _, key := range []string{"'", "a", "b"} {
		want.Append([]byte(key), []byte(key+key))
	}
	got.Sort()
	if !got.Equal(&want) || got.Len() != 3 {
		t.Errorf("got %q", got.packed)
	}
}

func TestReadReservesATableOnce(t *testing.T) {
	file, err := Open(createSample(t, "first"))
	must(t, err)
	defer file.Close()
	for name := range sampleTables("first") {
		table, err := file.Read(name)
		must(t, err)
		if cap(table.packed) != table.Size() {
			t.Errorf("table %s has %d bytes, and was moved into room for %d", name, table.Size(), cap(table.packed))
		}
	}
}
