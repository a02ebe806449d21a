package hunspell

import (
	"iter"
	"maps"
	"math"
	"slices"
)

// A lengthLimit keeps long word forms from being made. It works with weights, which add up: a rule
// changes a word's weight by the same amount wherever it fits. The zero value is no limit.
type lengthLimit struct {
	most     int
	weightOf func(rune) int
}

// roomAfter returns how much more weight a word may gain.
func (l lengthLimit) roomAfter(text string) int {
	if l.weightOf == nil {
		return math.MaxInt32
	}
	return l.most - l.weigh(text)
}

func (l lengthLimit) weigh(text string) int {
	weight := 0
	for _, r := range text {
		weight += l.weightOf(r)
	}
	return weight
}

// LimitLength leaves out the word forms whose characters weigh more than most, as they
// would be written. Some heavier ones may still be made. Call it before making any form.
func (f *AffixFile) LimitLength(most int, weightOf func(rune) int) {
	f.limit = lengthLimit{most: most, weightOf: weightOf}
	f.limit.weightOf = f.weightsAsWritten()

	leastOuter := 0
	for a := range affixesOf(f.outer) {
		a.growth = f.limit.weigh(a.text) - f.limit.weigh(a.strip)
		a.leastGrowth = a.growth
		leastOuter = min(leastOuter, a.growth)
	}
	leastByClass := map[flag]int{}
	for a := range affixesOf(f.inner) {
		a.growth = f.limit.weigh(a.text) - f.limit.weigh(a.strip)
		leastByClass[a.flag] = min(leastByClass[a.flag], a.growth)
	}
	// A later affix can strip letters, so an inner one is left that slack.
	for a := range affixesOf(f.inner) {
		leastSecond := 0
		for _, name := range a.continuation {
			leastSecond = min(leastSecond, leastByClass[name])
		}
		a.leastGrowth = a.growth + leastSecond + leastOuter
	}

	for _, classes := range []map[flag]*class{f.inner, f.outer} {
		for _, c := range classes {
			for _, affixes := range c.lists() {
				slices.SortStableFunc(affixes, func(a, b *affix) int { return a.leastGrowth - b.leastGrowth })
			}
		}
	}
}

// weightsAsWritten returns the limit's weights, but none for a character that a conversion may drop.
// It tables the common ones, which are slow to work out.
func (f *AffixFile) weightsAsWritten() func(rune) int {
	weightOf := f.limit.weightOf
	const tabled = 0x1200 // the scripts that most dictionaries are in, and jamo
	table := make([]int8, tabled)
	for r := range rune(tabled) {
		table[r] = int8(weightOf(r))
	}
	isDropped := map[rune]bool{}
	for _, rule := range f.output.rules {
		if f.limit.weigh(rule.text) >= f.limit.weigh(rule.pattern) {
			continue
		}
		for _, r := range rule.pattern {
			isDropped[r] = true
		}
	}
	return func(r rune) int {
		var weight int
		if r < tabled {
			weight = int(table[r])
		} else {
			weight = weightOf(r)
		}
		if isDropped[r] {
			return min(weight, 0)
		}
		return weight
	}
}

// lists returns the class's affixes, in the parts that are tried together.
func (c *class) lists() [][]*affix {
	return append(slices.Collect(maps.Values(c.byEdge)), c.anyEdge)
}

func affixesOf(classes map[flag]*class) iter.Seq[*affix] {
	return func(yield func(*affix) bool) {
		for _, c := range classes {
			for _, a := range slices.Concat(c.lists()...) {
				if !yield(a) {
					return
				}
			}
		}
	}
}
