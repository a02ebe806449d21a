package index

import (
	"context"
	"errors"
	"fmt"
)

// Verify reads all of the index. It checks every checksum, that each word is
// spelt by the rules, and that the patterns are exactly those of the words.
func (ix *Index) Verify(ctx context.Context, options Options) error {
	if err := ix.source().CheckLayout(); err != nil {
		return err
	}
	job := lengthsJob{ix.manifest.listedLengths(), ix.Info().Words, options}
	return job.run(ctx, ix.verifyLength, func(int, part) error { return nil })
}

func (ix *Index) verifyLength(length int) (part, error) {
	stored, err := ix.storedPart(length)
	if err != nil {
		return part{}, err
	}
	words, err := decodeWords(stored.words, length, stored.counts)
	if err == nil {
		err = ix.checkSpelling(words)
	}
	if err != nil {
		return part{}, ix.damaged(tableName(wordsTable, length), err)
	}
	if patterns := groupByPattern(words); !patterns.Equal(stored.patterns) || countsOf(words, patterns) != stored.counts {
		return part{}, ix.damaged(tableName(patternsTable, length), errors.New("the patterns do not agree with the words"))
	}
	return part{counts: stored.counts}, nil
}

func (ix *Index) checkSpelling(words *Lexicon) error {
	for id := range ID(words.Len()) {
		stored := words.Word(id)
		if word, letters, err := ix.speller.Word(stored); err != nil || word != stored || letters != words.length {
			return fmt.Errorf("%.48q is not a word of %d letters", stored, words.length)
		}
	}
	return nil
}

func (ix *Index) storedPart(length int) (p part, err error) {
	p.counts = ix.manifest.lengths[length]
	if p.words, err = ix.read(wordsTable, length); err != nil {
		return p, err
	}
	p.patterns, err = ix.read(patternsTable, length)
	return p, err
}
