package index

import (
	"errors"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/wordladder/wordladder/dictionaries"
	"github.com/wordladder/wordladder/store"
)

// exercise uses all of an index, which may be damaged but must not panic or hang.
func exercise(t *testing.T, ix *Index, err error) {
	t.Helper()
	succeeded := func(err error) bool {
		if _, typed := errors.AsType[*Error](err); err != nil && !typed {
			t.Errorf("untyped error: %v", err)
		}
		return err == nil
	}
	if !succeeded(err) {
		return
	}
	defer ix.Close()
	ix.LimitSeeks(100)
	for _, word := range []string{"night", "hot", "/N AY T/"} {
		term, err := ix.Lookup(word)
		if !IsNoWord(err) && succeeded(err) {
			succeeded(ix.Near(term, term.Length, func(Term) {}))
		}
	}
	succeeded(ix.Verify(t.Context(), Options{}))
	for _, l := range ix.Info().Lengths {
		g, err := ix.Graph(l.Length)
		if !succeeded(err) {
			continue
		}
		for id := range ID(g.Len()) {
			found, ok := g.findForm(g.Form(id))
			if !ok || found != id || g.Component(id) > id {
				t.Errorf("word %d is out of place", id)
			}
			neighbors := g.Neighbors(nil, id)
			links := g.Gather(nil, neighbors)
			g.NearForm(links, g.Form(id))
			for entry := range g.Spellings(id) {
				term, err := ix.Lookup(entry.Word)
				if !IsNoWord(err) && succeeded(err) {
					ix.Letters(term)
				}
			}
		}
	}
}

// FuzzDecoder goes behind the checksums, as only a file made on purpose could.
func FuzzDecoder(f *testing.F) {
	firstValue := func(ix *Index, name string) (first []byte) {
		for _, value := range ix.tables.(memoryTables)[name].All() {
			return value
		}
		return nil
	}
	ranks := randomWords(rand.New(rand.NewPCG(1, 0)), 90)
	for _, list := range []*dictionaries.List{sixWords(f), listOf(f, ranks)} {
		ix := inMemory(f, list)
		lengths := firstValue(ix, manifestTable)
		words := firstValue(ix, "words/003")
		pattern := firstValue(ix, "patterns/003")
		f.Add(lengths, words, pattern, []byte{2, 1, 2})
	}
	f.Add([]byte{3, 2, 6, 1, 2, 4}, []byte("\x00\x03cog\x00\x03dog"), []byte{0, 1}, []byte{0, 1})
	f.Fuzz(func(t *testing.T, lengths, words, pattern, otherPattern []byte) {
		tables := memoryTables{
			manifestTable:  new(store.Table),
			"words/003":    new(store.Table),
			"patterns/003": new(store.Table),
		}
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
	var contents [][]byte
	for i, name := range []string{"testdata/format1.ladder", "testdata/format2.ladder", "testdata/format3.ladder"} {
		content, err := os.ReadFile(name)
		must(f, err)
		contents = append(contents, content)
		for page := 0; page < len(content); page += 4096 {
			f.Add(uint8(i), uint16(page+8), []byte{1, 0, 0xff, 0xff})
		}
	}
	path := filepath.Join(f.TempDir(), "fuzzed.ladder")
	f.Fuzz(func(t *testing.T, file uint8, at uint16, patch []byte) {
		damaged := slices.Clone(contents[int(file)%len(contents)])
		copy(damaged[int(at)%len(damaged):], patch)
		must(t, os.WriteFile(path, damaged, 0o644))
		ix, err := Open(path)
		exercise(t, ix, err)
	})
}

// FuzzForms goes behind the checksums of format 2, and replaces the value of one row.
func FuzzForms(f *testing.F) {
	sound := inMemory(f, threeSounds(f)).tables.(memoryTables)
	names := slices.Sorted(maps.Keys(sound))
	row := 0
	for _, name := range names {
		for _, value := range sound[name].All() {
			for at := range value {
				changed := slices.Clone(value)
				changed[at]++
				f.Add(row, changed)
				f.Add(row, value[:at])
			}
			row++
		}
	}
	f.Fuzz(func(t *testing.T, wanted int, replacement []byte) {
		tables := memoryTables{}
		row := 0
		for _, name := range names {
			tables[name] = new(store.Table)
			for key, value := range sound[name].All() {
				if row == wanted {
					value = replacement
				}
				tables[name].Append(key, value)
				row++
			}
		}
		ix, err := newIndex("", tables)
		exercise(t, ix, err)
	})
}
