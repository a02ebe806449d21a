package index

import (
	"context"
)

// A directory leads from a spelling to its sound, in an index of sounds. It has the
// spellings of one written length, each with the length of its form in place of a rank.
type directory struct {
	rental rental
	loaded lazy[Lexicon]
}

// lengthOfSound returns the length of a spelling's form, or 0 if it is not listed.
func (ix *Index) lengthOfSound(word string, written int) (length int, err error) {
	size := ix.manifest.sounds[written]
	isRead := ix.soundDirectories[written].rental.use(ix, written, loadCostPerWord*size.words,
		func(r *rowReader) error {
			entry, isListed, err := r.find(soundsTable, size, word)
			if isListed {
				length = entry.rank
			}
			return err
		})
	if isRead {
		return length, nil
	}
	return ix.searchDirectory(word, written)
}

// searchDirectory is lengthOfSound by the whole directory.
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

// soundDirectory returns the directory of one written length.
func (ix *Index) soundDirectory(written int) (*Lexicon, error) {
	return ix.soundDirectories[written].loaded.get(func() (*Lexicon, error) {
		return ix.loadWords(soundsTable, written, ix.manifest.sounds[written])
	})
}

// writeDirectory stores the directory of one written length.
func (m *manifest) writeDirectory(ctx context.Context, w tableWriter, written int, spellings *Lexicon) error {
	m.sounds[written] = sizeOf(spellings)
	var directory encodedTable
	if spellings.Len() > 0 {
		directory = withSpans(encodeWords(spellings))
	}
	return directory.write(ctx, w, tableName(soundsTable, written))
}
