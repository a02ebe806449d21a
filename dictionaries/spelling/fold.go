package spelling

import (
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"
)

// accents are the marks that Rules.StripAccents removes, which the readers of
// their scripts can do without.
var accents = &unicode.RangeTable{R16: []unicode.Range16{
	{Lo: 0x0300, Hi: 0x036f, Stride: 1}, // combining diacritical marks
	{Lo: 0x0591, Hi: 0x05c7, Stride: 1}, // Hebrew points
	{Lo: 0x064b, Hi: 0x0652, Stride: 1}, // Arabic short vowels
	{Lo: 0x1ab0, Hi: 0x1aff, Stride: 1}, // diacritical marks, extended
	{Lo: 0x1dc0, Hi: 0x1dff, Stride: 1}, // diacritical marks, supplement
}}

// fold returns text in lower case, and without its accents if the rules say so.
func (s *Speller) fold(text string) string {
	word := s.lower(text)
	if s.apostrophes != nil {
		word = s.apostrophes.Replace(word)
	}
	if !s.rules.StripAccents {
		return word
	}
	var bare strings.Builder
	for letter := range Letters(word) {
		bare.WriteString(s.withoutAccents(letter))
	}
	return norm.NFC.String(bare.String())
}

// apostrophesFor returns what turns each apostrophe that is not allowed into one that is, or nil.
// Phones and word processors curl the one that is typed.
func apostrophesFor(allow string) *strings.Replacer {
	signs := []string{"'", "’", "‘"}
	usual := slices.IndexFunc(signs[:2], func(sign string) bool { return strings.Contains(allow, sign) })
	if usual < 0 {
		return nil
	}
	var pairs []string
	for _, sign := range signs {
		if !strings.Contains(allow, sign) {
			pairs = append(pairs, sign, signs[usual])
		}
	}
	return strings.NewReplacer(pairs...)
}

// withoutAccents returns a letter without its accents, unless the rules keep it.
func (s *Speller) withoutAccents(letter string) string {
	if len(letter) <= 1 || slices.Contains(s.keep, letter) {
		return letter
	}
	if r, size := utf8.DecodeRuneInString(letter); size == 2 && len(letter) == 2 {
		return bareTwoByteLetter(r)
	}
	return dropAccents(letter)
}

const firstOfThreeBytes = 0x800

// bareLetters remembers the results of dropAccents for the commonest letters, since normalising is slow.
// To fill it all at once would cost a single query a tenth of its time.
var bareLetters [firstOfThreeBytes]atomic.Pointer[string]

func bareTwoByteLetter(r rune) string {
	if known := bareLetters[r].Load(); known != nil {
		return *known
	}
	bare := dropAccents(string(r))
	bareLetters[r].Store(&bare)
	return bare
}

func dropAccents(letter string) string {
	return norm.NFC.String(strings.Map(dropAccent, norm.NFD.String(letter)))
}

func dropAccent(r rune) rune {
	if unicode.Is(accents, r) && unicode.IsMark(r) {
		return -1
	}
	return r
}

// lower returns text in lower case and in NFC. It does not case-fold, which would turn ß
// into ss and change a word's length. It normalises last, because lower-casing can undo NFC.
func (s *Speller) lower(text string) string {
	if s.lang == language.Und && !strings.ContainsFunc(text, needsContext) {
		return strings.ToLower(text)
	}
	// A Caser is not safe for concurrent use, so each call makes its own.
	return norm.NFC.String(cases.Lower(s.lang).String(norm.NFC.String(text)))
}

// needsContext reports whether lower-casing r alone could give the wrong text.
func needsContext(r rune) bool {
	return !standsAlone(r) || r == 'Σ' || r == 'İ'
}

// isFoldedLetter reports whether r is a whole letter that lower leaves as it is.
func isFoldedLetter(r rune) bool {
	if table := foldedLetters(); int(r) < len(table) {
		return table[r]
	}
	return standsAlone(r) && r >= firstKana && r < firstPrivate
}

// foldedLetters returns isFoldedLetter for Latin, Greek and Cyrillic, which spares
// such text a search of Unicode's tables for each letter.
var foldedLetters = sync.OnceValue(func() *[endOfCyrillic]bool {
	table := new([endOfCyrillic]bool)
	for r := range rune(len(table)) {
		table[r] = standsAlone(r) && unicode.IsLower(r)
	}
	return table
})
