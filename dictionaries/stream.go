package dictionaries

import (
	"cmp"
	"context"
	"errors"
	"io"

	"github.com/wordladder/wordladder/dictionaries/internal/decode"
	"github.com/wordladder/wordladder/dictionaries/internal/number"
	"github.com/wordladder/wordladder/dictionaries/internal/shape"
)

// readStream collects the entries of a list from its bytes. rawAffixes is nil,
// unless the list is a Hunspell dictionary with an affix file.
func (c *collector) readStream(ctx context.Context, r io.Reader, rawAffixes *string) error {
	source := c.current()
	options := c.shapeOptions()
	encoding := c.encoding
	if rawAffixes != nil {
		options.Format = shape.Hunspell
		var err error
		encoding, err = c.hunspellEncoding(*rawAffixes)
		if err != nil {
			return err
		}
	}
	raw, nameInZip, err := decode.Load(ctx, r, encoding, c.limits)
	if err != nil {
		return err
	}
	var text string
	if rawAffixes != nil {
		text, err = c.decodeStems(raw, *rawAffixes, encoding)
	} else {
		text, err = c.decodeText(raw, encoding)
	}
	if err != nil {
		return err
	}
	options.Name = cmp.Or(nameInZip, source.report.Name)
	layout, err := shape.Detect(text, options)
	if err != nil {
		return err
	}
	if err := c.checkRoom(ctx, layout, len(text)); err != nil {
		return err
	}
	source.report.Shape = layout.Description
	source.noteSkippedLines(layout)
	source.notation = layout.Notation
	source.hasUnreadSounds = layout.HasUnreadSounds
	source.isHunspell = layout.IsHunspell
	if layout.IsHunspell {
		return c.readHunspell(ctx, layout, rawAffixes)
	}
	return c.readLayout(ctx, layout, nil)
}

func (c *collector) shapeOptions() shape.Options {
	options := shape.Options{
		Format:      shape.Format(c.options.Format),
		Extract:     c.extract,
		Column:      c.options.Column,
		CountColumn: c.options.CountColumn,
		SkipLines:   c.options.SkipLines,
		Strict:      c.options.Strict,
		Speller:     c.speller,
		MaxEntries:  c.maxEntries,
		Stimuli:     c.keepsTexts,
		Sounds:      c.wantsSounds(),
		Frequencies: c.wantsFrequencies,
	}
	if options.Sounds {
		options.SoundColumn = c.options.SoundColumn
	}
	if c.options.Ranked {
		options.CountColumn = NoColumn
	}
	return options
}

// decodeText returns the text of the current source, and reports its encoding.
func (c *collector) decodeText(raw string, given decode.Encoding) (string, error) {
	text, encoding, err := decode.Text(raw, given)
	if err != nil {
		return "", err
	}
	source := c.current()
	source.report.Encoding = encoding
	if encoding == decode.Western {
		// Turkish has its own letters at Latin-1's ð, ý and þ, so nothing would look wrong.
		if dottedILanguage(c.options.Spelling.Lang) != "" {
			return "", errors.New("it is not UTF-8; name its encoding with --encoding, such as windows-1254")
		}
		source.note("it is not UTF-8, so it was read as " + encoding + "; if its letters look wrong, add --encoding")
	}
	return text, nil
}

// readLayout collects the entries of the current source. The expander may be nil.
func (c *collector) readLayout(ctx context.Context, layout *shape.Layout, x *expander) error {
	// An entry's position is not known in a part, so a list that is ranked by those is read from the top.
	if parts := layout.Parts(partBytes); parts != nil && x == nil && !c.options.Ranked {
		chunks, err := c.collectParts(ctx, parts)
		if err != nil {
			return err
		}
		c.accept(chunks)
		c.current().noteSummary(layout.Summarize(parts))
		return nil
	}
	var summary shape.Summary
	collectWith := func(decimal number.Decimal) ([]*chunk, error) {
		return c.collect(ctx, x, func(emit func(shape.Entry) error) (err error) {
			summary, err = layout.Read(decimal, emit)
			return err
		})
	}
	chunks, err := collectWith(number.Decimal(c.options.Decimal))
	if errors.Is(err, number.ErrDecimalComma) {
		chunks, err = collectWith(',')
	}
	if err != nil {
		return err
	}
	c.accept(chunks)
	c.current().noteSummary(summary)
	return c.checkNumbers()
}

// checkRoom counts the entries of a list that could hold too many, so that it is refused before any is stored.
func (c *collector) checkRoom(ctx context.Context, layout *shape.Layout, size int) error {
	mostEntries := (size + 1) / 2 // each takes a byte and a separator
	if c.entriesRead+mostEntries <= c.maxEntries {
		return nil
	}
	found := 0
	_, err := layout.Read('.', func(shape.Entry) error {
		found++
		return c.checkProgress(ctx, found)
	})
	return err
}
