package index

import (
	"context"
	"errors"
	"fmt"

	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// checkForms returns an error unless each spelling follows the rules, has the
// form that they give it, and is no commoner than that form.
func (ix *Index) checkForms(words *Lexicon) error {
	for term := range words.allSpellings {
		word, written, err := ix.speller.Word(term.Word)
		if err != nil || word != term.Word || term.Rank < words.Rank(term.ID) {
			return ix.damaged(tableName(spellingsTable, words.length), fmt.Errorf("%.48q is not a word", term.Word))
		}
		if ix.manifest.rules.Sounds {
			length, err := ix.searchDirectory(word, written)
			if err != nil {
				return err
			}
			if length == words.length && ix.isFormOfPhonemes(term.Form, length) {
				continue
			}
		} else if form, length := ix.formOfSpelling(word); form == term.Form && length == words.length {
			continue
		}
		return ix.damaged(tableName(formsTable, words.length), fmt.Errorf("%.48q has the wrong form", word))
	}
	return nil
}

// isFormOfPhonemes reports whether a form is so many phonemes, each written as the alphabet would write it.
func (ix *Index) isFormOfPhonemes(form string, length int) bool {
	letters := ix.manifest.alphabet.lettersOf(form)
	return len(letters) == length && ix.manifest.alphabet.formOf(letters) == form
}

// checkDirectories reads all the directories of sounds. Each spelling has been
// found in one, so they are right if they hold no more than those.
func (ix *Index) checkDirectories(ctx context.Context) error {
	if !ix.manifest.rules.Sounds {
		return ctx.Err()
	}
	entries := 0
	for written := range spelling.MaxLetters + 1 {
		if err := ctx.Err(); err != nil {
			return err
		}
		directory, err := ix.soundDirectory(written)
		if err != nil {
			return err
		}
		if err := ix.checkSpans(tableName(soundsTable, written), encodeWords(directory)); err != nil {
			return err
		}
		entries += directory.Len()
	}
	if entries != ix.Info().Words {
		return ix.damaged(manifestTable, errors.New("the sounds do not agree with the spellings"))
	}
	return nil
}
