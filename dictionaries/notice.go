package dictionaries

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wordladder/wordladder/dictionaries/internal/advice"
	"github.com/wordladder/wordladder/dictionaries/spelling"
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
		return source.word("it is mostly Hangul, and each syllable is one letter; with %v a step changes one jamo",
			advice.Jamo)
	case source.hasUnreadSounds:
		return source.word("it has pronunciations, which were not read; with %v a step changes one phoneme",
			advice.Sounds)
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

// noticeIdleRules tells, in the last report, of the rules that match no word of a list.
func (c *collector) noticeIdleRules(list *List) {
	idle := c.speller.IdleRules(func(yield func([]string) bool) {
		letters := make([]string, 0, spelling.MaxLetters)
		for length := range list.lengths {
			words := &list.lengths[length]
			for i := range words.ends {
				if c.wantsSounds() {
					letters = slices.AppendSeq(letters[:0], strings.FieldsSeq(string(words.sounds.at(i))))
				} else {
					letters = spelling.AppendLetters(letters[:0], words.word(i))
				}
				if !yield(letters) {
					return
				}
			}
		}
	})
	source := c.current()
	for _, rule := range idle {
		if source.report.Notice != "" {
			source.report.Notice += "; "
		}
		source.report.Notice += source.word("%v matches no word", rule)
	}
}
