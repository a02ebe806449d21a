package hunspell

import (
	"cmp"
	"iter"
)

// Bans are the forbidden stems of a dictionary, and their word forms.
//
// Hunspell takes a word apart in a fixed order, and the first stem that it comes
// to decides. So a ban cancels the same word from another stem only if it is found first.
type Bans struct {
	first map[string]origin
}

// FindBans returns the bans of a dictionary, given its forbidden stems, in any order, and all of its stems.
func (f *AffixFile) FindBans(forbidden []Stem, all iter.Seq[Stem]) Bans {
	bans := Bans{first: map[string]origin{}}
	firstLines := firstLinesOfHomonyms(forbidden, all)
	for _, stem := range forbidden {
		// FORBIDDENWORD counts on the first homonym, and a warning on any that can stand alone.
		isForbiddenFirst := stem.flags.has(f.forbidden) && firstLines[stem.Text] == stem.Line
		if isForbiddenFirst || (f.hasForbiddenWarning(stem) && !f.IsBound(stem)) {
			bans.add(stem.Bare())
		}
		for form := range f.Forms(stem) {
			bans.add(form)
		}
	}
	return bans
}

// firstLinesOfHomonyms returns the first line that has the text of each wanted stem.
func firstLinesOfHomonyms(wanted []Stem, all iter.Seq[Stem]) map[string]int {
	if len(wanted) == 0 {
		return nil
	}
	lines := map[string]int{}
	for _, stem := range wanted {
		lines[stem.Text] = stem.Line
	}
	for stem := range all {
		if lines[stem.Text] > stem.Line {
			lines[stem.Text] = stem.Line
		}
	}
	return lines
}

func (b Bans) add(form Form) {
	if !b.Cancel(form) {
		b.first[form.Text()] = form.origin
	}
}

// Cancel reports whether Hunspell would come to a forbidden stem before it came to this form's.
func (b Bans) Cancel(form Form) bool {
	if len(b.first) == 0 {
		return false
	}
	ban, ok := b.first[form.Text()]
	return ok && ban.compare(form.origin) < 0
}

// An origin is how a word form was made. Any of its affixes may be nil, but there is no second without a first.
type origin struct {
	outer, first, second *affix
	// line is the stem's.
	line int
}

// compare orders two origins of one word as Hunspell tries them. It takes affixes off from the outside in.
func (o origin) compare(other origin) int {
	return cmp.Or(
		cmp.Compare(o.stage(), other.stage()),
		compareAffixes(o.outer, other.outer),
		compareAffixes(o.second, other.second),
		compareAffixes(o.first, other.first),
		cmp.Compare(o.line, other.line),
	)
}

// A stage is one of Hunspell's attempts to take a word apart. They are listed in its order.
type stage int

const (
	noAffix stage = iota
	outerAndUpToOneInner
	oneInner
	twoInner
	outerAndTwoInner
)

func (o origin) stage() stage {
	switch {
	case o.outer != nil && o.second != nil:
		return outerAndTwoInner
	case o.outer != nil:
		return outerAndUpToOneInner
	case o.second != nil:
		return twoInner
	case o.first != nil:
		return oneInner
	default:
		return noAffix
	}
}

// compareAffixes puts no affix first, then the shorter, and then the one that is listed later.
func compareAffixes(a, b *affix) int {
	switch {
	case a == b:
		return 0
	case a == nil:
		return -1
	case b == nil:
		return 1
	default:
		return cmp.Or(cmp.Compare(len(a.text), len(b.text)), cmp.Compare(b.line, a.line))
	}
}
