package dictionaries

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
	"golang.org/x/text/language"

	"github.com/wordladder/wordladder/dictionaries/internal/decode"
	"github.com/wordladder/wordladder/dictionaries/internal/hunspell"
	"github.com/wordladder/wordladder/dictionaries/internal/shape"
)

// affixPath returns where the affix file of a Hunspell dictionary would be.
func affixPath(dictionary string) string {
	dictionary = strings.TrimSuffix(dictionary, ".gz")
	extension := filepath.Ext(dictionary)
	if extension == ".DIC" {
		return strings.TrimSuffix(dictionary, extension) + ".AFF"
	}
	return strings.TrimSuffix(dictionary, extension) + ".aff"
}

// loadAffixes returns the bytes of the affix file beside a Hunspell dictionary, if it is one and has one.
func (c *collector) loadAffixes(ctx context.Context, path string) (raw string, found bool, err error) {
	isDic := strings.EqualFold(filepath.Ext(strings.TrimSuffix(path, ".gz")), ".dic")
	if c.options.Extract != "" || c.options.Format != Hunspell && (c.options.Format != "" || !isDic) {
		return "", false, nil
	}
	file, err := os.Open(affixPath(path))
	if errors.Is(err, fs.ErrNotExist) {
		return "", false, nil
	}
	if err == nil {
		defer file.Close()
		raw, _, err = decode.Load(ctx, file, decode.Encoding{Name: decode.UTF8}, c.limits)
	}
	if err != nil {
		return "", false, locate(affixPath(path), err)
	}
	return raw, true, nil
}

// An expander turns each line of a Hunspell dictionary into the entries that it stands for.
type expander struct {
	rules *hunspell.Rules
	// forms is unset if only the stems are wanted.
	forms bool
	// forbidden has the stems that are listed as such, and their forms. It outranks affixes, but not a stem of its own.
	forbidden map[string]bool
}

func (c *collector) newExpander(ctx context.Context, rules *hunspell.Rules, layout *shape.Layout) (*expander, error) {
	x := &expander{rules: cmp.Or(rules, new(hunspell.Rules)), forms: c.options.Affixes, forbidden: map[string]bool{}}
	switch {
	case rules == nil && x.forms:
		return nil, fmt.Errorf("--affixes needs a .dic file with its affix file, %s, beside it", filepath.Base(affixPath(c.current().report.Name)))
	case !x.forms:
		return x, nil
	}
	var stems []string
	_, err := layout.Read(0, func(entry shape.Entry) error {
		stems = append(stems, entry.Text)
		return c.count(ctx, len(stems))
	})
	if err == nil {
		err = c.checkForms(ctx, rules, stems)
	}
	if err != nil {
		return nil, err
	}
	x.findForbidden(stems)
	return x, nil
}

// maxFormsOfAStem is passed only in languages that heap up suffixes, and shows that long before the total does.
const maxFormsOfAStem = 500_000

// checkForms counts the forms without keeping them, so that too many cost no memory.
func (c *collector) checkForms(ctx context.Context, rules *hunspell.Rules, stems []string) error {
	const (
		remedy = "index its stems, without --affixes, or use a list of the forms that are in real use"
		// Each task takes stems from all through the alphabet, so that trouble anywhere shows early.
		tasks = 256
	)
	var total atomic.Int64
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(c.jobs())
	for task := range tasks {
		group.Go(func() error {
			for i := task; i < len(stems) && ctx.Err() == nil; i += tasks {
				stem := rules.Stem(stems[i])
				forms := rules.CountForms(stem, maxFormsOfAStem+1)
				if forms > maxFormsOfAStem {
					return fmt.Errorf("its affix rules make more forms of the one stem %s than the limit of %d; %s", shape.Quote(stem.Text), maxFormsOfAStem, remedy)
				}
				if total.Add(int64(1+forms)) > int64(c.maxEntries-c.seen) {
					return fmt.Errorf("its affix rules make more forms than the limit of %d; %s", c.maxEntries, remedy)
				}
			}
			return ctx.Err()
		})
	}
	return group.Wait()
}

func (x *expander) findForbidden(stems []string) {
	for _, line := range stems {
		if stem := x.rules.Stem(line); x.rules.IsForbidden(stem) {
			for form := range x.rules.Forms(stem) {
				x.forbidden[form] = true
			}
			x.forbidden[x.rules.Written(stem)] = true
		}
	}
}

// expand yields the entries that one line of the dictionary stands for.
func (x *expander) expand(line shape.Entry) iter.Seq[shape.Entry] {
	return func(yield func(shape.Entry) bool) {
		stem := x.rules.Stem(line.Text)
		entry := line
		entry.Text = stem.Text
		if x.forms {
			entry.Text = x.rules.Written(stem)
		}
		isForbidden := x.rules.IsForbidden(stem)
		if isForbidden {
			entry.Skip = string(Forbidden)
		} else if x.rules.IsBound(stem) {
			entry.Skip = string(BoundStem)
		}
		if !yield(entry) || isForbidden || !x.forms {
			return
		}
		for wordForm := range x.rules.Forms(stem) {
			entry := shape.Entry{Text: wordForm, Number: line.Number, Line: line.Line}
			if x.forbidden[wordForm] {
				entry.Skip = string(Forbidden)
			}
			if !yield(entry) {
				return
			}
		}
	}
}

func (c *collector) noteHunspell(rules *hunspell.Rules) {
	source := c.current()
	switch {
	case rules == nil:
		source.note("Hunspell stems only: the forms that its affix rules make, such as plurals, are left out")
		return
	case !c.options.Affixes:
		source.note("Hunspell stems only; add --affixes for the forms that its affix rules make, such as plurals")
	case rules.BadLine > 0:
		source.note(fmt.Sprintf("its affix file has rules that could not be read, the first on line %d", rules.BadLine))
	}
	if lang := dottedILanguage(rules.Lang); lang != "" && c.options.Spelling.Lang == "" {
		source.note(fmt.Sprintf("its language has a dotted and a dotless i; add --lang %s to keep them apart", lang))
	}
}

// dottedILanguage returns the tag to use for a language that pairs İ with i and I with ı, or "".
func dottedILanguage(tag string) string {
	base, _ := language.Make(tag).Base()
	return map[string]string{"tr": "tr", "az": "az", "crh": "tr"}[base.String()]
}
