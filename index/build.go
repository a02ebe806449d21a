package index

import (
	"context"
	"errors"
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

type tableWriter interface {
	Write(ctx context.Context, name string, table *store.Table) error
	Delete(name string) error
}

// A part is the stored form of one length.
type part struct {
	counts          lengthCounts
	words, patterns *store.Table
}

func encodePart(words *Lexicon) part {
	patterns := groupByPattern(words)
	return part{countsOf(words, patterns), encodeWords(words), patterns}
}

func countsOf(words *Lexicon, patterns *store.Table) lengthCounts {
	return lengthCounts{words.Len(), len(words.text), words.worstRank, patterns.Len(), countMembers(patterns)}
}

func writeList(ctx context.Context, w tableWriter, list *dictionaries.List, options Options) error {
	if list == nil {
		return errNoList
	}
	m := manifest{rules: list.Rules(), unicode: norm.Version}
	for _, report := range list.Reports() {
		m.sources = append(m.sources, SourceInfo{filepath.Base(report.Name), report.Shape, report.Encoding, report.Kept})
	}
	job := lengthsJob{list.Lengths(), list.Len(), options}
	return job.write(ctx, w, m, func(length int) (part, error) {
		return encodePart(collectLexicon(length, list.OfLength(length))), nil
	})
}

// A lengthsJob is work to be done on each of some lengths.
type lengthsJob struct {
	lengths []int
	words   int
	options Options
}

// write stores the part that produce gives for each length, and then the manifest.
func (j lengthsJob) write(ctx context.Context, w tableWriter, m manifest, produce func(length int) (part, error)) error {
	err := j.run(ctx, produce, func(length int, p part) error {
		m.lengths[length] = p.counts
		if p.counts.words == 0 {
			return errors.Join(w.Delete(tableName(wordsTable, length)), w.Delete(tableName(patternsTable, length)))
		}
		if err := w.Write(ctx, tableName(wordsTable, length), p.words); err != nil {
			return err
		}
		return w.Write(ctx, tableName(patternsTable, length), p.patterns)
	})
	if err != nil {
		return err
	}
	return w.Write(ctx, manifestTable, m.encode())
}

// run produces the parts in parallel and consumes them in order, which is what
// makes a file the same for any number of jobs.
func (j lengthsJob) run(
	ctx context.Context,
	produce func(length int) (part, error),
	consume func(length int, p part) error,
) error {
	consumed := 0
	wordsDone := 0
	return parallel.Pipeline[int, part]{
		Jobs:    j.options.Jobs,
		Produce: parallel.Each(j.lengths),
		Work: func(_ context.Context, length int) (part, error) {
			return produce(length)
		},
		Consume: func(p part) error {
			if err := consume(j.lengths[consumed], p); err != nil {
				return err
			}
			consumed++
			wordsDone += p.counts.words
			if j.options.Progress != nil {
				j.options.Progress(wordsDone, j.words)
			}
			return nil
		},
	}.Run(ctx)
}
