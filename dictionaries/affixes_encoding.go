package dictionaries

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/wordladder/wordladder/dictionaries/internal/decode"
	"github.com/wordladder/wordladder/dictionaries/internal/hunspell"
)

// hunspellEncoding returns the encoding that the options name, or else the affix file, or else Hunspell's default.
func (c *collector) hunspellEncoding(rawAffixes string) (decode.Encoding, error) {
	if c.encoding.Name != "" {
		return c.encoding, nil
	}
	name := hunspell.Encoding(rawAffixes)
	// A byte-order mark, or the zero bytes of UTF-16, rule out the default. Detection then tells which it is.
	isUnicode := strings.HasPrefix(rawAffixes, "\ufeff") || strings.Contains(rawAffixes, "\x00")
	if name == "" && !isUnicode {
		name = hunspell.DefaultEncoding
	}
	declared, err := decode.Lookup(name)
	if err != nil {
		return decode.Encoding{}, fmt.Errorf("its affix file names an %w; add --encoding", err)
	}
	return declared, nil
}

// decodeStems returns the text of a Hunspell dictionary, with its flags intact, and reports its encoding.
func (c *collector) decodeStems(raw, rawAffixes string, encoding decode.Encoding) (string, error) {
	text, err := c.decodeText(raw, encoding)
	if err != nil {
		return "", err
	}
	source := c.current()
	isByDefault := c.encoding.Name == "" && hunspell.Encoding(rawAffixes) == ""
	if isByDefault && source.report.Encoding == hunspell.DefaultEncoding && looksLikeUTF8(raw+rawAffixes) {
		source.note("its affix file has no SET, so it was read as " + hunspell.DefaultEncoding +
			", as Hunspell does; it looks like UTF-8, and if it is, add --encoding utf-8")
	}
	return hunspell.DecodeStems(withDecoder(raw, text, source.report.Encoding)), nil
}

func looksLikeUTF8(raw string) bool {
	return utf8.ValidString(raw) && utf8.RuneCountInString(raw) < len(raw)
}

// parseAffixes reads the affix file of the current source. The two are in one
// encoding, whether that was declared, named or detected.
func (c *collector) parseAffixes(raw string) (*hunspell.AffixFile, error) {
	text, name, err := decode.Text(raw, reportedEncoding(c.current().report.Encoding))
	if err != nil {
		return nil, fmt.Errorf("its affix file: %w", err)
	}
	scope := hunspell.EmptyAffixes
	if c.options.Affixes {
		scope = hunspell.AllAffixes
	}
	raw, decoder := withDecoder(raw, text, name)
	return hunspell.Parse(raw, decoder, scope), nil
}

// reportedEncoding returns the encoding that a report names. It is the zero value if only a byte-order mark can say.
func reportedEncoding(name string) decode.Encoding {
	name, _, _ = strings.Cut(name, "/")
	encoding, _ := decode.Lookup(name)
	return encoding
}

// withDecoder returns the bytes in which to read a file's flags, and the decoder for the rest of them.
// A file in any Unicode encoding is read as its text in UTF-8, since Hunspell knows no other.
func withDecoder(raw, text, encodingName string) (string, hunspell.Decoder) {
	if strings.HasPrefix(encodingName, "UTF") {
		return text, func(piece string) string { return piece }
	}
	encoding := reportedEncoding(encodingName)
	return raw, func(piece string) string {
		// The space keeps the letters "ÿþ" from being taken for a byte-order mark.
		decoded, _, _ := decode.Text(" "+piece, encoding) // the whole file was decoded without an error
		return strings.TrimPrefix(decoded, " ")
	}
}
