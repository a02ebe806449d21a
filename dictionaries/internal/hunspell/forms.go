package hunspell

import (
	"cmp"
	"iter"
	"maps"
	"math"
	"slices"
)

// A Form is a word form, before the conversions of [AffixFile.Written].
// Its outer affix is put on only if its text is asked for, which for most forms of Italian it never is.
type Form struct {
	// Body is the word without its outer affix.
	Body   string
	origin origin
}

// Text returns the whole word.
func (f Form) Text() string {
	if f.origin.outer == nil {
		return f.Body
	}
	return f.origin.outer.apply(f.Body)
}

func (f Form) size() int {
	if f.origin.outer == nil {
		return len(f.Body)
	}
	return f.origin.outer.sizeWith(f.Body)
}

// MarkSpoilers marks the outer affixes whose text spoils any word, as an apostrophe may. See [Form.IsSpoilt].
// It marks none if the file converts its output, or if a ban could apply to such a word.
func (f *AffixFile) MarkSpoilers(spoils func(text string) bool, bans Bans) {
	if f.output.next != nil || slices.ContainsFunc(slices.Collect(maps.Keys(bans.first)), spoils) {
		return
	}
	for a := range affixesOf(f.outer) {
		a.isSpoiler = spoils(a.text)
	}
}

// IsSpoilt reports whether the form has an affix that was marked by [AffixFile.MarkSpoilers].
func (f Form) IsSpoilt() bool { return f.origin.outer != nil && f.origin.outer.isSpoiler }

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
	// lastFits has the latest result of fittingOuters for each class.
	lastFits map[*class]*outerFits
}

// spend counts some steps, and reports whether to go on.
func (e *expansion) spend(steps int) bool {
	e.steps += steps
	if e.steps > e.maxSteps {
		e.stopped = true
	}
	return !e.stopped
}

// A body is a stem with any inner affixes.
type body struct {
	text string
	// room is how much more weight it may gain. See [lengthLimit].
	room int
}

func (b body) with(a *affix) body { return body{text: a.apply(b.text), room: b.room - a.growth} }

func (e *expansion) run() {
	if len(e.stem.flags) == 0 || e.stem.Text == "" || e.stem.flags.has(e.onlyInCompound) {
		return
	}
	stem := body{text: e.stem.Text, room: e.limit.roomAfter(e.stem.Text)}
	for first := range e.fitting(e.inner, e.stem.flags, stem) {
		e.continueFromInner(stem.with(first), first)
	}
	for outer := range e.fitting(e.outer, e.stem.flags, stem) {
		e.emit(stem, origin{outer: outer})
	}
	for _, name := range e.stem.flags {
		if c := e.outer[name]; c != nil {
			for _, outer := range c.allowingInner {
				e.continueFromOuter(stem, outer)
			}
		}
	}
}

// continueFromInner emits a word form with one inner affix, and all that can be made from it.
func (e *expansion) continueFromInner(word body, first *affix) {
	one := origin{first: first}
	e.emit(word, one)
	e.addOuters(word, one)
	for second := range e.fitting(e.inner, first.continuation, word) {
		longer := word.with(second)
		two := origin{first: first, second: second}
		e.emit(longer, two)
		e.addOuters(longer, two)
	}
}

// addOuters emits a word form with each outer affix that its stem or one of its inner affixes allows.
func (e *expansion) addOuters(word body, inner origin) {
	if !inner.lastInner().crossProduct {
		return
	}
	allowed := [3]flags{e.stem.flags, inner.first.continuation}
	if inner.second != nil {
		allowed[2] = inner.second.continuation
	}
	for i, names := range allowed {
		if len(e.outer) == 0 || !e.spend(len(names)) {
			return
		}
		for _, name := range names {
			isRepeat := (i > 0 && allowed[0].has(name)) || (i > 1 && allowed[1].has(name))
			if isRepeat || e.outer[name] == nil {
				continue
			}
			for _, outer := range e.fittingOuters(name, word) {
				e.emit(word, origin{outer: outer, first: inner.first, second: inner.second})
			}
		}
	}
}

// outerFits are the affixes of a class that fit any word with a certain edge and room.
type outerFits struct {
	edge    string
	room    int
	affixes []*affix
}

// fittingOuters is fitting for one outer class. The forms of a stem mostly differ at their
// other end, so the last answer is likely to hold. It is valid until the next call.
func (e *expansion) fittingOuters(name flag, word body) []*affix {
	c := e.outer[name]
	edge := c.decidingPart(word.text)
	fits := e.lastFits[c]
	if fits != nil && fits.edge == edge && fits.room == word.room {
		e.spend(c.reach/charsPerStep + stepsToJoin*len(fits.affixes))
		return fits.affixes
	}
	if e.lastFits == nil {
		e.lastFits = map[*class]*outerFits{}
	}
	if fits == nil {
		fits = new(outerFits)
		e.lastFits[c] = fits
	}
	fits.edge = edge
	fits.room = word.room
	fits.affixes = slices.AppendSeq(fits.affixes[:0], e.fitting(e.outer, flags{name}, word))
	return fits.affixes
}

// continueFromOuter emits the word forms whose first inner affix is allowed by an outer one, and not by the stem.
func (e *expansion) continueFromOuter(stem body, outer *affix) {
	if !e.spend(len(outer.continuation)) || e.stem.flags.hasAll(outer.continuation) {
		return
	}
	emitWithOuter := func(word body, o origin) {
		if e.try(outer, word.text) {
			e.emit(word, o)
		}
	}
	for first := range e.fitting(e.inner, outer.continuation, stem) {
		if e.stem.flags.has(first.flag) {
			continue
		}
		word := stem.with(first)
		emitWithOuter(word, origin{outer: outer, first: first})
		for second := range e.fitting(e.inner, first.continuation, word) {
			// Hunspell would pair the outer affix with this one, and then not let it allow the first.
			if !second.continuation.has(outer.flag) {
				emitWithOuter(word.with(second), origin{outer: outer, first: first, second: second})
			}
		}
	}
}

// fitting yields each affix of the named classes that fits a word, and may leave it short enough.
func (e *expansion) fitting(classes map[flag]*class, names flags, word body) iter.Seq[*affix] {
	return func(yield func(*affix) bool) {
		if len(names) == 0 || len(classes) == 0 || !e.spend(len(names)) {
			return
		}
		for _, name := range names {
			c := classes[name]
			if c == nil {
				continue
			}
			for _, affixes := range c.candidates(word.text) {
				for _, a := range affixes {
					if a.leastGrowth > word.room { // and so for the rest, which are in that order
						break
					}
					fits := e.try(a, word.text)
					if e.stopped || (fits && !yield(a)) {
						return
					}
				}
			}
		}
	}
}

// try reports whether an affix fits a word, and counts the work.
func (e *expansion) try(a *affix, word string) (fits bool) {
	fits = a.fits(word, e.fullStrip)
	steps := a.steps
	if fits {
		steps += stepsToJoin + a.sizeWith(word)/bytesPerStep
	}
	e.spend(steps)
	return fits
}

// emit yields a word form if its affixes go together, and make a whole word that is short enough.
func (e *expansion) emit(word body, o origin) {
	if o.outer != nil {
		word.room -= o.outer.growth
	}
	if e.stopped || word.room < 0 || !o.isComplete() || !o.canCombine() || o.overhangsTwoInner(word.text) {
		return
	}
	o.line = e.stem.Line
	if !e.yield(Form{Body: word.text, origin: o}) {
		e.stopped = true
	}
}

func (o origin) lastInner() *affix { return cmp.Or(o.second, o.first) }

// overhangsTwoInner reports whether the outer affix of a word met its condition past the end of
// two inner ones. Hunspell rules that out by the number of bytes, and so only in some words.
func (o origin) overhangsTwoInner(withoutOuter string) bool {
	return o.outer != nil && o.second != nil && len(withoutOuter) < len(o.outer.condition)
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
