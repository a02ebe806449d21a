package index

import (
	"context"
	"fmt"
	"path/filepath"
	"time"

	"golang.org/x/text/unicode/norm"

	"github.com/wordladder/wordladder/dictionaries"
	"github.com/wordladder/wordladder/dictionaries/parallel"
	"github.com/wordladder/wordladder/store"
)

// Options tune the calls that make, change or verify an index. The zero value
// is ready to use, and none of them alters the bytes that are written.
type Options struct {
	// Jobs bounds how many lengths are worked on at once. Zero means one for each processor.
	Jobs int
	// Progress, if set, is told how many words are done, from one goroutine at a time.
	Progress func(done, total int)
	// Force lets Build replace a file that is not an index.
	Force bool
	// LockWait bounds the wait for another writer, which ends in [ErrBusy].
	// Zero means ten seconds, and less than zero means not to wait.
	LockWait time.Duration
	// Waiting, if set, is called once when that wait begins.
	Waiting func()
}

func (o Options) forStore() store.Options {
	return store.Options{Force: o.Force, LockWait: o.LockWait, Waiting: o.Waiting}
}

// Build indexes a list into the file at path. Whatever befalls the process,
// that file is the old index or the new one, whole. The same list always
// gives the same bytes.
func Build(ctx context.Context, path string, list *dictionaries.List, options Options) error {
	return store.Create(ctx, path, options.forStore(), func(w *store.Writer) error {
		return writeList(ctx, w, list, options)
	})
}

// New indexes a list in memory, with no file.
func New(ctx context.Context, list *dictionaries.List, options Options) (*Index, error) {
	memory := memoryTables{}
	if err := writeList(ctx, memory, list, options); err != nil {
		return nil, err
	}
	return newIndex("", memory)
}

// A tableWriter is where a build puts its tables: a file or memory.
type tableWriter interface {
	Write(ctx context.Context, name string, table *store.Table) error
	Delete(name string) error
}

// An encodedTable is a table and its spans. Either may be nil.
type encodedTable struct{ rows, spans *store.Table }

func withSpans(rows *store.Table) encodedTable {
	return encodedTable{rows: rows, spans: store.SpansOf(rows)}
}

// write stores the two, and deletes any that is nil.
func (t encodedTable) write(ctx context.Context, w tableWriter, name string) error {
	replace := func(name string, table *store.Table) error {
		if table == nil {
			return w.Delete(name)
		}
		return w.Write(ctx, name, table)
	}
	if err := replace(name, t.rows); err != nil {
		return err
	}
	return replace(store.SpansName(name), t.spans)
}

// lengthTables are the kinds of table that a length may have.
var lengthTables = []string{wordsTable, patternsTable, spellingsTable, formsTable, shownTable}

// An encodedLength is what an index stores for the words of one length.
type encodedLength struct {
	counts lengthCounts
	// tables are by their kind. There are none if the length has no words left.
	tables map[string]encodedTable
}

func (e encodedLength) write(ctx context.Context, w tableWriter, length int) error {
	for _, kind := range lengthTables {
		if err := e.tables[kind].write(ctx, w, tableName(kind, length)); err != nil {
			return err
		}
	}
	return nil
}

func encodeLength(words *Lexicon) encodedLength {
	if words.Len() == 0 {
		return encodedLength{}
	}
	patterns := groupByPattern(words)
	wordRows := withSpans(encodeWords(words))
	if words.holdsInvisibles() { // to find such a word by what can be seen of it takes them all
		wordRows.spans = nil
	}
	return encodedLength{
		counts: lengthCounts{
			wordsSize: sizeOf(words),
			patterns:  patterns.Len(),
			members:   countMembers(patterns),

			hasOneRunePerLetter: words.hasOneRunePerLetter(),
		},
		tables: map[string]encodedTable{wordsTable: wordRows, patternsTable: withSpans(patterns)},
	}
}

// writeList writes all the tables of a list's index.
func writeList(ctx context.Context, w tableWriter, list *dictionaries.List, options Options) error {
	if list == nil {
		return errNoList
	}
	m := manifest{rules: list.Rules(), unicode: norm.Version}
	for _, report := range list.Reports() {
		m.sources = append(m.sources, SourceInfo{
			Name:     filepath.Base(report.Name),
			Layout:   report.Layout,
			Encoding: report.Encoding,
			Words:    report.Kept,
		})
	}
	if err := writeNames(ctx, w, list); err != nil {
		return err
	}
	if m.rules.HasForms() {
		return writeForms(ctx, w, m, list, options)
	}
	job := lengthsJob{lengths: list.Lengths(), words: list.Len(), options: options}
	return job.write(ctx, w, m, func(length int) (encodedLength, error) {
		return encodeLength(collectLexicon(length, list.OfLength(length))), nil
	})
}

// A lengthsJob is work to be done on each of some lengths.
type lengthsJob struct {
	lengths []int
	words   int // the total that progress is reported against
	options Options
}

// write stores what produce gives for each length, and then the manifest.
func (j lengthsJob) write(
	ctx context.Context,
	w tableWriter,
	m manifest,
	produce func(length int) (encodedLength, error),
) error {
	err := j.run(ctx, produce, func(length int, encoded encodedLength) error {
		m.lengths[length] = encoded.counts
		return encoded.write(ctx, w, length)
	})
	if err != nil {
		return err
	}
	// An index whose manifest cannot be read gives no word back, so it must never replace another.
	table := m.encode()
	if err := new(manifest).decode(table); err != nil {
		return fmt.Errorf("the index would not open: %w", err)
	}
	return w.Write(ctx, manifestTable, table)
}

// run produces the lengths in parallel and consumes them in order, which is what
// makes a file the same for any number of jobs.
func (j lengthsJob) run(
	ctx context.Context,
	produce func(length int) (encodedLength, error),
	consume func(length int, encoded encodedLength) error,
) error {
	consumed := 0
	wordsDone := 0
	return parallel.Pipeline[int, encodedLength]{
		Jobs:    j.options.Jobs,
		Produce: parallel.Each(j.lengths),
		Work: func(_ context.Context, length int) (encodedLength, error) {
			return produce(length)
		},
		Consume: func(encoded encodedLength) error {
			if err := consume(j.lengths[consumed], encoded); err != nil {
				return err
			}
			consumed++
			wordsDone += encoded.counts.listed()
			if j.options.Progress != nil {
				j.options.Progress(wordsDone, j.words)
			}
			return nil
		},
	}.Run(ctx)
}
