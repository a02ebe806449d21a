package index

import (
	"context"
	"maps"
	"slices"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/store"
)

// A Change reports on the words given to [Add] or [Remove], each once.
type Change struct {
	// Changed are the words that were added or removed.
	Changed []string
	// Unchanged are those that were there already, or were absent.
	Unchanged []string
	// Skipped are capitalised entries, given to an index that skips those.
	Skipped []string
}

// Add puts words into the index file at path, with the worst rank that it has.
// It regroups the lengths that are touched, in a copy of the file that then
// replaces it as in [Build]. If any text is no word by the index's rules, the
// error is a [*WordError] and nothing changes.
//
// For an index of sounds, each new word must be followed by its pronunciation,
// between slashes: "blick", "/B L IH K/".
func Add(ctx context.Context, path string, words []string, options Options) (Change, error) {
	e := editor{adding: true, skipped: map[string]bool{}}
	return e.update(ctx, path, words, options)
}

// Remove is the reverse of [Add]. The other words keep their ranks.
//
// Where spellings share a form it removes only the one that is named. A
// pronunciation between slashes names all of its spellings.
func Remove(ctx context.Context, path string, words []string, options Options) (Change, error) {
	e := editor{adding: false}
	return e.update(ctx, path, words, options)
}

// An editor is the state of one call of Add or Remove.
type editor struct {
	adding bool
	old    *Index
	change Change
	// edits holds, for each length that is touched, its words to add or remove.
	edits   map[int][]Entry
	skipped map[string]bool
}

func (e *editor) update(ctx context.Context, path string, words []string, options Options) (Change, error) {
	err := store.Update(ctx, path, options.forStore(), func(file *store.File) (func(*store.Writer) error, error) {
		old, err := newIndex(path, file)
		if err != nil {
			return nil, err
		}
		e.old = old
		if old.manifest.rules.HasForms() {
			return e.planForms(ctx, words, options)
		}
		if err := e.plan(words); err != nil {
			return nil, err
		}
		if len(e.edits) == 0 {
			return nil, nil // the file stays as it is
		}
		job := lengthsJob{lengths: slices.Sorted(maps.Keys(e.edits)), options: options}
		for length, edits := range e.edits {
			job.words += e.old.manifest.lengths[length].words + len(edits)
		}
		fill := func(w *store.Writer) error {
			return job.write(ctx, w, e.old.manifest, e.regroup)
		}
		return fill, nil
	})
	if err != nil {
		return Change{}, err
	}
	return e.change, nil
}

// plan works out the edits and the report for the given texts.
func (e *editor) plan(texts []string) error {
	e.edits = map[int][]Entry{}
	seen := map[string]bool{}
	newRank := e.old.manifest.worstRank()
	for _, text := range texts {
		term, err := e.old.Lookup(text)
		if err != nil {
			return err
		}
		word := term.Word
		if e.skips(text, word) || seen[word] {
			continue
		}
		seen[word] = true
		if term.Listed == e.adding {
			e.change.Unchanged = append(e.change.Unchanged, word)
			continue
		}
		e.change.Changed = append(e.change.Changed, word)
		e.edits[term.Length] = append(e.edits[term.Length], Entry{Word: word, Rank: newRank})
	}
	return nil
}

// skips reports whether the rules keep a text from being added, and notes the first such text for each word.
func (e *editor) skips(text, word string) bool {
	if !e.adding || !e.old.manifest.rules.SkipCapitalized || !spelling.IsCapitalized(text) {
		return false
	}
	if !e.skipped[word] {
		e.change.Skipped = append(e.change.Skipped, text)
	}
	e.skipped[word] = true
	return true
}

// planForms returns the way to write the change to an index whose rules make forms, or nil if there is none.
func (e *editor) planForms(ctx context.Context, texts []string, options Options) (func(*store.Writer) error, error) {
	forms := newFormEditor(e.old, e.adding, &e.change, e.skips)
	if err := forms.plan(texts); err != nil || len(e.change.Changed) == 0 {
		return nil, err
	}
	return func(w *store.Writer) error { return forms.write(ctx, w, options) }, nil
}

// regroup returns the tables of one length with its edits made.
func (e *editor) regroup(length int) (encodedLength, error) {
	old, err := e.old.Lexicon(length)
	if err != nil {
		return encodedLength{}, err
	}
	words := symmetricDifference(old, e.edits[length])
	return encodeLength(collectLexicon(length, words)), nil
}
