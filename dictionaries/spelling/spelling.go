// Package spelling decides what a letter is and what counts as a word.
//
// A letter is what a reader sees: one grapheme cluster of lower-cased text in
// Unicode form NFC. A Hangul syllable is one letter, as is a Tamil consonant
// with its vowel sign. No alphabet is assumed.
//
// A word's spelling is what is shown, and its form is the sequence of letters
// that is compared. They are the same unless the rules say otherwise: see [Speller.Form].
//
// Programs need only [Rules] and the errors. The other names serve the rest of this module, and carry no promise.
package spelling

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"

	"github.com/wordladder/wordladder/dictionaries/internal/advice"
)

const (
	// Wildcards each stand for one letter in a pattern, so no word holds one.
	Wildcards = "*?_."
	// MaxLetters is the length of the longest word.
	MaxLetters = 255
	// maxBytes bounds a word too, since one letter can pile up marks without end.
	maxBytes = 4096
)

// The ways in which text can fail to be a word.
var (
	ErrEmpty     = errors.New("empty")
	ErrPhrase    = errors.New("more than one word")
	ErrCharacter = errors.New("a character that is not a letter")
	ErrEncoding  = errors.New("broken encoding")
	ErrTooLong   = errors.New("too long")
)

// Rules say how text becomes a word. The zero value suits most languages.
type Rules struct {
	// Lang is a BCP 47 tag for lower-casing: "tr" pairs İ with i and I with ı.
	Lang string `json:"lang"`
	// StripAccents reads é as e. Vowel signs of Indic scripts and Thai stay.
	StripAccents bool `json:"strip_accents"`
	// KeepLetters are the letters that StripAccents and IgnoreAccents leave alone.
	KeepLetters string `json:"keep_letters"`
	// Allow holds further characters that count as letters. If it has only one of ' and ’, the other is read as that.
	Allow string `json:"allow"`
	// SkipCapitalized drops list entries that start with a capital. It does
	// not apply to queries.
	SkipCapitalized bool `json:"skip_capitalized"`

	// The rules below make a word's form, in this order. Its spelling keeps none of their changes.

	// Sounds makes the letters the phonemes of each word's pronunciation.
	Sounds bool `json:"sounds,omitzero"`
	// Jamo splits each Hangul syllable into its two or three jamo.
	Jamo bool `json:"jamo,omitzero"`
	// SameLetters is a list such as "ς=σ,œ=oe". The left of each rule is compared as its right.
	// Under Sounds a side is one phoneme, or several with spaces between them.
	SameLetters string `json:"same_letters,omitzero"`
	// IgnoreAccents compares words as StripAccents would spell them.
	IgnoreAccents bool `json:"ignore_accents,omitzero"`
	// IgnoreTones leaves the tones out of a pronunciation.
	IgnoreTones bool `json:"ignore_tones,omitzero"`
	// Digraphs is a list such as "ch,ll,ng", each of which is one letter. A list
	// in IPA that has no tie bars needs one, or else "none".
	Digraphs string `json:"digraphs,omitzero"`
}

// IsCapitalized reports whether text is of the kind that [Rules.SkipCapitalized] drops.
func IsCapitalized(text string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeftFunc(text, isInvisible))
	return unicode.IsUpper(first) || unicode.IsTitle(first)
}

// A Speller applies one set of Rules. It is safe for concurrent use.
type Speller struct {
	rules Rules
	lang  language.Tag
	// keep has the letters of Rules.KeepLetters, and allow is Rules.Allow in either case.
	keep  []string
	allow string
	// apostrophes is nil unless the rules allow one.
	apostrophes *strings.Replacer

	// Each rewriter is nil if there is no such rule.
	sameLetters, digraphs *rewriter
	// marks are the rules for a part of a letter, such as the ำ of Thai.
	marks []rewrite
	// mostGrowth bounds the letters of a form for each letter of a spelling. It is 0 if no spelling makes a form.
	mostGrowth int
}

// New checks the rules and returns their Speller.
func New(rules Rules) (*Speller, error) {
	s := &Speller{rules: rules}
	if rules.Lang != "" {
		var err error
		s.lang, err = language.Parse(rules.Lang)
		if err != nil {
			return nil, fmt.Errorf("%q is not a language tag such as tr or pt-BR", rules.Lang)
		}
	}
	if rules.KeepLetters != "" && !rules.StripAccents && !rules.IgnoreAccents {
		return nil, advice.Errorf("%v has a meaning only with %v or %v",
			advice.KeepLetters, advice.StripAccents, advice.IgnoreAccents)
	}
	for _, r := range rules.Allow {
		if strings.ContainsRune(Wildcards, r) {
			return nil, fmt.Errorf("cannot allow %q in words: it is a wildcard", r)
		}
		if unicode.IsSpace(r) || unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) || r == utf8.RuneError {
			return nil, fmt.Errorf("cannot allow %q in words: a ladder could not be printed with it", r)
		}
	}
	s.keep = Split(s.lower(rules.KeepLetters))
	s.allow = rules.Allow + s.lower(rules.Allow)
	s.apostrophes = apostrophesFor(rules.Allow)
	if err := s.setFormRules(); err != nil {
		return nil, err
	}
	return s, nil
}

// Word returns text as an index would spell it, and its number of letters. If
// it is no word, the error says why and the spelling is still returned. Text
// that is already in lower case and free of marks costs no allocation.
//
// Invisible characters are left out, as by [Visible], unless the rules allow them.
func (s *Speller) Word(text string) (word string, letters int, err error) {
	if len(text) <= MaxLetters {
		if letters := s.countIfFolded(text); letters > 0 && letters*s.mostGrowth <= MaxLetters {
			return text, letters, nil
		}
		// CMUdict and the lists for word games are in capitals.
		if isFromAToZ(text) && s.lang == language.Und && len(text)*s.mostGrowth <= MaxLetters {
			return strings.ToLower(text), len(text), nil
		}
	}
	if err := checkText(text); err != nil {
		return text, 0, err
	}
	return s.spell(withoutInvisibles(text, s.allow))
}

// WordWithInvisibles is like [Speller.Word], but leaves no character out.
// An older index may hold a word that is spelt so.
func (s *Speller) WordWithInvisibles(text string) (word string, letters int, err error) {
	if err := checkText(text); err != nil {
		return text, 0, err
	}
	return s.spell(text)
}

// checkText returns an error if text is too long or too broken to be spelt at all.
func checkText(text string) error {
	if len(text) > maxBytes {
		return ErrTooLong
	}
	if !utf8.ValidString(text) {
		return ErrEncoding
	}
	return nil
}

// spell folds text, and checks that it is a word.
func (s *Speller) spell(text string) (word string, letters int, err error) {
	word = s.fold(text)
	letters = Count(word)
	if letters > MaxLetters || len(word) > maxBytes || s.hasOverlongForm(word, letters) {
		return word, letters, ErrTooLong
	}
	return word, letters, s.checkCharacters(word)
}

// countIfFolded counts the letters of text that needs no work, or returns 0.
func (s *Speller) countIfFolded(text string) int {
	letters := 0
	for _, r := range text {
		if (r < 'a' || r > 'z') && (s.rules.StripAccents || !isFoldedLetter(r)) {
			return 0
		}
		letters++
	}
	return letters
}

// isFromAToZ reports whether text is one or more of the letters a to z, in either case.
func isFromAToZ(text string) bool {
	isOther := func(r rune) bool { return !isASCIILetter(r) }
	return text != "" && !strings.ContainsFunc(text, isOther)
}

func isASCIILetter(r rune) bool { return (r >= 'a' && r <= 'z') || (r >= 'A' && r <= 'Z') }

// checkCharacters returns an error if a word is empty, or has a character that no word may.
func (s *Speller) checkCharacters(word string) error {
	if word == "" {
		return ErrEmpty
	}
	var previous rune
	for _, r := range word {
		if unicode.IsLetter(r) || strings.ContainsRune(s.allow, r) || attaches(r, previous) {
			previous = r
			continue
		}
		switch {
		case strings.ContainsFunc(word, unicode.IsSpace):
			return ErrPhrase
		case r == utf8.RuneError:
			return ErrEncoding
		default:
			return ErrCharacter
		}
	}
	return nil
}

// attaches reports whether r is a mark or a joiner that may follow previous, which is 0 at the start of a word.
func attaches(r, previous rune) bool {
	isJoiner := r == zeroWidthNonJoiner || r == zeroWidthJoiner || r == mongolianVowelSeparator
	return previous != 0 && (isJoiner || unicode.IsMark(r))
}

// Pattern returns the letters of a pattern such as "c?t", with "" in place of
// each wildcard.
func (s *Speller) Pattern(text string) ([]string, error) {
	typed := Split(norm.NFC.String(withoutInvisibles(text, s.allow)))
	// A real letter stands in for each wildcard, as case depends on context: Σ is ς at the end.
	filled := slices.Clone(typed)
	for i, letter := range typed {
		if s.isWildcard(letter) {
			filled[i] = "x" + letter[1:]
		}
	}
	word, count, err := s.Word(strings.Join(filled, ""))
	if err != nil {
		return nil, err
	}
	if count != len(typed) {
		return nil, ErrCharacter
	}
	var letters []string
	for i, letter := range Split(word) {
		if s.isWildcard(typed[i]) {
			letters = append(letters, "")
			letter = typed[i][1:]
		}
		if letter != "" {
			letters = append(letters, letter)
		}
	}
	return letters, nil
}

// isWildcard reports whether a cluster is one, alone or with a mark that the rules make a letter of.
func (s *Speller) isWildcard(cluster string) bool {
	mark := cluster[1:]
	startsLetter := func(rule rewrite) bool {
		return rule.makesLetter() && (mark == rule.from[0] || mark == First(rule.to[0]))
	}
	return strings.Contains(Wildcards, cluster[:1]) && (mark == "" || slices.ContainsFunc(s.marks, startsLetter))
}

// LanguageOf returns the language of a tag such as pt-BR or de_DE, without its region or script.
// It returns "" if the tag names none.
func LanguageOf(tag string) string {
	base, confidence := language.Make(tag).Base()
	if confidence != language.Exact {
		return ""
	}
	return base.String()
}
