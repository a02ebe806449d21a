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

// A formEditor is the state of one call of Add or Remove, for an index whose rules make forms.
// It adds and removes spellings. A form stays for as long as it has one.
type formEditor struct {
	old    *Index
	adding bool
	change *Change
	// skips reports whether the rules keep a text, which is spelt as a word, from being added.
	skips func(text, word string) bool

	manifest manifest
	// toggled has, for each length that is touched, the spellings to add or remove.
	toggled map[int][]speltForm
	seen    map[string]bool
}

func newFormEditor(old *Index, adding bool, change *Change, skips func(text, word string) bool) *formEditor {
	f := &formEditor{
		old:      old,
		adding:   adding,
		change:   change,
		skips:    skips,
		manifest: old.manifest,
		toggled:  map[int][]speltForm{},
		seen:     map[string]bool{},
	}
	f.manifest.alphabet = old.manifest.alphabet.clone()
	return f
}

// plan works out the edits and the report for the given texts.
func (f *formEditor) plan(texts []string) error {
	for len(texts) > 0 {
		text := texts[0]
		texts = texts[1:]
		pronunciation := ""
		if f.adding && f.manifest.rules.Sounds && len(texts) > 0 && spelling.IsPronunciation(texts[0]) {
			pronunciation = texts[0]
			texts = texts[1:]
		}
		term, err := f.old.Lookup(text)
		if err != nil {
			return err
		}
		if f.adding {
			err = f.planAddition(text, term, pronunciation)
		} else {
			err = f.planRemoval(text, term)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (f *formEditor) planAddition(text string, term Term, pronunciation string) error {
	word, _, err := f.old.speller.Word(text)
	if err != nil && f.manifest.rules.Sounds && spelling.IsPronunciation(text) {
		err = errSoundAlone
	}
	if err != nil {
		return &WordError{Text: text, Err: err}
	}
	if f.skips(text, word) || !f.isFirstMention(word) {
		return nil
	}
	if term.Listed && term.Word == word {
		f.change.Unchanged = append(f.change.Unchanged, word)
		return nil
	}
	form := term.Form
	if f.manifest.rules.Sounds {
		form, err = f.learnForm(word, pronunciation)
		if err != nil {
			return err
		}
	}
	f.toggle(speltForm{word: word, form: form, rank: f.manifest.worstRank()})
	return nil
}

// learnForm returns the form of a new word's pronunciation, and adds its new phonemes to the alphabet.
func (f *formEditor) learnForm(word, pronunciation string) (string, error) {
	if pronunciation == "" {
		return "", &WordError{Text: word, Err: errNeedsSound}
	}
	spoken, err := f.old.spellPronunciation(pronunciation)
	if err != nil {
		return "", err
	}
	letters := f.old.Letters(spoken)
	if err := f.manifest.alphabet.learn(letters); err != nil {
		return "", err
	}
	return f.manifest.alphabet.formOf(letters), nil
}

// planRemoval removes the spelling that is named, or every spelling of a pronunciation.
func (f *formEditor) planRemoval(text string, term Term) error {
	named, _, err := f.old.Spell(text)
	if err != nil {
		return err
	}
	words, err := f.old.Lexicon(term.Length)
	if err != nil {
		return err
	}
	namesAll := f.manifest.rules.Sounds && spelling.IsPronunciation(text)
	if !term.Listed || !namesAll && term.Word != named {
		if f.isFirstMention(named) {
			f.change.Unchanged = append(f.change.Unchanged, named)
		}
		return nil
	}
	for entry := range words.Spellings(term.ID) {
		if (namesAll || entry.Word == named) && f.isFirstMention(entry.Word) {
			f.toggle(speltForm{word: entry.Word, form: term.Form})
		}
	}
	return nil
}

func (f *formEditor) isFirstMention(word string) bool {
	isFirst := !f.seen[word]
	f.seen[word] = true
	return isFirst
}

func (f *formEditor) toggle(entry speltForm) {
	length := spelling.Count(entry.form)
	f.toggled[length] = append(f.toggled[length], entry)
	f.change.Changed = append(f.change.Changed, entry.word)
}

// write stores the tables that the plan touches.
func (f *formEditor) write(ctx context.Context, w tableWriter, options Options) error {
	if f.manifest.rules.Sounds {
		if err := f.writeDirectories(ctx, w); err != nil {
			return err
		}
	}
	job := lengthsJob{lengths: slices.Sorted(maps.Keys(f.toggled)), options: options}
	for length, toggled := range f.toggled {
		job.words += f.manifest.lengths[length].spellings.words + len(toggled)
	}
	return job.write(ctx, w, f.manifest, f.regroup)
}

func (f *formEditor) writeDirectories(ctx context.Context, w tableWriter) error {
	// A directory has the length of each word's form in place of a rank.
	edits := map[int][]Entry{}
	for length, toggled := range f.toggled {
		for _, entry := range toggled {
			written := spelling.Count(entry.word)
			edits[written] = append(edits[written], Entry{Word: entry.word, Rank: length})
		}
	}
	for _, written := range slices.Sorted(maps.Keys(edits)) {
		old, err := f.old.soundDirectory(written)
		if err != nil {
			return err
		}
		directory := collectLexicon(written, symmetricDifference(old, edits[written]))
		if err := f.manifest.writeDirectory(ctx, w, written, directory); err != nil {
			return err
		}
	}
	return nil
}

// regroup returns the tables of one length with its edits made.
func (f *formEditor) regroup(length int) (encodedLength, error) {
	old, err := f.old.Lexicon(length)
	if err != nil {
		return encodedLength{}, err
	}
	var kept []speltForm
	for term := range old.allSpellings {
		isRemoved := !f.adding && f.seen[term.Word]
		if !isRemoved {
			kept = append(kept, speltForm{word: term.Word, form: term.Form, rank: term.Rank})
		}
	}
	if !f.adding {
		return encodeForms(length, collectRun(length, kept)), nil
	}
	added := f.toggled[length]
	slices.SortFunc(added, func(a, b speltForm) int { return strings.Compare(a.word, b.word) })
	return encodeForms(length, mergeTwoRuns(length, collectRun(length, kept), collectRun(length, added))), nil
}
