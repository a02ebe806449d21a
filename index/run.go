package index

import (
	"slices"

	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// A run is some spellings in code-point order, each with its rank and its form. It is
// packed as a lexicon is, so it holds no pointer for the garbage collector to follow.
type run struct {
	spellings *Lexicon
	// forms is numbered as the spellings are, and so is not sorted.
	forms *Lexicon
}

// A speltForm is one spelling, with its form and its own rank.
type speltForm struct {
	word, form string
	rank       int
}

func (r run) len() int { return r.spellings.Len() }

func (r run) at(number ID) speltForm {
	return speltForm{word: r.spellings.Form(number), form: r.forms.Form(number), rank: r.spellings.Rank(number)}
}

// A runSize is the room that a run needs.
type runSize struct{ words, wordBytes, formBytes int }

func (s *runSize) add(entry speltForm) {
	s.words++
	s.wordBytes += len(entry.word)
	s.formBytes += len(entry.form)
}

type runBuilder struct{ spellings, forms *lexiconBuilder }

func newRunBuilder(length int, size runSize) runBuilder {
	return runBuilder{
		spellings: newLexiconBuilder(length, size.words, size.wordBytes),
		forms:     newLexiconBuilder(length, size.words, size.formBytes),
	}
}

func (b runBuilder) add(entry speltForm) {
	b.spellings.text.WriteString(entry.word)
	b.spellings.endWord(entry.rank)
	b.forms.text.WriteString(entry.form)
	b.forms.endWord(1)
}

func (b runBuilder) run() run { return run{spellings: b.spellings.lexicon(), forms: b.forms.lexicon()} }

// collectRun returns the run of some sorted spellings, whose forms have one length.
func collectRun(length int, entries []speltForm) run {
	var size runSize
	for _, entry := range entries {
		size.add(entry)
	}
	builder := newRunBuilder(length, size)
	for _, entry := range entries {
		builder.add(entry)
	}
	return builder.run()
}

// formLengths returns the length of each spelling's form.
func (r run) formLengths() []uint32 {
	lengths := make([]uint32, r.len())
	for number := range ID(r.len()) {
		lengths[number] = uint32(spelling.Count(r.forms.Form(number)))
	}
	return lengths
}

// splitByLength files a run's spellings by the lengths of their forms, which it is given.
func (r run) splitByLength(lengths []uint32) map[int]run {
	var sizes [spelling.MaxLetters + 1]runSize
	for number, length := range lengths {
		sizes[length].add(r.at(ID(number)))
	}
	if sizes[lengths[0]].words == r.len() {
		return map[int]run{int(lengths[0]): r}
	}
	var builders [spelling.MaxLetters + 1]runBuilder
	for length, size := range sizes {
		if size.words > 0 {
			builders[length] = newRunBuilder(length, size)
		}
	}
	for number, length := range lengths {
		builders[length].add(r.at(ID(number)))
	}
	runs := map[int]run{}
	for length, size := range sizes {
		if size.words > 0 {
			runs[length] = builders[length].run()
		}
	}
	return runs
}

// mergeRuns makes one run of several. The shortest go first, so the longest is copied once.
func mergeRuns(length int, runs []run) run {
	slices.SortFunc(runs, func(a, b run) int { return a.len() - b.len() })
	merged := runs[0]
	for _, next := range runs[1:] {
		merged = mergeTwoRuns(length, merged, next)
	}
	return merged
}

func mergeTwoRuns(length int, a, b run) run {
	both := newRunBuilder(length, runSize{
		words:     a.len() + b.len(),
		wordBytes: len(a.spellings.text) + len(b.spellings.text),
		formBytes: len(a.forms.text) + len(b.forms.text),
	})
	var nextOfB ID
	for nextOfA := range ID(a.len()) {
		entry := a.at(nextOfA)
		for ; int(nextOfB) < b.len() && b.spellings.Form(nextOfB) < entry.word; nextOfB++ {
			both.add(b.at(nextOfB))
		}
		both.add(entry)
	}
	for ; int(nextOfB) < b.len(); nextOfB++ {
		both.add(b.at(nextOfB))
	}
	return both.run()
}
