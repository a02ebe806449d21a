package dictionaries

import "github.com/wordladder/wordladder/dictionaries/spelling"

// A wordFilter applies [Options.Exclude] and [Options.Only]. Spellings that have the same letters are one word to it.
type wordFilter struct {
	keys            *spelling.Speller
	mergesSpellings bool
	// Each is nil unless its option is set.
	excluded, only map[string]bool
}

func newWordFilter(options Options) (f wordFilter, err error) {
	if f.keys, err = spelling.New(keyRules(options.Spelling)); err != nil {
		return f, err
	}
	f.mergesSpellings = mergesSpellings(options.Spelling)
	f.excluded = f.setOf(options.Exclude)
	f.only = f.setOf(options.Only)
	return f, nil
}

func (f *wordFilter) setOf(texts []string) map[string]bool {
	if texts == nil {
		return nil
	}
	set := map[string]bool{}
	for _, text := range texts {
		word, _, _ := f.keys.Word(text) // what is no word cannot be in the list anyway
		set[f.keyOf(word)] = true
	}
	return set
}

func (f *wordFilter) keyOf(word string) string {
	if f.mergesSpellings {
		word, _ = keyOf(f.keys, word)
	}
	return word
}

func (f *wordFilter) leavesOut(word string) bool {
	if f.excluded == nil && f.only == nil {
		return false
	}
	key := f.keyOf(word)
	return f.excluded[key] || f.only != nil && !f.only[key]
}
