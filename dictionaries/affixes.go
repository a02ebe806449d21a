package dictionaries

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/wordladder/wordladder/dictionaries/internal/advice"
	"github.com/wordladder/wordladder/dictionaries/internal/decode"
	"github.com/wordladder/wordladder/dictionaries/internal/hunspell"
	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// AffixPath returns where the affix file of a Hunspell dictionary would be. It carries no promise.
func AffixPath(dictionary string) string {
	dictionary = strings.TrimSuffix(dictionary, ".gz")
	extension := filepath.Ext(dictionary)
	if extension == ".DIC" {
		return strings.TrimSuffix(dictionary, extension) + ".AFF"
	}
	return strings.TrimSuffix(dictionary, extension) + ".aff"
}

// isHunspellPath reports whether the options, or else the file's name, say that it is a Hunspell dictionary.
func (c *collector) isHunspellPath(path string) bool {
	if c.options.Extract != "" {
		return false
	}
	if c.options.Format != "" {
		return c.options.Format == "hunspell"
	}
	extension := filepath.Ext(strings.TrimSuffix(path, ".gz"))
	return strings.EqualFold(extension, ".dic")
}

// loadAffixes returns the bytes of the affix file beside a Hunspell dictionary, if it is one and has one.
func (c *collector) loadAffixes(ctx context.Context, dictionary string) (raw string, found bool, err error) {
	if !c.isHunspellPath(dictionary) {
		return "", false, nil
	}
	path := AffixPath(dictionary)
	err = File(path).withReader(func(r io.Reader) (err error) {
		raw, _, err = decode.Load(ctx, r, c.limits)
		return err
	})
	if errors.Is(err, fs.ErrNotExist) {
		return "", false, nil
	}
	if err != nil {
		return "", false, locate(path, err)
	}
	return raw, true, nil
}

// readHunspell collects the entries of a Hunspell dictionary. affixes is nil if it has no affix file.
func (c *collector) readHunspell(ctx context.Context, l *layout, affixes *hunspell.AffixFile) error {
	x, err := c.newExpander(ctx, affixes, l)
	if err != nil {
		return err
	}
	c.noteHunspell(affixes)
	if x.wantsForms {
		c.current().report.Layout += ", with its affixes"
	}
	return c.collect(ctx, l, x)
}

// noteHunspell tells what was left out of a Hunspell dictionary, and which flags it may need.
func (c *collector) noteHunspell(affixes *hunspell.AffixFile) {
	source := c.current()
	switch {
	case affixes == nil:
		source.note("Hunspell stems only: the forms that its affix rules make, such as plurals, are left out")
		return
	case !c.options.Affixes:
		source.note("Hunspell stems only; add %v for the forms that its affix rules make, such as plurals",
			advice.Affixes)
	case affixes.BadLine > 0:
		source.note(
			"its affix file has rules that could not be read, the first on line %d", affixes.BadLine)
	}
	if c.options.Affixes && c.options.MaxLength > 0 {
		source.note("word forms of over %d letters were not made, so are not counted", c.options.MaxLength)
	}
	if lang := dottedILanguage(affixes.Lang); lang != "" && c.options.Spelling.Lang == "" {
		source.note("its language has a dotted and a dotless i; add %v to keep them apart", advice.Lang.Set(lang))
	}
}

// dottedILanguage returns the tag to use for a language that pairs İ with i and I with ı, or "".
func dottedILanguage(tag string) string {
	switch spelling.LanguageOf(tag) {
	case "tr", "crh":
		return "tr"
	case "az":
		return "az"
	default:
		return ""
	}
}
