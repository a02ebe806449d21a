package index

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/wordladder/wordladder/dictionaries/spelling"
	"github.com/wordladder/wordladder/store"
)

// An Index is a dictionary that is ready to be searched. It never changes, and
// is safe for concurrent use. A length is read a row at a time until loading it would be
// quicker, and then stays in memory.
// The zero value has no words.
type Index struct {
	path     string // empty in memory
	tables   tableSource
	manifest manifest
	speller  spelling.Speller
	phonemes spelling.Phonemes

	lexicons      [spelling.MaxLetters + 1]lazy[Lexicon]
	patternGraphs [spelling.MaxLetters + 1]lazy[Graph]
	graphs        [spelling.MaxLetters + 1]lazy[Graph]
	// soundDirectories are by the written length of their words.
	soundDirectories [spelling.MaxLetters + 1]directory

	rentals [spelling.MaxLetters + 1]rental
	// mostSeeks is nil unless [Index.LimitSeeks] has set it.
	mostSeeks *int
}

// A tableSource is where an index keeps its data: a file, memory, or a cache.
type tableSource interface {
	Read(name string) (*store.Table, error)
	Has(name string) bool
	Format() int
	CheckLayout() error
	Close() error
}

// Open opens an index file. It goes on seeing the same words, whatever later
// happens to the file's name.
func Open(path string) (*Index, error) {
	file, err := store.Open(path)
	if err != nil {
		return nil, err
	}
	ix, err := newIndex(path, file)
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return ix, nil
}

// newIndex returns the index in source, of which it reads only the manifest.
func newIndex(path string, source tableSource) (*Index, error) {
	ix := &Index{path: path, tables: source}
	table, err := source.Read(manifestTable)
	if err != nil {
		return nil, err
	}
	if err := ix.manifest.decode(table); err != nil {
		return nil, ix.damaged(manifestTable, err)
	}
	if format := source.Format(); format <= formsFormat && ix.manifest.rules.HasForms() != (format == formsFormat) {
		return nil, ix.damaged(manifestTable, fmt.Errorf("its rules are not those of format %d", format))
	}
	speller, err := spelling.New(ix.manifest.rules)
	if err != nil {
		return nil, ix.damaged(manifestTable, err)
	}
	ix.speller = *speller
	ix.phonemes = speller.Phonemes(ix.manifest.alphabet.names)
	return ix, nil
}

// source returns the index's tables. A nil or zero Index has none.
func (ix *Index) source() tableSource {
	if ix == nil || ix.tables == nil {
		return memoryTables{}
	}
	return ix.tables
}

// Close releases the file. Lengths that are already loaded stay usable.
func (ix *Index) Close() error { return ix.source().Close() }

// Len returns that of a length's [Lexicon], without reading it.
//
// It serves the rest of this module, and carries no promise.
func (ix *Index) Len(length int) int { return ix.manifest.lengths[ix.lengthOrZero(length)].words }

// Lexicon returns the words of one length, without reading their patterns.
// For a length with no words it is empty.
func (ix *Index) Lexicon(length int) (*Lexicon, error) {
	length = ix.lengthOrZero(length)
	return ix.lexicons[length].get(func() (*Lexicon, error) { return ix.loadLexicon(length) })
}

// ReadLexicon is [Index.Lexicon] for one pass over a large index, so it does not keep what it loads.
//
// It serves the rest of this module, and carries no promise.
func (ix *Index) ReadLexicon(length int) (*Lexicon, error) {
	length = ix.lengthOrZero(length)
	if loaded := ix.lexicons[length].value.Load(); loaded != nil {
		return loaded, nil
	}
	return ix.loadLexicon(length)
}

// Graph returns the words of one length and the steps between them, laid out
// for the fastest search: only large patterns are hubs. For a length with no
// words it is empty.
func (ix *Index) Graph(length int) (*Graph, error) {
	return ix.graphs[ix.lengthOrZero(length)].get(func() (*Graph, error) {
		g, err := ix.PatternGraph(length)
		if err != nil {
			return nil, err
		}
		return withCliques(g), nil
	})
}

// PatternGraph is like [Index.Graph], but laid out for the fastest load: every
// pattern is a hub. It suits a single search.
//
// It serves the rest of this module, and carries no promise.
func (ix *Index) PatternGraph(length int) (*Graph, error) {
	length = ix.lengthOrZero(length)
	return ix.patternGraphs[length].get(func() (*Graph, error) { return ix.loadPatternGraph(length) })
}

// lengthOrZero returns length if the index has words of that length, and
// otherwise 0. So all the other lengths share one empty lexicon and graph.
func (ix *Index) lengthOrZero(length int) int {
	if length < 0 || length > spelling.MaxLetters || ix.manifest.lengths[length].words == 0 {
		return 0
	}
	return length
}

// read returns one length's table of words or of patterns, which is empty if it has no words.
func (ix *Index) read(kind string, length int) (*store.Table, error) {
	if ix.lengthOrZero(length) == 0 {
		return new(store.Table), nil
	}
	return ix.tables.Read(tableName(kind, length))
}

func (ix *Index) loadLexicon(length int) (*Lexicon, error) {
	counts := &ix.manifest.lengths[length]
	if !ix.manifest.rules.HasForms() || counts.words == 0 {
		return ix.loadWords(wordsTable, length, counts.wordsSize)
	}
	var words *Lexicon
	var loading errgroup.Group
	loading.Go(func() (err error) {
		words, err = ix.loadWords(wordsTable, length, counts.wordsSize)
		return err
	})
	// The other goroutine starts later, so this one takes two tables.
	sorted, sortedErr := ix.loadWords(spellingsTable, length, counts.spellings)
	forms, formsErr := ix.read(formsTable, length)
	err := cmp.Or(loading.Wait(), formsErr, sortedErr)
	if err != nil {
		return nil, err
	}
	words.spellings, err = decodeSpellings(forms, sorted, words)
	if err != nil {
		return nil, ix.damaged(tableName(formsTable, length), err)
	}
	return words, nil
}

// loadWords reads any of the tables that are encoded as words are. If its size is zero there is none to read.
func (ix *Index) loadWords(kind string, length int, size wordsSize) (*Lexicon, error) {
	if size.words == 0 {
		return &Lexicon{length: length}, nil
	}
	table, err := ix.tables.Read(tableName(kind, length))
	if err != nil {
		return nil, err
	}
	words, err := decodeWords(table, length, size)
	if err != nil {
		return nil, ix.damaged(tableName(kind, length), err)
	}
	return words, nil
}

// loadPatternGraph returns a length's graph. It reads the patterns while it loads the words.
func (ix *Index) loadPatternGraph(length int) (*Graph, error) {
	var table *store.Table
	var reading errgroup.Group
	reading.Go(func() (err error) {
		table, err = ix.read(patternsTable, length)
		return err
	})
	lexicon, err := ix.Lexicon(length)
	if err != nil {
		_ = reading.Wait() // the words' error is the one to report
		return nil, err
	}
	// The words agree with the counts, so it is safe to reserve memory by them.
	counts := ix.manifest.lengths[length]
	links := reserveLinks(counts)
	if err := reading.Wait(); err != nil {
		return nil, err
	}
	graph, err := decodePatterns(table, lexicon, links, counts)
	if err != nil {
		return nil, ix.damaged(tableName(patternsTable, length), err)
	}
	return graph, nil
}

func (ix *Index) damaged(table string, cause error) error {
	return &Error{Path: ix.path, Err: ErrDamaged, Detail: "table " + table + ": " + cause.Error()}
}

// An Entry is a word and its rank.
type Entry struct {
	Word string `json:"word"`
	Rank int    `json:"rank"`
}

// Words yields every word, by length and then in code-point order. A length
// that cannot be read yields one error; going on past it rescues the others.
// It reads no pattern, and keeps one length in memory at a time.
//
// Where spellings share a form, it yields each of them with its own rank.
func (ix *Index) Words() iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		for term, err := range ix.Terms() {
			if !yield(Entry{Word: term.Word, Rank: term.Rank}, err) {
				return
			}
		}
	}
}

// Terms is like [Index.Words], with all that is known of each word.
//
// It serves the rest of this module, and carries no promise.
func (ix *Index) Terms() iter.Seq2[Term, error] {
	return func(yield func(Term, error) bool) {
		for _, length := range ix.manifest.listedLengths() {
			lexicon, err := ix.loadLexicon(length)
			if err != nil {
				if !yield(Term{}, err) {
					return
				}
				continue
			}
			for term := range lexicon.allSpellings {
				if !yield(term, nil) {
					return
				}
			}
		}
	}
}

// A lazy holds a value that is loaded on first use. Failure is not remembered.
type lazy[T Lexicon | Graph | wordSet] struct {
	value   atomic.Pointer[T]
	loading sync.Mutex
}

func (l *lazy[T]) get(load func() (*T, error)) (*T, error) {
	if value := l.value.Load(); value != nil {
		return value, nil
	}
	l.loading.Lock()
	defer l.loading.Unlock()
	if value := l.value.Load(); value != nil {
		return value, nil
	}
	value, err := load()
	l.value.Store(value)
	return value, err
}
