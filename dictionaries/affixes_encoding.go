package dictionaries

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/internal/advice"
	"github.com/wordladder/wordladder/dictionaries/internal/decode"
	"github.com/wordladder/wordladder/dictionaries/internal/hunspell"
	"github.com/wordladder/wordladder/dictionaries/internal/records"
)

// readWithAffixes collects the entries of a Hunspell dictionary from its bytes, and those of its affix file.
func (c *collector) readWithAffixes(ctx context.Context, stems io.Reader, rawAffixes string) error {
	rawStems, _, err := decode.Load(ctx, stems, c.limits)
	if err != nil {
		return err
	}
	encoding, err := c.hunspellEncoding(rawStems, rawAffixes)
	if err != nil {
		return err
	}
	if err := c.setEncoding(encoding, rawStems); err != nil {
		return err
	}
	report := &c.current().report
	text := hunspell.DecodeStems(withDecoder(rawStems, encoding))
	if err := decode.Check(text, report.Encoding); err != nil {
		return err
	}
	l, err := c.layoutOf(text, report.Name, "hunspell")
	if err != nil {
		return err
	}
	scope := hunspell.EmptyAffixes
	if c.options.Affixes {
		scope = hunspell.AllAffixes
	}
	rawAffixes, decoder := withDecoder(rawAffixes, encoding)
	return c.readHunspell(ctx, l, hunspell.Parse(rawAffixes, decoder, scope))
}

// hunspellEncoding returns the encoding that the options name, or else the affix file, or else Hunspell's default.
func (c *collector) hunspellEncoding(rawStems, rawAffixes string) (decode.Encoding, error) {
	if c.options.Encoding != "" {
		return c.encoding, nil
	}
	affixes := decode.UTF8.Decode(rawAffixes)
	name := hunspell.Encoding(affixes)
	if isMarked := affixes != rawAffixes; name == "" && !isMarked {
		name = hunspell.DefaultEncoding
		if looksLikeUTF8(rawStems) && !strings.HasPrefix(rawStems, "\ufeff") {
			problem := errors.New("its affix file has no SET, which means " + name + ", but it looks like UTF-8")
			return decode.Encoding{}, advice.Refuse(0, problem, "add %v or %v",
				advice.Encoding.Set("utf-8"), advice.Encoding.Set("latin1"))
		}
	}
	declared, err := decode.Lookup(name)
	if err != nil {
		return declared, advice.Refuse(0,
			fmt.Errorf("its affix file names the unknown encoding %s", records.Quote(name)),
			"name another with %v", advice.Encoding)
	}
	return declared, nil
}

// withDecoder returns the bytes in which to read a file's flags, and the decoder for the rest of them.
// A file in any Unicode encoding is read as its text in UTF-8, since Hunspell knows no other.
func withDecoder(raw string, encoding decode.Encoding) (string, hunspell.Decoder) {
	if strings.HasPrefix(encoding.NameFor(raw), "UTF") {
		return encoding.Decode(raw), func(piece string) string { return piece }
	}
	return raw, func(piece string) string {
		// The space keeps the letters "ÿþ" from being taken for a byte-order mark.
		return encoding.Decode(" " + piece)[1:]
	}
}
