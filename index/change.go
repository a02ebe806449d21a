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
	return (&editor{adding: true}).update(ctx, path, words, options)
}

// Remove is the reverse of [Add]. The other words keep their ranks.
func Remove(ctx context.Context, path string, words []string, options Options) (Change, error) {
	return (&editor{}).update(ctx, path, words, options)
}

type editor struct {
	adding bool
	old    *Index
	change Change
	// edits holds, for each length that is touched, its words to add or remove, sorted.
	edits map[int][]string
}

func (e *editor) update(ctx context.Context, path string, words []string, options Options) (Change, error) {
	err := store.Update(ctx, path, options.forStore(), func(file *store.File) (fill func(*store.Writer) error, err error) {
		if e.old, err = newIndex(path, file); err != nil {
			return nil, err
		}
		if err := e.plan(words); err != nil || len(e.edits) == 0 {
			return nil, err
		}
		job := lengthsJob{lengths: slices.Sorted(maps.Keys(e.edits)), options: options}
		for length, edits := range e.edits {
			job.words += e.old.manifest.lengths[length].words + len(edits)
		}
		return func(w *store.Writer) error { return job.write(ctx, w, e.old.manifest, e.regroup) }, nil
	})
	if err != nil {
		return Change{}, err
	}
	return e.change, nil
}

func (e *editor) plan(texts []string) error {
	e.edits = map[int][]string{}
	seen, skipped := map[string]bool{}, map[string]bool{}
	for _, text := range texts {
		term, err := e.old.Lookup(text)
		if err != nil {
			return err
		}
		word := term.Word
		if e.adding && e.old.manifest.rules.SkipCapitalized && spelling.IsCapitalized(text) {
			if !skipped[word] {
				e.change.Skipped = append(e.change.Skipped, text)
			}
			skipped[word] = true
			continue
		}
		switch {
		case seen[word]:
		case term.Listed == e.adding:
			e.change.Unchanged = append(e.change.Unchanged, word)
		default:
			e.change.Changed = append(e.change.Changed, word)
			e.edits[term.Length] = append(e.edits[term.Length], word)
		}
		seen[word] = true
	}
	for _, words := range e.edits {
		slices.Sort(words)
	}
	return nil
}

func (e *editor) regroup(length int) (part, error) {
	old, err := e.old.Lexicon(length)
	if err != nil {
		return part{}, err
	}
	return encodePart(collectLexicon(length, toggle(old, e.edits[length], e.old.manifest.worstRank()))), nil
}

// toggle yields the words that are in old or in edits, but not in both.
func toggle(old *Lexicon, edits []string, newRank int) iter.Seq2[string, int] {
	return func(yield func(word string, rank int) bool) {
		pending, more := edits, true
		for id := ID(0); more && (int(id) < old.Len() || len(pending) > 0); {
			switch {
			case int(id) == old.Len() || len(pending) > 0 && pending[0] < old.Word(id):
				more, pending = yield(pending[0], newRank), pending[1:]
			case len(pending) > 0 && pending[0] == old.Word(id):
				id, pending = id+1, pending[1:]
			default:
				more = yield(old.Word(id), old.Rank(id))
				id++
			}
		}
	}
}
