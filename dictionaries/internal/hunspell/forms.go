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
func (r *Rules) Stem(line string) Stem {
	line, _, _ = strings.Cut(line, "\t")
	text, after := line, ""
	for at := 1; at < len(line); at++ {
		if line[at] == '/' && line[at-1] != '\\' {
			text, after = line[:at], line[at+1:]
			break
		}
	}
	if colon := strings.IndexByte(text, ':'); colon > 3 && text[colon-3] == ' ' {
		text, after = text[:colon-3], ""
	}
	after, _, _ = strings.Cut(after, " ")
	return Stem{strings.TrimSpace(strings.ReplaceAll(text, `\/`, "/")), r.syntax.parse(after)}
}

// IsForbidden reports whether a stem is listed so that it, and its forms, are rejected.
func (r *Rules) IsForbidden(s Stem) bool { return s.flags.has(r.forbidden) }

// IsBound reports whether a stem is a word only with an affix, or in a compound.
func (r *Rules) IsBound(s Stem) bool {
	return s.flags.has(r.needAffix) || s.flags.has(r.onlyInCompound)
}

// Written returns a stem as a text would have it.
func (r *Rules) Written(s Stem) string { return r.converted(r.withoutIgnored(s.Text)) }

func (r *Rules) converted(form string) string {
	if r.output == nil {
		return form
	}
	return r.output.Replace(form)
}

// Forms yields what affixes make of a stem, but not the stem. Some may come twice.
func (r *Rules) Forms(s Stem) iter.Seq[string] {
	return func(yield func(string) bool) {
		r.rawForms(s)(func(form string) bool { return yield(r.converted(form)) })
	}
}

// CountForms returns how many Forms would yield, or else the most that are wanted.
func (r *Rules) CountForms(s Stem, most int) (count int) {
	for range r.rawForms(s) {
		if count++; count == most {
			break
		}
	}
	return count
}

func (r *Rules) rawForms(s Stem) iter.Seq[string] {
	return func(yield func(string) bool) {
		if len(s.flags) == 0 || s.flags.has(r.onlyInCompound) {
			return
		}
		e := expansion{Rules: r, yield: yield}
		e.stem, e.flags = r.withoutIgnored(s.Text), s.flags
		for a, form := range r.apply(r.inner, s.flags, e.stem) {
			if e.addInner(form, a); e.stopped {
				return
			}
		}
		for a, form := range r.apply(r.outer, s.flags, e.stem) {
			e.addOuterFirst(form, a)
		}
	}
}

// apply yields each affix of some classes that fits a word, with the form that it makes.
func (r *Rules) apply(classes map[flag]*class, names flags, word string) iter.Seq2[*affix, string] {
	return func(yield func(*affix, string) bool) {
		for _, name := range names {
			c := classes[name]
			if c == nil || word == "" {
				continue
			}
			for _, affixes := range [2][]*affix{c.anyEdge, c.byEdge[edge(word, c.isPrefix)]} {
				for _, a := range affixes {
					if form, fits := a.apply(word, r.fullStrip); fits && !yield(a, form) {
						return
					}
				}
			}
		}
	}
}

// An expansion is the making of one stem's forms.
type expansion struct {
	*Rules
	stem    string
	flags   flags
	yield   func(string) bool
	stopped bool
}

// emit takes the affixes of a form, of which the outer one may be nil.
func (e *expansion) emit(form string, outer *affix, inner ...*affix) {
	// An affix that needs another has it if any other does not, and the halves of a circumfix go together.
	standsAlone, isCircumfix := outer != nil && !outer.next.has(e.needAffix), false
	for _, a := range inner {
		standsAlone, isCircumfix = standsAlone || !a.next.has(e.needAffix), isCircumfix || a.next.has(e.circumfix)
	}
	if standsAlone && isCircumfix == (outer != nil && outer.next.has(e.circumfix)) && !e.stopped {
		e.stopped = !e.yield(form)
	}
}

// addInner goes on from a form with one inner affix.
func (e *expansion) addInner(form string, first *affix) {
	e.emit(form, nil, first)
	if first.crossProduct {
		e.addOuter(form, [][]flag{e.flags, first.next}, first)
	}
	for second, longer := range e.apply(e.inner, first.next, form) {
		if e.stopped {
			return
		}
		e.emit(longer, nil, first, second)
		if second.crossProduct && first.crossProduct {
			e.addOuter(longer, [][]flag{e.flags, first.next, second.next}, first, second)
		} else if second.crossProduct {
			e.addOuter(longer, [][]flag{second.next}, first, second)
		}
	}
}

// addOuter takes the lists of flags that may allow an outer affix.
func (e *expansion) addOuter(form string, allowed [][]flag, inner ...*affix) {
	for _, names := range allowed {
		for outer, whole := range e.apply(e.outer, names, form) {
			if outer.crossProduct {
				e.emit(whole, outer, inner...)
			}
		}
	}
}

// addOuterFirst goes on from a form with only an outer affix, whose continuation may allow inner ones that the stem does not.
func (e *expansion) addOuterFirst(form string, outer *affix) {
	if e.emit(form, outer); !outer.crossProduct {
		return
	}
	withOuter := func(form string, inner ...*affix) {
		if whole, fits := outer.apply(form, e.fullStrip); fits && inner[len(inner)-1].crossProduct {
			e.emit(whole, outer, inner...)
		}
	}
	for first, form := range e.apply(e.inner, outer.next, e.stem) {
		withOuter(form, first)
		for second, longer := range e.apply(e.inner, first.next, form) {
			withOuter(longer, first, second)
		}
	}
}
