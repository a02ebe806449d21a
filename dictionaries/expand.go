package dictionaries

import (
	"context"
	"fmt"
	"iter"
	"path/filepath"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/wordladder/wordladder/dictionaries/internal/hunspell"
	"github.com/wordladder/wordladder/dictionaries/internal/shape"
)

// An expander turns each line of a Hunspell dictionary into the entries that it stands for.
type expander struct {
	affixes *hunspell.AffixFile
	// wantsForms is unset if only the stems are wanted, and not their word forms.
	wantsForms bool
	// forbidden has the stems that are listed as such, and their word forms.
	// It outranks what affixes make, but not a stem that has its own line.
	forbidden map[string]bool
}

// newExpander returns the expander for a dictionary. affixes is nil if that has no affix file.
func (c *collector) newExpander(
	ctx context.Context, affixes *hunspell.AffixFile, layout *shape.Layout,
) (*expander, error) {
	if !c.options.Affixes {
		if affixes == nil {
			affixes = new(hunspell.AffixFile)
		}
		return &expander{affixes: affixes}, nil
	}
	if affixes == nil {
		name := filepath.Base(affixPath(c.current().report.Name))
		return nil, fmt.Errorf("--affixes needs a .dic file with its affix file, %s, beside it", name)
	}
	var lines []string
	_, err := layout.Read(0, func(entry shape.Entry) error {
		lines = append(lines, entry.Text)
		return c.checkProgress(ctx, len(lines))
	})
	if err != nil {
		return nil, err
	}
	if err := c.checkFormCount(ctx, affixes, lines); err != nil {
		return nil, err
	}
	return &expander{affixes: affixes, wantsForms: true, forbidden: forbiddenWords(affixes, lines)}, nil
}

// maxFormsOfAStem is passed only in languages that heap up suffixes, and shows that long before the total does.
const maxFormsOfAStem = 500_000

// checkFormCount returns an error if the stems have too many word forms. It
// counts them without keeping them, so that too many cost no memory.
func (c *collector) checkFormCount(ctx context.Context, affixes *hunspell.AffixFile, lines []string) error {
	const remedy = "index its stems, without --affixes, or use a list of the forms that are in real use"
	room := int64(c.maxEntries - c.entriesRead)
	var total atomic.Int64
	checkLine := func(line string) error {
		stem := affixes.Stem(line)
		count := affixes.CountForms(stem, maxFormsOfAStem+1)
		if count > maxFormsOfAStem {
			return fmt.Errorf("its affix rules make more forms of the one stem %s than the limit of %d; %s",
				shape.Quote(stem.Text), maxFormsOfAStem, remedy)
		}
		if total.Add(int64(1+count)) > room {
			return fmt.Errorf("its affix rules make more forms than the limit of %d; %s", c.maxEntries, remedy)
		}
		return nil
	}

	// Each task takes stems from all through the alphabet, so that trouble anywhere shows early.
	const tasks = 256
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(c.jobs)
	for task := range tasks {
		group.Go(func() error {
			for i := task; i < len(lines) && ctx.Err() == nil; i += tasks {
				if err := checkLine(lines[i]); err != nil {
					return err
				}
			}
			return ctx.Err()
		})
	}
	return group.Wait()
}

// forbiddenWords returns the stems that a dictionary lists as misspellings, and their word forms.
func forbiddenWords(affixes *hunspell.AffixFile, lines []string) map[string]bool {
	forbidden := map[string]bool{}
	for _, line := range lines {
		stem := affixes.Stem(line)
		if !affixes.IsForbidden(stem) {
			continue
		}
		forbidden[affixes.Written(stem)] = true
		for wordForm := range affixes.Forms(stem) {
			forbidden[wordForm] = true
		}
	}
	return forbidden
}

// expand yields the entries that one line of the dictionary stands for.
func (x *expander) expand(line shape.Entry) iter.Seq[shape.Entry] {
	return func(yield func(shape.Entry) bool) {
		stem := x.affixes.Stem(line.Text)
		entry := line
		entry.Text = stem.Text
		if x.wantsForms {
			entry.Text = x.affixes.Written(stem)
		}
		isForbidden := x.affixes.IsForbidden(stem)
		if isForbidden {
			entry.Skip = string(Forbidden)
		} else if x.affixes.IsBound(stem) {
			entry.Skip = string(BoundStem)
		}
		if !yield(entry) || isForbidden || !x.wantsForms {
			return
		}
		for wordForm := range x.affixes.Forms(stem) {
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
