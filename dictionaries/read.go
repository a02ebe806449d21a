package dictionaries

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/internal/decode"
	"github.com/wordladder/wordladder/dictionaries/internal/shape"
)

// A Source is one list to read. Make one with [File], [Stream] or [Slice].
type Source struct {
	name string
	read func(context.Context, *collector) error
}

// File is the list in the named file.
func File(path string) Source {
	return Source{path, func(ctx context.Context, c *collector) error {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		defer file.Close()
		return c.readStream(ctx, file)
	}}
}

// Stream is the list that r yields. The name is for reports and errors, and
// its extension is a hint to the format.
func Stream(name string, r io.Reader) Source {
	return Source{name, func(ctx context.Context, c *collector) error {
		if r == nil {
			return errors.New("its reader is nil")
		}
		return c.readStream(ctx, r)
	}}
}

// Slice is a list with one entry in each string. Reports count them as lines.
func Slice(name string, entries []string) Source {
	return Source{name, func(ctx context.Context, c *collector) error {
		c.current().report.Shape, c.current().report.Encoding = "words", decode.UTF8
		batches, err := c.collect(ctx, func(emit func(shape.Entry) error) error {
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
// lists; of its ranks it keeps the best. Where lists of both kinds meet, the
// counts become ranks first. Words of no known commonness come last.
func Read(ctx context.Context, options Options, sources ...Source) (*List, error) {
	c, err := newCollector(options)
	if err != nil {
		return nil, err
	}
	return c.readAll(ctx, sources)
}

func (c *collector) readAll(ctx context.Context, sources []Source) (*List, error) {
	for _, source := range sources {
		if source.read == nil {
			return nil, errors.New("a Source must be made by File, Stream or Slice")
		}
		c.begin(source.name)
		err := source.read(ctx, c)
		if err == nil {
			err = c.checkNotEmpty()
		}
		if err != nil {
			return nil, locate(source.name, err)
		}
	}
	return c.merge(ctx)
}

func locate(name string, err error) *Error {
	if at, ok := errors.AsType[*shape.LineError](err); ok {
		return &Error{name, at.Line, at.Err}
	}
	if system, ok := errors.AsType[*fs.PathError](err); ok {
		err = system.Err
	}
	return &Error{Name: name, Err: err}
}

func (c *collector) readStream(ctx context.Context, r io.Reader) error {
	source := c.current()
	raw, err := decode.Load(ctx, r, c.limits)
	if err != nil {
		return err
	}
	text, encoding, err := decode.Text(raw, c.encoding)
	if err != nil {
		return err
	}
	if encoding == decode.Western {
		// Turkish has its own letters at Latin-1's ð, ý and þ, so nothing would look wrong.
		if base, _, _ := strings.Cut(c.options.Spelling.Lang, "-"); base == "tr" || base == "az" {
			return errors.New("it is not UTF-8; name its encoding with --encoding, such as windows-1254")
		}
		source.note("it is not UTF-8, so it was read as " + encoding + "; if its letters look wrong, add --encoding")
	}
	options := shape.Options{
		Format:       shape.Format(c.options.Format),
		Name:         source.report.Name,
		Column:       c.options.Column,
		CountColumn:  c.options.CountColumn,
		IgnoreCounts: c.options.Ranked,
		Decimal:      shape.Decimal(c.options.Decimal),
		Speller:      c.speller,
	}
	if err := c.checkRoom(ctx, text, options); err != nil {
		return err
	}
	var layout shape.Layout
	parse := func(emit func(shape.Entry) error) (err error) {
		layout, err = shape.Parse(text, options, emit)
		return err
	}
	batches, err := c.collect(ctx, parse)
	if errors.Is(err, shape.ErrDecimalComma) {
		options.Decimal = ','
		batches, err = c.collect(ctx, parse)
	}
	if err != nil {
		return err
	}
	c.accept(batches)
	source.report.Shape, source.report.Encoding, source.report.Comments = layout.Description, encoding, layout.Comments
	for _, note := range layout.Notes {
		source.note(note)
	}
	return c.measure(layout.Measure)
}

// checkRoom counts the entries of a list that could hold too many, so that it
// is refused before any is stored. An entry takes a byte and a separator.
func (c *collector) checkRoom(ctx context.Context, text string, options shape.Options) error {
	if c.seen+(len(text)+1)/2 <= c.maxEntries {
		return nil
	}
	found := 0
	_, err := shape.Parse(text, options, func(shape.Entry) error {
		found++
		return c.count(ctx, found)
	})
	if errors.Is(err, shape.ErrDecimalComma) {
		return nil
	}
	return err
}
