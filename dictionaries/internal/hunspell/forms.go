package hunspell

import (
	"cmp"
	"iter"
	"math"
)

// A Form is a word form, before the conversions of [AffixFile.Written].
type Form struct {
	Text   string
	origin origin
}

// Forms yields the word forms that affixes make of a stem. Some may come twice.
// Nothing bounds its work, so ask [AffixFile.Measure] first.
func (f *AffixFile) Forms(s Stem) iter.Seq[Form] {
	return func(yield func(Form) bool) {
		e := expansion{AffixFile: f, stem: s, yield: yield, maxSteps: math.MaxInt}
		e.run()
	}
}

// An expansion is the making of one stem's word forms.
type expansion struct {
	*AffixFile
	stem            Stem
	yield           func(Form) bool
	steps, maxSteps int
	stopped         bool
}

// spend counts some steps, and reports whether to go on.
func (e *expansion) spend(steps int) bool {
	e.steps += steps
	if e.steps > e.maxSteps {
		e.stopped = true
	}
	return !e.stopped
}

func (e *expansion) run() {
	if len(e.stem.flags) == 0 || e.stem.Text == "" || e.stem.flags.has(e.onlyInCompound) {
		return
	}
	for first, word := range e.applyAll(e.inner, e.stem.flags, e.stem.Text) {
		e.continueFromInner(word, first)
	}
	for outer, word := range e.applyAll(e.outer, e.stem.flags, e.stem.Text) {
		e.emit(word, origin{outer: outer})
	}
	for _, name := range e.stem.flags {
		if c := e.outer[name]; c != nil {
			for _, outer := range c.allowingInner {
				e.continueFromOuter(outer)
			}
		}
	}
}

// continueFromInner emits a word form with one inner affix, and all that can be made from it.
func (e *expansion) continueFromInner(word string, first *affix) {
	one := origin{first: first}
	e.emit(word, one)
	e.addOuters(word, one)
	for second, longer := range e.applyAll(e.inner, first.continuation, word) {
		two := origin{first: first, second: second}
		e.emit(longer, two)
		e.addOuters(longer, two)
	}
}

// addOuters emits a word form with each outer affix that its stem or one of its inner affixes allows.
func (e *expansion) addOuters(word string, inner origin) {
	if !inner.lastInner().crossProduct {
		return
	}
	allowed := [3]flags{e.stem.flags, inner.first.continuation}
	if inner.second != nil {
		allowed[2] = inner.second.continuation
	}
	for i, names := range allowed {
		for outer, whole := range e.applyAll(e.outer, names, word) {
			isRepeat := (i > 0 && allowed[0].has(outer.flag)) || (i > 1 && allowed[1].has(outer.flag))
			if !isRepeat {
				e.emit(whole, origin{outer: outer, first: inner.first, second: inner.second})
			}
		}
	}
}

// continueFromOuter emits the word forms whose first inner affix is allowed by an outer one, and not by the stem.
func (e *expansion) continueFromOuter(outer *affix) {
	if !e.spend(len(outer.continuation)) || e.stem.flags.hasAll(outer.continuation) {
		return
	}
	emitWithOuter := func(word string, o origin) {
		if whole, fits := e.try(outer, word); fits {
			e.emit(whole, o)
		}
	}
	for first, word := range e.applyAll(e.inner, outer.continuation, e.stem.Text) {
		if e.stem.flags.has(first.flag) {
			continue
		}
		emitWithOuter(word, origin{outer: outer, first: first})
		for second, longer := range e.applyAll(e.inner, first.continuation, word) {
			// Hunspell would pair the outer affix with this one, and then not let it allow the first.
			if !second.continuation.has(outer.flag) {
				emitWithOuter(longer, origin{outer: outer, first: first, second: second})
			}
		}
	}
}

// applyAll yields each affix of the named classes that fits a word, with the word form that it makes.
func (e *expansion) applyAll(classes map[flag]*class, names flags, word string) iter.Seq2[*affix, string] {
	return func(yield func(*affix, string) bool) {
		if len(names) == 0 || len(classes) == 0 || !e.spend(len(names)) {
			return
		}
		for _, name := range names {
			c := classes[name]
			if c == nil {
				continue
			}
			for _, affixes := range c.candidates(word) {
				for _, a := range affixes {
					longer, fits := e.try(a, word)
					if e.stopped || (fits && !yield(a, longer)) {
						return
					}
				}
			}
		}
	}
}

// try returns the word with an affix, if that fits it, and counts the work.
func (e *expansion) try(a *affix, word string) (longer string, fits bool) {
	longer, fits = a.apply(word, e.fullStrip)
	steps := a.steps
	if fits {
		steps += stepsToJoin + len(longer)/bytesPerStep
	}
	e.spend(steps)
	return longer, fits
}

// emit yields a word form if its affixes go together, and make a whole word.
func (e *expansion) emit(word string, o origin) {
	if e.stopped || !o.isComplete() || !o.canCombine() || o.overhangsTwoInner(word) {
		return
	}
	o.line = e.stem.Line
	if !e.yield(Form{Text: word, origin: o}) {
		e.stopped = true
	}
}

func (o origin) lastInner() *affix { return cmp.Or(o.second, o.first) }

// overhangsTwoInner reports whether the outer affix of a word met its condition past the end of
// two inner ones. Hunspell rules that out by the number of bytes, and so only in some words.
func (o origin) overhangsTwoInner(word string) bool {
	if o.outer == nil || o.second == nil {
		return false
	}
	bytesWithoutOuter := len(word) - len(o.outer.text) + len(o.outer.strip)
	return bytesWithoutOuter < len(o.outer.condition)
}

// isComplete reports whether any of the affixes does without another.
func (o origin) isComplete() bool {
	endsWord := func(a *affix) bool { return a != nil && !a.needsAffix }
	return endsWord(o.first) || endsWord(o.second) || endsWord(o.outer)
}

// canCombine reports whether the affixes allow the cross product, and leave no half of a circumfix alone.
func (o origin) canCombine() bool {
	switch {
	case o.outer == nil:
		return !o.first.isCircumfix
	case o.first == nil:
		return !o.outer.isCircumfix
	case !o.outer.crossProduct || !o.lastInner().crossProduct:
		return false
	case o.second != nil && o.second.continuation.has(o.outer.flag):
		// The second inner affix brings the outer one, so the first is judged as if it stood alone.
		return !o.first.isCircumfix
	default:
		return o.first.crossProduct && o.first.isCircumfix == o.outer.isCircumfix
	}
}
