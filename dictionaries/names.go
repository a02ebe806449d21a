package dictionaries

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// A casing is how an entry is written. A word has the least of its entries'.
type casing uint8

const (
	inLowerCase casing = iota
	// withCapital is as Sven, and withInnerCapital as USA or GmbH.
	withCapital
	withInnerCapital
	// asName is given by a text, which outranks the list.
	asName
)

func casingOf(entry, word string) casing {
	if entry == word {
		return inLowerCase
	}
	_, size := utf8.DecodeRuneInString(entry)
	switch {
	case strings.ContainsFunc(entry[size:], unicode.IsUpper):
		return withInnerCapital
	case spelling.IsCapitalized(entry):
		return withCapital
	default:
		return inLowerCase
	}
}

func (s *sortedWords) markAsName(i int) { s.casings[i] = asName }

// Names returns, by their length, the words that the lists or the texts show to be names or abbreviations.
//
// It serves the rest of this module, and carries no promise.
func (l *List) Names(longest int) [][]string {
	marksName := l.casingsOfNames()
	var names [][]string
	for _, words := range l.lengths[:longest+1] {
		var ofLength []string
		for i, c := range words.casings {
			if marksName[c] {
				ofLength = append(ofLength, words.word(i))
			}
		}
		names = append(names, ofLength)
	}
	return names
}

// casingsOfNames reports which casings mark a name. One that many words have is only the way of the list.
// A capital marks none in German, which is known by its tag, or else by its nouns in -ung.
func (l *List) casingsOfNames() (marksName [asName + 1]bool) {
	var counts [asName + 1]int
	germanNouns := 0
	for length := range l.lengths {
		words := &l.lengths[length]
		for i, c := range words.casings {
			counts[c]++
			if c == withCapital && strings.HasSuffix(words.word(i), "ung") {
				germanNouns++
			}
		}
	}
	language := spelling.LanguageOf(l.rules.Lang)
	many := l.Len() / 2
	if language == "" {
		many /= 2
	}
	isGerman := language == "de" || 100*germanNouns > counts[withCapital]
	marksName[withCapital] = counts[withCapital] <= many && !isGerman
	marksName[withInnerCapital] = counts[withInnerCapital] <= many
	marksName[asName] = true
	return marksName
}
