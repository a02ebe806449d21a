package dictionaries

import (
	"fmt"

	"github.com/wordladder/wordladder/dictionaries/internal/decode"
	"github.com/wordladder/wordladder/dictionaries/internal/hunspell"
)

// hunspellEncoding returns the encoding that the options name, or else the affix file.
func (c *collector) hunspellEncoding(rawAffixes string) (decode.Encoding, error) {
	if c.encoding.Name != "" {
		return c.encoding, nil
	}
	declared, err := decode.Lookup(hunspell.Encoding(rawAffixes))
	if err != nil {
		return decode.Encoding{}, fmt.Errorf("its affix file names an %w; add --encoding", err)
	}
	return declared, nil
}
