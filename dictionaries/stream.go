package dictionaries

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/internal/decode"
	"github.com/wordladder/wordladder/dictionaries/internal/hunspell"
	"github.com/wordladder/wordladder/dictionaries/internal/number"
	"github.com/wordladder/wordladder/dictionaries/internal/shape"
)

// readStream takes the bytes of the affix file, if the list is a Hunspell dictionary with one.
func (c *collector) readStream(ctx context.Context, r io.Reader, affixes *string) error {
	source, given := c.current(), c.encoding
	options := shape.Options{
		Format: shape.Format(c.options.Format), Extract: c.extract, Speller: c.speller, MaxEntries: c.maxEntries,
		Column: c.options.Column, CountColumn: c.options.CountColumn, Stimuli: c.keepsTexts,
	}
	if c.options.Ranked {
		options.CountColumn = NoColumn
	}
	if affixes != nil {
		declared, err := decode.Lookup(hunspell.Encoding(*affixes))
		if err != nil && given.Name == "" {
			return fmt.Errorf("its affix file names an %w; add --encoding", err)
		}
		if options.Format = shape.Hunspell; given.Name == "" {
			given = declared
		}
	}
	raw, member, err := decode.Load(ctx, r, given, c.limits)
	if err != nil {
		return err
	}
	text, err := c.decode(raw, given)
	if err != nil {
		return err
	}
	options.Name = cmp.Or(member, source.report.Name)
	layout, err := shape.Detect(text, options)
	if err != nil {
		return err
	}
	if err := c.checkRoom(ctx, layout, len(text)); err != nil {
		return err
	}
	source.report.Shape, source.isHunspell = layout.Description, layout.IsHunspell
	if layout.IsHunspell {
		return c.readHunspell(ctx, layout, affixes)
	}
	return c.readLayout(ctx, layout, nil)
}

func (c *collector) decode(raw string, given decode.Encoding) (string, error) {
	text, encoding, err := decode.Text(raw, given)
	if c.current().report.Encoding = encoding; encoding == decode.Western {
		// Turkish has its own letters at Latin-1's ð, ý and þ, so nothing would look wrong.
		if dottedILanguage(c.options.Spelling.Lang) != "" {
			return "", errors.New("it is not UTF-8; name its encoding with --encoding, such as windows-1254")
		}
		c.current().note("it is not UTF-8, so it was read as " + encoding + "; if its letters look wrong, add --encoding")
	}
	return text, err
}

func (c *collector) readHunspell(ctx context.Context, layout *shape.Layout, affixes *string) error {
	var rules *hunspell.Rules
	if affixes != nil {
		// The two files are in one encoding, whether that was declared, named or detected.
		name, _, _ := strings.Cut(c.current().report.Encoding, "/")
		encoding, _ := decode.Lookup(name) // if it has no name, its mark will say
		text, name, err := decode.Text(*affixes, encoding)
		if err != nil {
			return fmt.Errorf("its affix file: %w", err)
		}
		rules = hunspell.Parse(text, name == decode.UTF8)
	}
	x, err := c.newExpander(ctx, rules, layout)
	if err != nil {
		return err
	}
	if c.noteHunspell(rules); x.forms {
		c.current().report.Shape += ", with its affixes"
	}
	return c.readLayout(ctx, layout, x)
}

func (c *collector) readLayout(ctx context.Context, layout *shape.Layout, x *expander) error {
	var summary shape.Summary
	decimal := number.Decimal(c.options.Decimal)
	read := func(emit func(shape.Entry) error) (err error) {
		summary, err = layout.Read(decimal, emit)
		return err
	}
	batches, err := c.collect(ctx, x, read)
	if errors.Is(err, number.ErrDecimalComma) {
		decimal = ','
		batches, err = c.collect(ctx, x, read)
	}
	if err != nil {
		return err
	}
	c.accept(batches)
	c.current().report.Comments = summary.Comments
	for _, note := range summary.Notes {
		c.current().note(note)
	}
	return c.measure(summary.Measure)
}

// checkRoom counts the entries of a list that could hold too many, so that it
// is refused before any is stored. An entry takes a byte and a separator.
func (c *collector) checkRoom(ctx context.Context, layout *shape.Layout, size int) error {
	if c.seen+(size+1)/2 <= c.maxEntries {
		return nil
	}
	found := 0
	_, err := layout.Read('.', func(shape.Entry) error {
		found++
		return c.count(ctx, found)
	})
	return err
}
