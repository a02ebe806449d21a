package index

import (
	"context"
	"iter"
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
func Add(ctx context.Context, path string, words []string, options Options) (Change, error) {
	e := editor{adding: true}
	return e.update(ctx, path, words, options)
}

// Remove is the reverse of [Add]. The other words keep their ranks.
func Remove(ctx context.Context, path string, words []string, options Options) (Change, error) {
	e := editor{adding: false}
	return e.update(ctx, path, words, options)
}

// An editor is the state of one call of Add or Remove.
type editor struct {
	adding bool
	old    *Index
	change Change
	// edits holds, for each length that is touched, its words to add or remove, sorted.
	edits map[int][]string
}

func (e *editor) update(ctx context.Context, path string, words []string, options Options) (Change, error) {
	err := store.Update(ctx, path, options.forStore(), func(file *store.File) (func(*store.Writer) error, error) {
		old, err := newIndex(path, file)
		if err != nil {
			return nil, err
		}
		e.old = old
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
	e.edits = map[int][]string{}
	seen := map[string]bool{}
	skipped := map[string]bool{}
	skipCapitalized := e.adding && e.old.manifest.rules.SkipCapitalized
	for _, text := range texts {
		term, err := e.old.Lookup(text)
		if err != nil {
			return err
		}
		word := term.Word
		if skipCapitalized && spelling.IsCapitalized(text) {
			if !skipped[word] {
				e.change.Skipped = append(e.change.Skipped, text)
			}
			skipped[word] = true
			continue
		}
		if seen[word] {
			continue
		}
		seen[word] = true
		if term.Listed == e.adding {
			e.change.Unchanged = append(e.change.Unchanged, word)
			continue
		}
		e.change.Changed = append(e.change.Changed, word)
		e.edits[term.Length] = append(e.edits[term.Length], word)
	}
	for _, words := range e.edits {
		slices.Sort(words)
	}
	return nil
}

// regroup returns the tables of one length with its edits made.
func (e *editor) regroup(length int) (encodedLength, error) {
	old, err := e.old.Lexicon(length)
	if err != nil {
		return encodedLength{}, err
	}
	words := symmetricDifference(old, e.edits[length], e.old.manifest.worstRank())
	return encodeLength(collectLexicon(length, words)), nil
}

// symmetricDifference yields, in order and with their ranks, the words that are
// in old or in the sorted edits but not in both. Those from edits get newRank.
func symmetricDifference(old *Lexicon, edits []string, newRank int) iter.Seq2[string, int] {
	return func(yield func(word string, rank int) bool) {
		pending := edits
		for id := range ID(old.Len()) {
			word := old.Word(id)
			for len(pending) > 0 && pending[0] < word {
				if !yield(pending[0], newRank) {
					return
				}
				pending = pending[1:]
			}
			if len(pending) > 0 && pending[0] == word {
				pending = pending[1:]
				continue
			}
			if !yield(word, old.Rank(id)) {
				return
			}
		}
		for _, word := range pending {
			if !yield(word, newRank) {
				return
			}
		}
	}
}
