package index

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/spelling"
)

var (
	errNeedsSound = fmt.Errorf("%w; give one after it, between slashes", spelling.ErrNoSound)
	errSoundAlone = errors.New("a pronunciation must come after its word")
)

// Where the rules make forms, an editor adds and removes spellings. A form stays for as long as it has one.

// planForms works out the edits and the report for the given texts.
func (e *editor) planForms(texts []string) error {
	for len(texts) > 0 {
		text := texts[0]
		texts = texts[1:]
		pronunciation := ""
		if e.adding && e.manifest.rules.Sounds && len(texts) > 0 && spelling.IsPronunciation(texts[0]) {
			pronunciation = texts[0]
			texts = texts[1:]
		}
		term, err := e.old.Lookup(text)
		if err != nil {
			return err
		}
		if e.adding {
			err = e.planAddition(text, term, pronunciation)
		} else {
			err = e.planRemoval(text, term)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (e *editor) planAddition(text string, term Term, pronunciation string) error {
	word, _, err := e.old.speller.Word(text)
	if err != nil && e.manifest.rules.Sounds && spelling.IsPronunciation(text) {
		err = errSoundAlone
	}
	if err != nil {
		return &WordError{Text: text, Err: err}
	}
	if e.skips(text, word) || !e.isFirstMention(word) {
		return nil
	}
	if term.Listed && term.Word == word {
		e.change.Unchanged = append(e.change.Unchanged, word)
		return nil
	}
	form := term.Form
	if e.manifest.rules.Sounds {
		form, err = e.learnForm(word, pronunciation)
		if err != nil {
			return err
		}
	}
	e.toggle(word, form)
	return nil
}

// learnForm returns the form of a new word's pronunciation, and adds its new phonemes to the alphabet.
func (e *editor) learnForm(word, pronunciation string) (string, error) {
	if pronunciation == "" {
		return "", &WordError{Text: word, Err: errNeedsSound}
	}
	spoken, err := e.old.spellPronunciation(pronunciation)
	if err != nil {
		return "", err
	}
	letters := e.old.Letters(spoken)
	if len(letters) == 0 { // it was only tones, which are ignored
		return "", &WordError{Text: pronunciation, Err: spelling.ErrEmpty}
	}
	if err := e.manifest.alphabet.learn(letters); err != nil {
		return "", err
	}
	return e.manifest.alphabet.formOf(letters), nil
}

// planRemoval removes the spelling that is named, or every spelling of a pronunciation.
func (e *editor) planRemoval(text string, term Term) error {
	named, _, err := e.old.Spell(text)
	if err != nil {
		return err
	}
	words, err := e.old.Lexicon(term.Length)
	if err != nil {
		return err
	}
	namesAll := e.manifest.rules.Sounds && spelling.IsPronunciation(text)
	if !term.Listed || !namesAll && term.Word != named {
		if e.isFirstMention(named) {
			e.change.Unchanged = append(e.change.Unchanged, named)
		}
		return nil
	}
	for entry := range words.Spellings(term.ID) {
		if (namesAll || entry.Word == named) && e.isFirstMention(entry.Word) {
			e.toggle(entry.Word, term.Form)
		}
	}
	return nil
}

func (e *editor) writeDirectories(ctx context.Context, w tableWriter) error {
	// A directory has the length of each word's form in place of a rank.
	edits := map[int][]Entry{}
	for length, toggled := range e.toggled {
		for _, entry := range toggled {
			written := spelling.Count(entry.word)
			edits[written] = append(edits[written], Entry{Word: entry.word, Rank: length})
		}
	}
	for _, written := range slices.Sorted(maps.Keys(edits)) {
		old, err := e.old.soundDirectory(written)
		if err != nil {
			return err
		}
		directory := collectLexicon(written, symmetricDifference(old, edits[written]))
		if err := e.manifest.writeDirectory(ctx, w, written, directory); err != nil {
			return err
		}
	}
	return nil
}

// regroupForms returns the tables of one length with its edits made.
func (e *editor) regroupForms(length int) (encodedLength, error) {
	old, err := e.old.Lexicon(length)
	if err != nil {
		return encodedLength{}, err
	}
	var kept []speltForm
	for term := range old.allSpellings {
		isRemoved := !e.adding && e.seen[term.Word]
		if !isRemoved {
			kept = append(kept, speltForm{word: term.Word, form: term.Form, rank: term.Rank})
		}
	}
	if !e.adding {
		return encodeForms(length, collectRun(length, kept)), nil
	}
	added := e.toggled[length]
	slices.SortFunc(added, func(a, b speltForm) int { return strings.Compare(a.word, b.word) })
	return encodeForms(length, mergeTwoRuns(length, collectRun(length, kept), collectRun(length, added))), nil
}
