package dictionaries

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"slices"

	"github.com/wordladder/wordladder/dictionaries/internal/decode"
	"github.com/wordladder/wordladder/dictionaries/internal/shape"
)

// Read reads the sources into one List. Each of them must give a word.
//
// A repeated word is kept once. Its counts add up, within a list and across
// lists, unless [Options.Repeats] says otherwise; of its ranks it keeps the best.
// Where lists of both kinds meet, the counts become ranks first. Words of no
// known commonness come last.
//
// If the rules ask for sounds, each source must have pronunciations, and a word keeps its first.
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
		c.current().report.Notice = c.notice()
	}
	isHunspell := func(s *sourceState) bool { return s.isHunspell }
	if c.options.Affixes && !slices.ContainsFunc(c.sources, isHunspell) {
		return nil, errors.New(
			"--affixes is for a Hunspell dictionary, and no list is one; if one is, add --input-format hunspell")
	}
	return c.merge(ctx)
}

// readOne collects the entries of one more source.
func (c *collector) readOne(ctx context.Context, source Source) error {
	c.begin(source.name)
	var err error
	switch source.kind {
	case fileSource:
		err = source.withReader(func(r io.Reader) error { return c.readFile(ctx, r, source.name) })
	case streamSource:
		err = source.withReader(func(r io.Reader) error { return c.readStream(ctx, r, nil) })
	case sliceSource:
		err = c.readSlice(ctx, source.entries)
	default:
		return errZeroSource
	}
	if err != nil {
		return locate(source.name, err)
	}
	return nil
}

func (c *collector) readFile(ctx context.Context, file io.Reader, path string) error {
	affixes, found, err := c.loadAffixes(ctx, path)
	if err != nil {
		return err
	}
	if found {
		return c.readStream(ctx, file, &affixes)
	}
	return c.readStream(ctx, file, nil)
}

func (c *collector) readSlice(ctx context.Context, entries []string) error {
	report := &c.current().report
	report.Shape = "words"
	report.Encoding = decode.UTF8
	chunks, err := c.collect(ctx, nil, func(emit func(shape.Entry) error) error {
		for i, text := range entries {
			if err := emit(shape.Entry{Text: text, Line: i + 1}); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	c.accept(chunks)
	return nil
}

// locate returns err as an Error in the named file, with its line if it has one.
func locate(name string, err error) *Error {
	if located, ok := errors.AsType[*Error](err); ok {
		return located
	}
	if lineErr, ok := errors.AsType[*shape.LineError](err); ok {
		return &Error{Name: name, Line: lineErr.Line, Err: lineErr.Err}
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return &Error{Name: name, Err: err}
}
