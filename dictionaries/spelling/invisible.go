package spelling

import (
	"strings"
	"unicode"
)

const (
	softHyphen              = '\u00ad'
	graphemeJoiner          = '\u034f'
	mongolianVowelSeparator = '\u180e'
	zeroWidthNonJoiner      = '\u200c'
	zeroWidthJoiner         = '\u200d'
	textSelector            = '\ufe0e'
	emojiSelector           = '\ufe0f'
)

// invisibles are Unicode's default ignorable code points, less the two fillers that complete a Hangul syllable.
var invisibles = &unicode.RangeTable{
	R16: []unicode.Range16{
		{Lo: softHyphen, Hi: softHyphen, Stride: 1},
		{Lo: graphemeJoiner, Hi: graphemeJoiner, Stride: 1},
		{Lo: 0x061c, Hi: 0x061c, Stride: 1}, // Arabic letter mark
		{Lo: 0x17b4, Hi: 0x17b5, Stride: 1}, // Khmer inherent vowels
		{Lo: 0x180b, Hi: 0x180f, Stride: 1}, // Mongolian selectors and vowel separator
		{Lo: 0x200b, Hi: 0x200f, Stride: 1}, // zero-width space, joiners and direction marks
		{Lo: 0x202a, Hi: 0x202e, Stride: 1}, // direction embeddings
		{Lo: 0x2060, Hi: 0x206f, Stride: 1}, // word joiner, invisible operators and direction isolates
		{Lo: 0x3164, Hi: 0x3164, Stride: 1}, // Hangul filler
		{Lo: 0xfe00, Hi: 0xfe0f, Stride: 1}, // variation selectors
		{Lo: 0xfeff, Hi: 0xfeff, Stride: 1}, // byte-order mark
		{Lo: 0xffa0, Hi: 0xffa0, Stride: 1}, // half-width Hangul filler
		{Lo: 0xfff0, Hi: 0xfff8, Stride: 1}, // reserved
	},
	R32: []unicode.Range32{
		{Lo: 0x1bca0, Hi: 0x1bca3, Stride: 1}, // shorthand format controls
		{Lo: 0x1d173, Hi: 0x1d17a, Stride: 1}, // musical format controls
		{Lo: 0xe0000, Hi: 0xe0fff, Stride: 1}, // tags and ideographic variation selectors
	},
	LatinOffset: 1,
}

func isInvisible(r rune) bool {
	if r < graphemeJoiner {
		return r == softHyphen
	}
	return unicode.Is(invisibles, r)
}

// Visible returns text without the invisible characters that its script does not spell with.
func Visible(text string) string { return withoutInvisibles(text, "") }

// withoutInvisibles is like [Visible], but also keeps the characters in allow.
func withoutInvisibles(text, allow string) string {
	if !strings.ContainsFunc(text, isInvisible) {
		return text
	}
	var base rune // the last character that was neither invisible nor a mark
	visible := strings.Map(func(r rune) rune {
		if !isInvisible(r) {
			if !unicode.IsMark(r) {
				base = r
			}
			return r
		}
		if spellsWith(base, r) || strings.ContainsRune(allow, r) {
			return r
		}
		return -1
	}, text)
	if len(visible) == len(text) {
		return text
	}
	// An invisible character at either end shields a space from being trimmed.
	return strings.TrimSpace(visible)
}

// spellsWith reports whether an invisible character is part of the spelling in the script of base.
func spellsWith(base, invisible rune) bool {
	switch {
	case invisible == zeroWidthNonJoiner, invisible == zeroWidthJoiner:
		return takesJoiners(base)
	case invisible == graphemeJoiner: // it keeps vowel points in their order
		return unicode.In(base, unicode.Hebrew, unicode.Arabic)
	case invisible == textSelector, invisible == emojiSelector:
		return false
	case unicode.Is(unicode.Mongolian, invisible):
		return unicode.Is(unicode.Mongolian, base)
	case unicode.Is(unicode.Variation_Selector, invisible):
		return unicode.In(base,
			unicode.Han, unicode.Myanmar, unicode.Phags_Pa, unicode.Manichaean, unicode.Egyptian_Hieroglyphs)
	default:
		return false
	}
}

// takesJoiners reports whether a joiner can change how base is written, as in Persian and the Indic scripts.
func takesJoiners(base rune) bool {
	const (
		firstJoiningScript = 0x600
		longVowelMark      = 'ー' // Unicode gives it to neither kind of kana
	)
	if base < firstJoiningScript || base == longVowelMark {
		return false
	}
	return !unicode.In(base,
		unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Georgian, unicode.Ethiopic, unicode.Thai, unicode.Lao,
		unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul)
}
