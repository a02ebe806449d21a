package dictionaries

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/wordladder/wordladder/dictionaries/internal/decode"
	"github.com/wordladder/wordladder/dictionaries/internal/records"
)

// readStream collects the entries of a list from its bytes.
func (c *collector) readStream(ctx context.Context, r io.Reader) error {
	raw, nameInZip, err := decode.Load(ctx, r, c.limits)
	if err != nil {
		return err
	}
	if err := c.setEncoding(c.encoding, raw); err != nil {
		return err
	}
	report := &c.current().report
	text := c.encoding.Decode(raw)
	if err := decode.Check(text, report.Encoding); err != nil {
		return err
	}
	l, err := c.layoutOf(text, cmp.Or(nameInZip, report.Name), c.options.Format)
	if err != nil {
		return err
	}
	if err := c.checkRoom(ctx, l, len(text)); err != nil {
		return err
	}
	if l.table.IsHunspell {
		return c.readHunspell(ctx, l, nil)
	}
	return c.collect(ctx, l, nil)
}

// setEncoding notes the encoding of the current source, unless the user may have named it for another list.
func (c *collector) setEncoding(encoding decode.Encoding, raw string) error {
	name := encoding.NameFor(raw)
	if c.options.Encoding != "" && c.hasSeveralLists && !strings.HasPrefix(name, "UTF") && looksLikeUTF8(raw) {
		return fmt.Errorf("the lists are to be read as %s, but this one looks like UTF-8; save them all as UTF-8", name)
	}
	c.current().report.Encoding = name
	return nil
}

// checkRoom counts the entries of a list that could hold too many, so that it is refused before any is stored.
func (c *collector) checkRoom(ctx context.Context, l *layout, size int) error {
	mostEntries := (size + 1) / 2 // each takes a byte and a separator
	if c.entriesRead+mostEntries <= c.maxEntries {
		return nil
	}
	found := 0
	for record := range l.table.All {
		if record.Kind == records.Row {
			found++
		}
		if err := cmp.Or(c.checkCount(found), ctx.Err()); err != nil {
			return err
		}
	}
	return nil
}

// looksLikeUTF8 is true of valid UTF-8 that is not all ASCII, which text in another encoding hardly ever is.
func looksLikeUTF8(raw string) bool {
	return utf8.ValidString(raw) && utf8.RuneCountInString(raw) < len(raw)
}
