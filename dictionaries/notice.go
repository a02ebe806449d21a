package dictionaries

import (
	"unicode"
	"unicode/utf8"
)

// notice returns the [Report.Notice] for the current source.
func (c *collector) notice() string {
	source := c.current()
	rules := c.options.Spelling
	var words, hangulWords int
	for _, chunk := range source.chunks {
		hangulWords += chunk.hangulWords
		for _, group := range chunk.byLength {
			words += len(group.ends)
		}
	}
	switch {
	case rules.Sounds:
		return ""
	case 2*hangulWords > words && !rules.Jamo:
		return "it is mostly Hangul, and each syllable is one letter; with --jamo a step changes one jamo"
	case source.hasUnreadSounds:
		return "it has pronunciations, which were not read; with --sounds a step changes one phoneme"
	default:
		return ""
	}
}

// startsWithHangul reports whether a word, which is not empty, does.
func startsWithHangul(word string) bool {
	const firstByteOfSyllables = 0xea // nearly every other word fails on this alone
	if word[0] < firstByteOfSyllables {
		return false
	}
	first, _ := utf8.DecodeRuneInString(word)
	return unicode.Is(unicode.Hangul, first)
}
