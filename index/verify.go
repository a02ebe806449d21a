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
	job := lengthsJob{lengths: ix.manifest.listedLengths(), words: ix.Info().Words, options: options}
	return job.run(ctx, ix.verifyLength, func(int, encodedLength) error { return nil })
}

// verifyLength checks the tables of one length, and returns only their counts.
func (ix *Index) verifyLength(length int) (encodedLength, error) {
	stored, err := ix.readLength(length)
	if err != nil {
		return encodedLength{}, err
	}
	words, err := decodeWords(stored.words, length, stored.counts)
	if err == nil {
		err = ix.checkSpelling(words)
	}
	if err != nil {
		return encodedLength{}, ix.damaged(tableName(wordsTable, length), err)
	}
	patterns := groupByPattern(words)
	if !patterns.Equal(stored.patterns) || countsOf(words, patterns) != stored.counts {
		mismatch := errors.New("the patterns do not agree with the words")
		return encodedLength{}, ix.damaged(tableName(patternsTable, length), mismatch)
	}
	return encodedLength{counts: stored.counts}, nil
}

func (ix *Index) checkSpelling(words *Lexicon) error {
	for id := range ID(words.Len()) {
		stored := words.Word(id)
		word, letters, err := ix.speller.Word(stored)
		if word != stored {
			word, letters, err = ix.speller.WordWithInvisibles(stored)
		}
		if err != nil || word != stored || letters != words.length {
			return fmt.Errorf("%.48q is not a word of %d letters", stored, words.length)
		}
	}
	return nil
}

// readLength returns the tables of one length as they are stored.
func (ix *Index) readLength(length int) (encodedLength, error) {
	words, err := ix.read(wordsTable, length)
	if err != nil {
		return encodedLength{}, err
	}
	patterns, err := ix.read(patternsTable, length)
	if err != nil {
		return encodedLength{}, err
	}
	return encodedLength{counts: ix.manifest.lengths[length], words: words, patterns: patterns}, nil
}
