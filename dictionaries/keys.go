package dictionaries

import (
	"strings"

	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// keyRules returns the rules by which a word is looked up in another list, such as one of counts. Spellings
// that SameLetters makes equal are one word there, but those that only sound alike are not.
func keyRules(rules spelling.Rules) spelling.Rules {
	keys := rules.WithoutForms()
	if mergesSpellings(rules) {
		keys.SameLetters = rules.SameLetters
		keys.Jamo = rules.Jamo
	}
	return keys
}

// mergesSpellings reports whether several spellings can have one key.
func mergesSpellings(rules spelling.Rules) bool { return rules.SameLetters != "" && !rules.Sounds }

// keyOf returns a word as a speller of [keyRules] compares it, and its number of letters.
func keyOf(speller *spelling.Speller, word string) (key string, letters int) {
	form := speller.Form(spelling.Split(word))
	return strings.Join(form, ""), len(form)
}
