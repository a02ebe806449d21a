package dictionaries

import (
	"context"
	"fmt"
	"iter"
	"path/filepath"

	"github.com/wordladder/wordladder/dictionaries/internal/hunspell"
	"github.com/wordladder/wordladder/dictionaries/internal/shape"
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
	ctx context.Context, affixes *hunspell.AffixFile, layout *shape.Layout,
) (*expander, error) {
	if affixes == nil && c.options.Affixes {
		name := filepath.Base(affixPath(c.current().report.Name))
		return nil, fmt.Errorf("--affixes needs a .dic file with its affix file, %s, beside it", name)
	}
	if affixes == nil {
		return &expander{affixes: new(hunspell.AffixFile)}, nil
	}
	if c.options.MaxLength > 0 {
		affixes.LimitLength(c.options.MaxLength, c.speller.Weight)
	}
	var lines []stemLine
	_, err := layout.Read(0, func(entry shape.Entry) error {
		lines = append(lines, stemLine{text: entry.Text, number: entry.Line})
		return c.checkProgress(ctx, len(lines))
	})
	if err != nil {
		return nil, err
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
func (x *expander) expand(line shape.Entry, spoilt *spoiltCounter) iter.Seq[shape.Entry] {
	return func(yield func(shape.Entry) bool) {
		stem := x.affixes.Stem(line.Text, line.Line)
		entry := line
		entry.Text = x.affixes.Written(stem.Bare())
		entry.Skip = string(x.reasonToSkip(stem))
		if !yield(entry) || !x.wantsForms || x.affixes.IsForbidden(stem) {
			return
		}
		var repeats repeatFilter
		for form := range x.affixes.Forms(stem) {
			if !repeats.isFiltering() && spoilt.count(form, x.speller) {
				repeats.forms++
				continue
			}
			entry := shape.Entry{Text: x.affixes.Written(form), Number: line.Number, Line: line.Line}
			if x.bans.Cancel(form) {
				entry.Skip = string(Forbidden)
			} else if repeats.isRepeat(entry.Text) {
				continue
			}
			if !yield(entry) {
				return
			}
		}
	}
}

// reasonToSkip returns why a stem is no word, or "" if it is one.
func (x *expander) reasonToSkip(stem hunspell.Stem) Reason {
	if x.affixes.IsForbidden(stem) {
		return Forbidden
	}
	if !x.affixes.IsBound(stem) {
		if x.bans.Cancel(stem.Bare()) {
			return Forbidden
		}
		return ""
	}
	// An empty affix makes a word of a bound stem, as it does of most French nouns.
	reason := BoundStem
	for form := range x.affixes.Forms(stem) {
		if form.Text() != stem.Text {
			continue
		}
		if !x.bans.Cancel(form) {
			return ""
		}
		reason = Forbidden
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
