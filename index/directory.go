package index

import (
	"context"
	"sync/atomic"

	"github.com/wordladder/wordladder/store"
)

// A directory leads from a spelling to its sound, in an index of sounds. It has the
// spellings of one written length, each with the length of its form in place of a rank.
type directory struct {
	encoded lazy[store.Table]
	decoded lazy[Lexicon]
	scans   atomic.Int64
}

// scansBeforeDecoding is about how many scans of a directory cost as much as
// decoding it. So a single query decodes none, and a run of them loses little.
const scansBeforeDecoding = 8

// lengthOfSound returns the length of a spelling's form, or 0 if it is not listed.
func (ix *Index) lengthOfSound(word string, written int) (int, error) {
	scans := &ix.soundDirectories[written].scans
	if scans.Load() >= scansBeforeDecoding {
		return ix.searchDirectory(word, written)
	}
	scans.Add(1)
	// The sound of a query's second word is mostly as long as that of its first, which is in memory by then.
	for length := range ix.lexicons {
		if ix.hasLoadedSpelling(length, word) {
			return length, nil
		}
	}
	return ix.scanDirectory(word, written)
}

// hasLoadedSpelling reports whether a length is in memory, and has a spelling.
func (ix *Index) hasLoadedSpelling(length int, word string) bool {
	words := ix.lexicons[length].value.Load()
	if words == nil || words.spellings == nil {
		return false
	}
	_, listed := words.spellings.find(word)
	return listed
}

// searchDirectory is lengthOfSound by the decoded directory.
func (ix *Index) searchDirectory(word string, written int) (int, error) {
	spellings, err := ix.soundDirectory(written)
	if err != nil {
		return 0, err
	}
	number, listed := spellings.findOften(word)
	if !listed {
		return 0, nil
	}
	return spellings.Rank(number), nil
}

// scanDirectory is lengthOfSound for a directory that is not worth decoding yet.
func (ix *Index) scanDirectory(word string, written int) (int, error) {
	table, err := ix.encodedDirectory(written)
	if err != nil {
		return 0, err
	}
	length, err := scanForRank(table, ix.manifest.sounds[written], word)
	if err != nil {
		return 0, ix.damaged(tableName(soundsTable, written), err)
	}
	return length, nil
}

// soundDirectory returns the directory of one written length, decoded.
func (ix *Index) soundDirectory(written int) (*Lexicon, error) {
	return ix.soundDirectories[written].decoded.get(func() (*Lexicon, error) {
		table, err := ix.encodedDirectory(written)
		if err != nil {
			return nil, err
		}
		spellings, err := decodeWords(table, written, ix.manifest.sounds[written])
		if err != nil {
			return nil, ix.damaged(tableName(soundsTable, written), err)
		}
		return spellings, nil
	})
}

// encodedDirectory returns the directory of one written length, as it is stored.
func (ix *Index) encodedDirectory(written int) (*store.Table, error) {
	return ix.soundDirectories[written].encoded.get(func() (*store.Table, error) {
		if ix.manifest.sounds[written].words == 0 {
			return new(store.Table), nil
		}
		return ix.tables.Read(tableName(soundsTable, written))
	})
}

// writeDirectory stores the directory of one written length.
func (m *manifest) writeDirectory(ctx context.Context, w tableWriter, written int, spellings *Lexicon) error {
	m.sounds[written] = sizeOf(spellings)
	if spellings.Len() == 0 {
		return w.Delete(tableName(soundsTable, written))
	}
	return w.Write(ctx, tableName(soundsTable, written), encodeWords(spellings))
}
