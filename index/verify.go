package index

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/wordladder/wordladder/store"
)

// Verify reads all of the index. It checks every checksum, that each word is
// spelt by the rules, and that the patterns are exactly those of the words.
func (ix *Index) Verify(ctx context.Context, options Options) error {
	if err := ix.source().CheckLayout(); err != nil {
		return err
	}
	if _, err := ix.Names(); err != nil {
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
	if counts.hasOneRunePerLetter && !words.hasOneRunePerLetter() {
		return encodedLength{}, ix.damaged(manifestTable, errors.New("a length is not as plain as it says"))
	}
	return encodedLength{counts: counts}, ix.checkSpansOfLength(words, patterns)
}

func (ix *Index) checkSpansOfLength(words *Lexicon, patterns *store.Table) error {
	err := cmp.Or(
		ix.checkSpans(tableName(wordsTable, words.length), encodeWords(words)),
		ix.checkSpans(tableName(patternsTable, words.length), patterns),
	)
	if s := words.spellings; s != nil {
		return cmp.Or(err,
			ix.checkSpans(tableName(spellingsTable, words.length), encodeWords(s.sorted)),
			ix.checkSpans(tableName(formsTable, words.length), encodeIDs(formsTable, s.forms)),
			ix.checkSpans(tableName(shownTable, words.length), encodeIDs(shownTable, s.shown)),
		)
	}
	return err
}

// checkSpans returns an error if a table has spans, and it or they are not as they would be written now.
func (ix *Index) checkSpans(name string, want *store.Table) error {
	if !ix.tables.Has(store.SpansName(name)) {
		return nil
	}
	rows, rowsErr := ix.tables.Read(name)
	spans, spansErr := ix.tables.Read(store.SpansName(name))
	if err := cmp.Or(rowsErr, spansErr); err != nil {
		return err
	}
	if !rows.Equal(want) || !spans.Equal(store.SpansOf(want)) {
		return ix.damaged(name, errors.New("its rows cannot be read singly"))
	}
	return nil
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
