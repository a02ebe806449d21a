package dictionaries

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"

	"github.com/wordladder/wordladder/dictionaries/internal/advice"
	"github.com/wordladder/wordladder/dictionaries/internal/decode"
	"github.com/wordladder/wordladder/dictionaries/internal/records"
	"github.com/wordladder/wordladder/dictionaries/internal/roles"
)

// Read reads the sources into one List. Each of them must give a word.
//
// A repeated word is kept once. Its counts add up, within a list and across
// lists, unless [Options.Repeats] says otherwise; of its ranks it keeps the best.
// Where lists of both kinds meet, the counts become ranks first. Words of no
// known commonness come last.
//
// If the rules ask for sounds, each source must have pronunciations, and a word keeps the likeliest.
func Read(ctx context.Context, options Options, sources ...Source) (*List, error) {
	c, err := newCollector(options)
	if err != nil {
		return nil, err
	}
	if options.RankBy != nil {
		return readRankedBy(ctx, options, sources)
	}
	if len(options.RankByText) > 0 {
		return readRankedByText(ctx, options, sources)
	}
	return c.readAll(ctx, sources)
}

func (c *collector) readAll(ctx context.Context, sources []Source) (*List, error) {
	c.hasSeveralLists = len(sources) > 1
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
		return nil, advice.Errorf("%v is for a Hunspell dictionary, and no list is one; if one is, add %v",
			advice.Affixes, advice.Format.Set("hunspell"))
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
		err = source.withReader(func(r io.Reader) error { return c.readStream(ctx, r) })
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
		return c.readWithAffixes(ctx, file, affixes)
	}
	return c.readStream(ctx, file)
}

func (c *collector) readSlice(ctx context.Context, texts []string) error {
	report := &c.current().report
	report.Layout = "words"
	report.Encoding = decode.UTF8.Name
	for i, text := range texts {
		if _, _, err := c.speller.Word(text); err != nil {
			return &advice.RefusalError{Line: i + 1,
				Problem: fmt.Errorf("%s is not a word: %w", records.Quote(text), err)}
		}
	}
	none := roles.Column{Position: roles.None}
	table := roles.New(records.OfWords(texts), roles.Headings{})
	return c.collect(ctx, &layout{table: table, columns: columns{number: none, sound: none}}, nil)
}

// locate returns err as an Error in the named file, with its line if it has one.
func locate(name string, err error) *Error {
	if located, ok := errors.AsType[*Error](err); ok {
		return located
	}
	if refusal, ok := errors.AsType[*advice.RefusalError](err); ok {
		return &Error{Name: name, Line: refusal.Line, Err: err}
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return &Error{Name: name, Err: err}
}
