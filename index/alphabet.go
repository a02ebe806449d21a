package index

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// Searches compare strings in which each grapheme cluster is one letter. A
// digraph or a phoneme may be several clusters, so in a form it is written as
// one private-use code point, its code.
const (
	firstCode = 0xe000
	mostCodes = 6400
	// Letters that only a query has get codes from a second private-use range.
	firstForeignCode = 0xf0000
	foreignCodes     = 0xfffe
)

// An alphabet has the names of the digraphs, or of all the phonemes.
type alphabet struct {
	names []string // in the order of their codes
	// codes has what each is in a form. A phoneme that is one plain character stands for itself.
	codes map[string]rune
	// ofPhonemes is set if a letter may be any text, which could merge with its neighbour.
	ofPhonemes bool
}

func (a *alphabet) clone() alphabet {
	return alphabet{
		names:      slices.Clone(a.names),
		codes:      maps.Clone(a.codes),
		ofPhonemes: a.ofPhonemes,
	}
}

func (a *alphabet) needsCode(letter string) bool {
	const firstMark = 0x300
	if !a.ofPhonemes {
		return len(letter) > 1 && spelling.First(letter) != letter
	}
	r, size := utf8.DecodeRuneInString(letter)
	return size < len(letter) || r >= firstMark || r == wildcard
}

// records reports whether a letter is of a kind that the alphabet names.
func (a *alphabet) records(letter string) bool { return a.ofPhonemes || a.needsCode(letter) }

// learn adds the digraphs or phonemes that are new among some letters.
func (a *alphabet) learn(letters []string) error {
	for _, letter := range letters {
		if !a.records(letter) || a.codes[letter] != 0 {
			continue
		}
		if len(a.names) == mostCodes {
			return fmt.Errorf("there are more phonemes than the limit of %d, such as %.48q", mostCodes, letter)
		}
		if a.codes == nil {
			a.codes = map[string]rune{}
		}
		letter = strings.Clone(letter)
		code, _ := utf8.DecodeRuneInString(letter)
		if a.needsCode(letter) {
			code = firstCode + rune(len(a.names))
		}
		a.codes[letter] = code
		a.names = append(a.names, letter)
	}
	return nil
}

// appendForm appends the form that has some letters, and reports whether the alphabet knows them all.
func (a *alphabet) appendForm(form []byte, letters []string) (_ []byte, known bool) {
	known = true
	for _, letter := range letters {
		if !a.records(letter) {
			form = append(form, letter...)
			continue
		}
		code := a.codes[letter]
		if code == 0 {
			code = firstForeignCode + rune(mix(hashOf(letter).sum)%foreignCodes)
			known = false
		}
		form = utf8.AppendRune(form, code)
	}
	return form, known
}

// formOf returns the form that has some letters.
func (a *alphabet) formOf(letters []string) string {
	var room [64]byte
	form, _ := a.appendForm(room[:0], letters)
	return string(form)
}

// lettersOf undoes formOf. A code that it does not know stays as it is.
func (a *alphabet) lettersOf(form string) []string {
	letters := spelling.Split(form)
	for i, letter := range letters {
		code, _ := utf8.DecodeRuneInString(letter)
		if number := int(code - firstCode); number >= 0 && number < len(a.names) {
			letters[i] = a.names[number]
		}
	}
	return letters
}
