package hunspell

import (
	"iter"
	"strings"
)

// A Stem is one line of a .dic file.
type Stem struct {
	Text  string
	flags flags
}

// Stem reads a line such as "cat/SM po:noun". A slash in a word is written \/.
func (f *AffixFile) Stem(line string) Stem {
	line, _, _ = strings.Cut(line, "\t")
	text, flagText := cutFlags(line)
	// A note such as " po:noun" may follow a stem that has no flags.
	if colon := strings.IndexByte(text, ':'); colon > 3 && text[colon-3] == ' ' {
		text = text[:colon-3]
		flagText = ""
	}
	flagText, _, _ = strings.Cut(flagText, " ")
	text = strings.ReplaceAll(text, `\/`, "/")
	return Stem{Text: strings.TrimSpace(text), flags: f.syntax.parse(flagText)}
}

// cutFlags splits a line at the first slash that neither starts it nor is escaped.
func cutFlags(line string) (before, after string) {
	for i := 1; i < len(line); i++ {
		if line[i] == '/' && line[i-1] != '\\' {
			return line[:i], line[i+1:]
		}
	}
	return line, ""
}

// IsForbidden reports whether a stem is listed so that it, and its word forms, are rejected.
func (f *AffixFile) IsForbidden(s Stem) bool { return s.flags.has(f.forbidden) }

// IsBound reports whether a stem is a word only with an affix, or in a compound.
func (f *AffixFile) IsBound(s Stem) bool {
	return s.flags.has(f.needAffix) || s.flags.has(f.onlyInCompound)
}

// Written returns a stem as a text would have it.
func (f *AffixFile) Written(s Stem) string { return f.converted(f.withoutIgnored(s.Text)) }

// converted returns a word as the OCONV table writes it.
func (f *AffixFile) converted(word string) string {
	if f.output == nil {
		return word
	}
	return f.output.Replace(word)
}

// Forms yields the word forms that affixes make of a stem, but not the stem. Some may come twice.
func (f *AffixFile) Forms(s Stem) iter.Seq[string] {
	return func(yield func(string) bool) {
		f.expand(s, func(wordForm string) bool { return yield(f.converted(wordForm)) })
	}
}

// CountForms returns how many word forms Forms would yield, or limit if that is fewer.
func (f *AffixFile) CountForms(s Stem, limit int) int {
	count := 0
	f.expand(s, func(string) bool {
		count++
		return count != limit
	})
	return count
}

// expand passes each word form of a stem to yield, unconverted, until that returns false.
func (f *AffixFile) expand(s Stem, yield func(string) bool) {
	if len(s.flags) == 0 || s.flags.has(f.onlyInCompound) {
		return
	}
	e := expansion{AffixFile: f, stem: f.withoutIgnored(s.Text), flags: s.flags, yield: yield}
	for inner, wordForm := range f.applyAll(f.inner, s.flags, e.stem) {
		e.continueFromInner(wordForm, inner)
		if e.stopped {
			return
		}
	}
	for outer, wordForm := range f.applyAll(f.outer, s.flags, e.stem) {
		e.continueFromOuter(wordForm, outer)
	}
}

// applyAll yields each affix of the named classes that fits a word, with the word form that it makes.
func (f *AffixFile) applyAll(classes map[flag]*class, names flags, word string) iter.Seq2[*affix, string] {
	return func(yield func(*affix, string) bool) {
		for _, name := range names {
			c := classes[name]
			if c == nil || word == "" {
				continue
			}
			for _, affixes := range [2][]*affix{c.anyEdge, c.byEdge[c.edgeOf(word)]} {
				for _, a := range affixes {
					wordForm, fits := a.apply(word, f.fullStrip)
					if fits && !yield(a, wordForm) {
						return
					}
				}
			}
		}
	}
}

// An expansion is the making of one stem's word forms.
type expansion struct {
	*AffixFile
	stem    string
	flags   flags
	yield   func(string) bool
	stopped bool
}

// emit yields a word form if its affixes make a whole word. The outer one may be nil.
func (e *expansion) emit(wordForm string, outer *affix, inner ...*affix) {
	// An affix that needs another is content if any other does not.
	var isComplete, hasOuterHalf, hasInnerHalf bool
	if outer != nil {
		isComplete = !outer.continuation.has(e.needAffix)
		hasOuterHalf = outer.continuation.has(e.circumfix)
	}
	for _, a := range inner {
		isComplete = isComplete || !a.continuation.has(e.needAffix)
		hasInnerHalf = hasInnerHalf || a.continuation.has(e.circumfix)
	}
	// The halves of a circumfix go together.
	if isComplete && hasInnerHalf == hasOuterHalf && !e.stopped {
		e.stopped = !e.yield(wordForm)
	}
}

// continueFromInner emits a word form with one inner affix, and all that can be made from it.
func (e *expansion) continueFromInner(wordForm string, first *affix) {
	e.emit(wordForm, nil, first)
	if first.crossProduct {
		e.addOuter(wordForm, []flags{e.flags, first.continuation}, first)
	}
	for second, longer := range e.applyAll(e.inner, first.continuation, wordForm) {
		if e.stopped {
			return
		}
		e.emit(longer, nil, first, second)
		if second.crossProduct && first.crossProduct {
			e.addOuter(longer, []flags{e.flags, first.continuation, second.continuation}, first, second)
		} else if second.crossProduct {
			e.addOuter(longer, []flags{second.continuation}, first, second)
		}
	}
}

// addOuter emits a word form with each outer affix that one of the sets of flags allows.
func (e *expansion) addOuter(wordForm string, allowed []flags, inner ...*affix) {
	for _, names := range allowed {
		for outer, whole := range e.applyAll(e.outer, names, wordForm) {
			if outer.crossProduct {
				e.emit(whole, outer, inner...)
			}
		}
	}
}

// continueFromOuter emits a word form with only an outer affix, and then with the
// inner ones that this affix allows, which the stem itself may not.
func (e *expansion) continueFromOuter(wordForm string, outer *affix) {
	e.emit(wordForm, outer)
	if !outer.crossProduct {
		return
	}
	emitWithOuter := func(word string, inner ...*affix) {
		if whole, fits := outer.apply(word, e.fullStrip); fits && inner[len(inner)-1].crossProduct {
			e.emit(whole, outer, inner...)
		}
	}
	for first, withFirst := range e.applyAll(e.inner, outer.continuation, e.stem) {
		emitWithOuter(withFirst, first)
		for second, withBoth := range e.applyAll(e.inner, first.continuation, withFirst) {
			emitWithOuter(withBoth, first, second)
		}
	}
}
