package index

import (
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/wordladder/wordladder/store"
)

// exercise uses all of an index, which may be damaged but must not panic or hang.
func exercise(t *testing.T, ix *Index, err error) {
	t.Helper()
	wantTyped := func(err error) bool {
		if _, typed := errors.AsType[*Error](err); err != nil && !typed {
			t.Errorf("untyped error: %v", err)
		}
		return err == nil
	}
	if !wantTyped(err) {
		return
	}
	defer ix.Close()
	wantTyped(ix.Verify(t.Context(), Options{}))
	for _, l := range ix.Info().Lengths {
		if g, err := ix.Graph(l.Length); wantTyped(err) {
			for id := range ID(g.Len()) {
				if found, ok := g.Find(g.Word(id)); !ok || found != id || g.Component(id) > id {
					t.Errorf("word %d is out of place", id)
				}
				g.Near(g.Gather(nil, g.Neighbors(nil, id)), g.Word(id))
			}
		}
	}
}

// FuzzDecoder goes behind the checksums, as only a file made on purpose could.
func FuzzDecoder(f *testing.F) {
	valueOf := func(ix *Index, name string) (first []byte) {
		for _, value := range ix.tables.(memoryTables)[name].All() {
			return value
		}
		return nil
	}
	for _, ix := range []*Index{inMemory(f, sixWords(f)), inMemory(f, listOf(f, randomWords(rand.New(rand.NewPCG(1, 0)), 90)))} {
		f.Add(valueOf(ix, manifestTable), valueOf(ix, "words/003"), valueOf(ix, "patterns/003"), []byte{2, 1, 2})
	}
	f.Add([]byte{3, 2, 6, 1, 2, 4}, []byte("\x00\x03cog\x00\x03dog"), []byte{0, 1}, []byte{0, 1})
	f.Fuzz(func(t *testing.T, lengths, words, pattern, otherPattern []byte) {
		tables := memoryTables{manifestTable: new(store.Table), "words/003": new(store.Table), "patterns/003": new(store.Table)}
		tables[manifestTable].Append([]byte(lengthsKey), lengths)
		tables["words/003"].Append([]byte{0, 0, 0, 0}, words)
		tables["patterns/003"].Append([]byte("*og"), pattern)
		tables["patterns/003"].Append([]byte("*ot"), otherPattern)
		ix, err := newIndex("", tables)
		exercise(t, ix, err)
	})
}

// FuzzFile writes a few bytes over a real file.
func FuzzFile(f *testing.F) {
	content, err := os.ReadFile("testdata/format1.ladder")
	must(f, err)
	for page := 0; page < len(content); page += 4096 {
		f.Add(uint16(page+8), []byte{1, 0, 0xff, 0xff})
	}
	path := filepath.Join(f.TempDir(), "fuzzed.ladder")
	f.Fuzz(func(t *testing.T, at uint16, patch []byte) {
		damaged := append([]byte{}, content...)
		copy(damaged[int(at)%len(damaged):], patch)
		must(t, os.WriteFile(path, damaged, 0o644))
		ix, err := Open(path)
		exercise(t, ix, err)
	})
}
