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
	e := editor{adding: true}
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
	adding   bool
	old      *Index
	manifest manifest
	newRank  int
	change   Change
	// toggled has, for each length that is touched, the words to add or remove.
	toggled       map[int][]speltForm
	seen, skipped map[string]bool
}

func (e *editor) update(ctx context.Context, path string, words []string, options Options) (Change, error) {
	e.toggled = map[int][]speltForm{}
	e.seen = map[string]bool{}
	e.skipped = map[string]bool{}
	err := store.Update(ctx, path, options.forStore(), func(file *store.File) (func(*store.Writer) error, error) {
		old, err := newIndex(path, file)
		if err != nil {
			return nil, err
		}
		e.old = old
		e.manifest = old.manifest
		e.manifest.alphabet = old.manifest.alphabet.clone()
		e.newRank = old.manifest.worstRank()
		plan, regroup := e.planWords, e.regroupWords
		if e.manifest.rules.HasForms() {
			plan, regroup = e.planForms, e.regroupForms
		}
		if err := plan(words); err != nil || len(e.toggled) == 0 {
			return nil, err // the file stays as it is
		}
		return func(w *store.Writer) error { return e.write(ctx, w, options, regroup) }, nil
	})
	if err != nil {
		return Change{}, err
	}
	return e.change, nil
}

// planWords works out the edits and the report for the given texts.
func (e *editor) planWords(texts []string) error {
	for _, text := range texts {
		term, err := e.old.Lookup(text)
		switch {
		case err != nil:
			return err
		case e.skips(text, term.Word) || !e.isFirstMention(term.Word):
		case term.Listed == e.adding:
			e.change.Unchanged = append(e.change.Unchanged, term.Word)
		default:
			e.toggle(term.Word, term.Form)
		}
	}
	return nil
}

func (e *editor) isFirstMention(word string) bool {
	isFirst := !e.seen[word]
	e.seen[word] = true
	return isFirst
}

func (e *editor) toggle(word, form string) {
	length := spelling.Count(form)
	e.toggled[length] = append(e.toggled[length], speltForm{word: word, form: form, rank: e.newRank})
	e.change.Changed = append(e.change.Changed, word)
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

// write stores the tables that the plan touches.
func (e *editor) write(
	ctx context.Context, w tableWriter, options Options, regroup func(length int) (encodedLength, error),
) error {
	if e.manifest.rules.Sounds {
		if err := e.writeDirectories(ctx, w); err != nil {
			return err
		}
	}
	job := lengthsJob{lengths: slices.Sorted(maps.Keys(e.toggled)), options: options}
	for length, toggled := range e.toggled {
		growth := len(toggled)
		if !e.adding {
			growth = -growth
		}
		job.words += e.manifest.lengths[length].listed() + growth
	}
	return job.write(ctx, w, e.manifest, regroup)
}

// regroupWords returns the tables of one length with its edits made.
func (e *editor) regroupWords(length int) (encodedLength, error) {
	old, err := e.old.Lexicon(length)
	if err != nil {
		return encodedLength{}, err
	}
	var edits []Entry
	for _, entry := range e.toggled[length] {
		edits = append(edits, Entry{Word: entry.word, Rank: entry.rank})
	}
	return encodeLength(collectLexicon(length, symmetricDifference(old, edits))), nil
}
