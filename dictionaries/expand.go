package dictionaries

import (
	"cmp"
	"context"
	"iter"
	"path/filepath"

	"github.com/wordladder/wordladder/dictionaries/internal/advice"
	"github.com/wordladder/wordladder/dictionaries/internal/hunspell"
	"github.com/wordladder/wordladder/dictionaries/internal/records"
	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// An expander turns each line of a Hunspell dictionary into the entries that it stands for.
type expander struct {
	affixes *hunspell.AffixFile
	// wantsForms is unset if only the stems are wanted, and not their word forms.
	wantsForms bool
	bans       hunspell.Bans
	speller    *spelling.Speller
}

// A stemLine is a line of a Hunspell dictionary, not yet parsed.
type stemLine struct {
	text   string
	number int
}

// newExpander returns the expander for a dictionary. affixes is nil if that has no affix file.
func (c *collector) newExpander(
	ctx context.Context, affixes *hunspell.AffixFile, l *layout,
) (*expander, error) {
	if affixes == nil && c.options.Affixes {
		name := filepath.Base(AffixPath(c.current().report.Name))
		return nil, advice.Errorf("%v needs a .dic file with its affix file, %s, beside it", advice.Affixes, name)
	}
	if affixes == nil {
		return &expander{affixes: new(hunspell.AffixFile)}, nil
	}
	if c.options.MaxLength > 0 {
		affixes.LimitLength(c.options.MaxLength, c.speller.Weight)
	}
	var lines []stemLine
	for record := range l.table.All {
		if record.Kind == records.Row {
			lines = append(lines, stemLine{text: record.Cells[0], number: record.Line})
		}
		if err := cmp.Or(c.checkCount(len(lines)), ctx.Err()); err != nil {
			return nil, err
		}
	}
	forbidden, err := c.surveyStems(ctx, affixes, lines)
	if err != nil {
		return nil, err
	}
	bans := affixes.FindBans(forbidden, func(yield func(hunspell.Stem) bool) {
		for _, line := range lines {
			if !yield(affixes.Stem(line.text, line.number)) {
				return
			}
		}
	})
	x := &expander{affixes: affixes, wantsForms: c.options.Affixes, bans: bans, speller: c.speller}
	if x.wantsForms && !c.keepsTexts {
		affixes.MarkSpoilers(x.hasOtherCharacter, bans)
	}
	return x, nil
}

// expand yields the entries that one line of the dictionary stands for: its stem, and then its word forms.
func (x *expander) expand(line entry, spoilt *spoiltCounter) iter.Seq[entry] {
	return func(yield func(entry) bool) {
		if line.skip != "" {
			yield(line)
			return
		}
		stem := x.affixes.Stem(line.text, line.line)
		made := line
		made.text = x.affixes.Written(stem.Bare())
		made.skip = x.reasonToSkip(stem)
		if !yield(made) || !x.wantsForms || x.affixes.IsForbidden(stem) {
			return
		}
		var repeats repeatFilter
		for form := range x.affixes.Forms(stem) {
			if !repeats.isFiltering() && spoilt.count(form, x.speller) {
				repeats.forms++
				continue
			}
			made.text = x.affixes.Written(form)
			made.skip = ""
			if x.bans.Cancel(form) {
				made.skip = skipForbidden
			} else if repeats.isRepeat(made.text) {
				continue
			}
			if !yield(made) {
				return
			}
		}
	}
}

// reasonToSkip returns why a stem is no word, or "" if it is one.
func (x *expander) reasonToSkip(stem hunspell.Stem) string {
	if x.affixes.IsForbidden(stem) {
		return skipForbidden
	}
	if !x.affixes.IsBound(stem) {
		if x.bans.Cancel(stem.Bare()) {
			return skipForbidden
		}
		return ""
	}
	// An empty affix makes a word of a bound stem, as it does of most French nouns.
	reason := skipBoundStem
	for form := range x.affixes.Forms(stem) {
		if form.Text() != stem.Text {
			continue
		}
		if !x.bans.Cancel(form) {
			return ""
		}
		reason = skipForbidden
	}
	return reason
}

// A repeatFilter finds the word forms that one stem has made before, so that they cost no memory.
type repeatFilter struct {
	forms int
	seen  map[string]bool
}

// unfilteredForms is how many forms of a stem are let through unseen. It is more than
// an Italian verb has, since the map would make Italian a quarter slower.
const unfilteredForms = 20_000

func (r *repeatFilter) isFiltering() bool { return r.forms >= unfilteredForms }

func (r *repeatFilter) isRepeat(text string) bool {
	if !r.isFiltering() {
		r.forms++
		return false
	}
	if r.seen == nil {
		r.seen = map[string]bool{}
	}
	sizeBefore := len(r.seen)
	r.seen[text] = true
	return len(r.seen) == sizeBefore
}
