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
	if err := job.run(ctx, ix.verifyLength, func(int, encodedLength) error { return nil }); err != nil {
		return err
	}
	return ix.checkDirectories(ctx)
}

// verifyLength checks the tables of one length, and returns only their counts.
func (ix *Index) verifyLength(length int) (encodedLength, error) {
	words, err := ix.loadLexicon(length)
	if err != nil {
		return encodedLength{}, err
	}
	if words.spellings != nil {
		err = ix.checkForms(words)
	} else {
		err = ix.checkSpelling(words)
	}
	if err != nil {
		return encodedLength{}, err
	}
	stored, err := ix.read(patternsTable, length)
	if err != nil {
		return encodedLength{}, err
	}
	counts := ix.manifest.lengths[length]
	patterns := groupByPattern(words)
	if !patterns.Equal(stored) || patterns.Len() != counts.patterns || countMembers(patterns) != counts.members {
		mismatch := errors.New("the patterns do not agree with the words")
		return encodedLength{}, ix.damaged(tableName(patternsTable, length), mismatch)
	}
	return encodedLength{counts: counts}, nil
}

func (ix *Index) checkSpelling(words *Lexicon) error {
	for id := range ID(words.Len()) {
		stored := words.Form(id)
		word, letters, err := ix.speller.Word(stored)
		if word != stored {
			word, letters, err = ix.speller.WordWithInvisibles(stored)
		}
		if err != nil || word != stored || letters != words.length {
			misspelt := fmt.Errorf("%.48q is not a word of %d letters", stored, words.length)
			return ix.damaged(tableName(wordsTable, words.length), misspelt)
		}
	}
	return nil
}
