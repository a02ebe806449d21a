package dictionaries

import (
	"context"
	"fmt"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/wordladder/wordladder/dictionaries/internal/advice"
	"github.com/wordladder/wordladder/dictionaries/internal/hunspell"
	"github.com/wordladder/wordladder/dictionaries/internal/records"
)

// expansionLimits bound what the affix rules of one Hunspell dictionary may cost.
type expansionLimits struct {
	// formsOfAStem is passed only in languages that heap up suffixes, and shows that long before the total does.
	formsOfAStem     int
	bytes, longBytes int
	idleSteps        int
	// forbiddenForms is low because each is kept in a map.
	forbiddenForms int
}

// defaultExpansionLimits leave room for the costliest real dictionaries. Lithuanian
// makes 590 MiB of forms, and Polish and Kazakh try the most rules in vain.
func defaultExpansionLimits() expansionLimits {
	return expansionLimits{
		formsOfAStem:   500_000,
		bytes:          1 << 30,
		longBytes:      64 << 20,
		idleSteps:      100_000_000,
		forbiddenForms: 1_000_000,
	}
}

// surveyStems returns the forbidden stems, or an error if the stems would cost too much to expand.
// It measures their word forms without keeping them, so that too many cost no memory.
func (c *collector) surveyStems(
	ctx context.Context, affixes *hunspell.AffixFile, lines []stemLine,
) (forbidden []hunspell.Stem, err error) {
	b := &expansionBudget{limits: c.expansionLimits, maxEntries: c.maxEntries, entriesBefore: c.entriesRead}
	// Each task takes stems from all through the alphabet, so that trouble anywhere shows early.
	const tasks = 256
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(c.jobs)
	for task := range tasks {
		group.Go(func() error {
			for i := task; i < len(lines) && ctx.Err() == nil; i += tasks {
				if err := b.charge(affixes, affixes.Stem(lines[i].text, lines[i].number)); err != nil {
					return c.withRemedyForCost(err)
				}
			}
			return ctx.Err()
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return b.forbidden, nil
}

func (c *collector) withRemedyForCost(err error) error {
	if c.options.MaxLength > 0 && c.options.Affixes {
		return advice.Errorf("%w; try a lower %v, or index its stems, without %v",
			err, advice.MaxLength, advice.Affixes)
	}
	if c.options.Affixes {
		return advice.Errorf("%w; make only its short words, as with %v, or index its stems, without %v",
			err, advice.MaxLength.Set("5"), advice.Affixes)
	}
	return fmt.Errorf("%w; read a copy of the .dic file that has no affix file beside it", err)
}

// An expansionBudget adds up the costs of a dictionary's stems. It is safe for concurrent use.
type expansionBudget struct {
	limits expansionLimits
	// The forms count as entries, after those of earlier lists.
	maxEntries, entriesBefore int

	mutex          sync.Mutex
	total          hunspell.Cost
	forbidden      []hunspell.Stem
	forbiddenForms int
}

// charge adds the cost of one stem, and returns an error if that passes a limit.
func (b *expansionBudget) charge(affixes *hunspell.AffixFile, stem hunspell.Stem) error {
	limits := b.limits
	maxForms := 1 + limits.formsOfAStem // the stem counts too
	cost := affixes.Measure(stem, hunspell.Cost{
		Forms:     maxForms,
		Bytes:     limits.bytes,
		LongBytes: limits.longBytes,
		IdleSteps: limits.idleSteps,
	})
	if cost.Forms > maxForms {
		return fmt.Errorf("its affix rules make more forms of the one stem %s than the limit of %d",
			records.Quote(stem.Text), limits.formsOfAStem)
	}

	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.total.Add(cost)
	if affixes.IsForbidden(stem) {
		b.forbidden = append(b.forbidden, stem)
		b.forbiddenForms += cost.Forms
	}
	switch {
	case b.entriesBefore+b.total.Forms > b.maxEntries:
		return fmt.Errorf("its affix rules make more forms than the limit of %d", b.maxEntries)
	case b.total.LongBytes > limits.longBytes:
		return fmt.Errorf("its affix rules make more very long forms, of over %d bytes each, than the limit of %d MiB",
			hunspell.LongForm, limits.longBytes>>20)
	case b.total.Bytes > limits.bytes:
		return fmt.Errorf("its affix rules make more bytes of forms than the limit of %d MiB", limits.bytes>>20)
	case b.total.IdleSteps > limits.idleSteps:
		return fmt.Errorf("its affix rules take more steps that make no form than the limit of %d", limits.idleSteps)
	case b.forbiddenForms > limits.forbiddenForms:
		return fmt.Errorf("its forbidden stems have more forms than the limit of %d", limits.forbiddenForms)
	}
	return nil
}
