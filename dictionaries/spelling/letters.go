package spelling

import (
	"iter"
	"unicode/utf8"

	"github.com/clipperhouse/uax29/v2/graphemes"
)

// LettersUnicode is the version of Unicode by which text is split into letters.
const LettersUnicode = "17.0.0"

const (
	endOfCyrillic = 0x530
	firstKana     = 0x3041
	firstPrivate  = 0xe000
)

// standsAlone reports whether r is in NFC and never forms one letter with
// another such rune. Most text is made of these and skips the Unicode tables.
func standsAlone(r rune) bool {
	switch {
	case r < 0x300: // Latin
		return r != '\r'
	case r < endOfCyrillic: // Greek and Cyrillic, less their marks
		return r >= 0x388 && (r < 0x483 || r > 0x489)
	default:
		return r >= firstKana && r <= 0x3096 || r >= 0x30a1 && r <= 0x30fa || // kana
			r >= 0x4e00 && r <= 0x9fff || // Han
			r >= 0xac00 && r <= 0xd7a3 || // Hangul syllables
			r >= 0x3131 && r <= 0x3163 || // jamo, as a keyboard has them
			r >= firstPrivate && r <= 0xf8ff // private use, as in an index's forms
	}
}

// First returns the first letter of word, or "" if it has none.
func First(word string) string {
	r, size := utf8.DecodeRuneInString(word)
	if size == len(word) {
		return word
	}
	if next, _ := utf8.DecodeRuneInString(word[size:]); standsAlone(r) && standsAlone(next) {
		return word[:size]
	}
	clusters := graphemes.FromString(word)
	clusters.Next()
	return clusters.Value()
}

// Letters yields the letters of word in order.
func Letters(word string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for rest := word; rest != ""; {
			letter := First(rest)
			if !yield(letter) {
				return
			}
			rest = rest[len(letter):]
		}
	}
}

// Split returns the letters of word.
func Split(word string) []string { return AppendLetters(nil, word) }

// AppendLetters appends the letters of word.
func AppendLetters(letters []string, word string) []string {
	for word != "" {
		letter := First(word)
		letters = append(letters, letter)
		word = word[len(letter):]
	}
	return letters
}

// Count returns the number of letters in word.
func Count(word string) int {
	runes := 0
	for _, r := range word {
		if !standsAlone(r) {
			return countClusters(word)
		}
		runes++
	}
	return runes
}

func countClusters(word string) int {
	count := 0
	for range Letters(word) {
		count++
	}
	return count
}
