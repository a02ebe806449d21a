package dictionaries

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/language"

	"github.com/wordladder/wordladder/dictionaries/internal/decode"
	"github.com/wordladder/wordladder/dictionaries/internal/hunspell"
	"github.com/wordladder/wordladder/dictionaries/internal/shape"
)

// AffixPaths returns the files that reading the list at path may open as its Hunspell affix
// file, under any [Options]. They need not exist. A program should not write its output over one.
func AffixPaths(path string) []string {
	return []string{affixPath(path)}
}

// affixPath returns where the affix file of a Hunspell dictionary would be.
func affixPath(dictionary string) string {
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
		return c.options.Format == Hunspell
	}
	extension := filepath.Ext(strings.TrimSuffix(path, ".gz"))
	return strings.EqualFold(extension, ".dic")
}

// loadAffixes returns the bytes of the affix file beside a Hunspell dictionary, if it is one and has one.
func (c *collector) loadAffixes(ctx context.Context, dictionary string) (raw string, found bool, err error) {
	if !c.isHunspellPath(dictionary) {
		return "", false, nil
	}
	for _, path := range AffixPaths(dictionary) {
		raw, err := c.loadAffixFile(ctx, path)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err != nil {
			return "", false, locate(path, err)
		}
		return raw, true, nil
	}
	return "", false, nil
}

func (c *collector) loadAffixFile(ctx context.Context, path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	raw, _, err := decode.Load(ctx, file, decode.Encoding{Name: decode.UTF8}, c.limits)
	return raw, err
}

// readHunspell collects the entries of a Hunspell dictionary. rawAffixes is nil if it has no affix file.
func (c *collector) readHunspell(ctx context.Context, layout *shape.Layout, rawAffixes *string) error {
	report := &c.current().report
	var affixes *hunspell.AffixFile
	if rawAffixes != nil {
		var err error
		affixes, err = c.parseAffixes(*rawAffixes)
		if err != nil {
			return err
		}
	}
	x, err := c.newExpander(ctx, affixes, layout)
	if err != nil {
		return err
	}
	c.noteHunspell(affixes)
	if x.wantsForms {
		report.Shape += ", with its affixes"
	}
	return c.readLayout(ctx, layout, x)
}

// noteHunspell tells what was left out of a Hunspell dictionary, and which flags it may need.
func (c *collector) noteHunspell(affixes *hunspell.AffixFile) {
	source := c.current()
	switch {
	case affixes == nil:
		source.note("Hunspell stems only: the forms that its affix rules make, such as plurals, are left out")
		return
	case !c.options.Affixes:
		source.note("Hunspell stems only; add --affixes for the forms that its affix rules make, such as plurals")
	case affixes.BadLine > 0:
		source.note(fmt.Sprintf(
			"its affix file has rules that could not be read, the first on line %d", affixes.BadLine))
	}
	if c.options.Affixes && c.options.MaxLength > 0 {
		source.note(fmt.Sprintf("word forms of over %d letters were not made, so are not counted", c.options.MaxLength))
	}
	if lang := dottedILanguage(affixes.Lang); lang != "" && c.options.Spelling.Lang == "" {
		source.note(fmt.Sprintf("its language has a dotted and a dotless i; add --lang %s to keep them apart", lang))
	}
}

// dottedILanguage returns the tag to use for a language that pairs İ with i and I with ı, or "".
func dottedILanguage(tag string) string {
	base, _ := language.Make(tag).Base()
	switch base.String() {
	case "tr", "crh":
		return "tr"
	case "az":
		return "az"
	default:
		return ""
	}
}
