package dictionaries

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"

	"github.com/wordladder/wordladder/dictionaries/internal/decode"
	"github.com/wordladder/wordladder/dictionaries/internal/shape"
)

// A Source is one list to read. Make one with [File], [Stream] or [Slice].
type Source struct {
	name string
	read func(context.Context, *collector) error
}

// File is the list in the named file. A Hunspell dictionary is read with the affix file beside it.
func File(path string) Source {
	return Source{path, func(ctx context.Context, c *collector) error {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		defer file.Close()
		affixes, found, err := c.loadAffixes(ctx, path)
		if err != nil {
			return err
		}
		if found {
			return c.readStream(ctx, file, &affixes)
		}
		return c.readStream(ctx, file, nil)
	}}
}

// Stream is the list that r yields. The name is for reports and errors, and
// its extension is a hint to the format.
func Stream(name string, r io.Reader) Source {
	return Source{name, func(ctx context.Context, c *collector) error {
		if r == nil {
			return errors.New("its reader is nil")
		}
		return c.readStream(ctx, r, nil)
	}}
}

// Slice is a list with one entry in each string. Reports count them as lines.
func Slice(name string, entries []string) Source {
	return Source{name, func(ctx context.Context, c *collector) error {
		c.current().report.Shape, c.current().report.Encoding = "words", decode.UTF8
		batches, err := c.collect(ctx, nil, func(emit func(shape.Entry) error) error {
			for i, text := range entries {
				if err := emit(shape.Entry{Text: text, Line: i + 1}); err != nil {
					return err
				}
			}
			return nil
		})
		c.accept(batches)
		return err
	}}
}

// Read reads the sources into one List. Each of them must give a word.
//
// A repeated word is kept once. Its counts add up, within a list and across
// lists, unless [Options.Repeats] says otherwise; of its ranks it keeps the best. Where lists of both kinds meet, the
// counts become ranks first. Words of no known commonness come last.
func Read(ctx context.Context, options Options, sources ...Source) (*List, error) {
	c, err := newCollector(options)
	if err != nil {
		return nil, err
	}
	if options.RankBy != nil {
		return readRankedBy(ctx, options, sources)
	}
	return c.readAll(ctx, sources)
}

func (c *collector) readAll(ctx context.Context, sources []Source) (*List, error) {
	for _, source := range sources {
		if err := c.readOne(ctx, source); err != nil {
			return nil, err
		}
		if err := c.checkNotEmpty(); err != nil {
			return nil, locate(source.name, err)
		}
	}
	if c.options.Affixes && !slices.ContainsFunc(c.sources, func(s *sourceState) bool { return s.isHunspell }) {
		return nil, errors.New("--affixes is for a Hunspell dictionary, and no list is one; if one is, add --input-format hunspell")
	}
	return c.merge(ctx)
}

func (c *collector) readOne(ctx context.Context, source Source) error {
	if source.read == nil {
		return errors.New("a Source must be made by File, Stream or Slice")
	}
	c.begin(source.name)
	if err := source.read(ctx, c); err != nil {
		return locate(source.name, err)
	}
	return nil
}

func locate(name string, err error) *Error {
	if located, ok := errors.AsType[*Error](err); ok {
		return located
	}
	if at, ok := errors.AsType[*shape.LineError](err); ok {
		return &Error{name, at.Line, at.Err}
	}
	if system, ok := errors.AsType[*fs.PathError](err); ok {
		err = system.Err
	}
	return &Error{Name: name, Err: err}
}
