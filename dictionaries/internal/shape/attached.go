package shape

import (
	"fmt"
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/wordladder/wordladder/dictionaries/internal/number"
	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// numberedWord matches text with a variant number or a count after it. The one group that matches is the text.
// Other digits belong to their entry: mp3 is not mp, and km² is not km.
var numberedWord = sync.OnceValue(func() *regexp.Regexp {
	patterns := []string{
		`(.+?) ?[(\[（]\d+[)\]）]`,                  // lead(2)
		`(.+?)(?:[#/$:=]|\s*[\t,;|]\s*)\d[\d.,]*`, // lead#2, coat/900
		`([\pL\pM]+)0[1-9]`,                       // 바람02
		`([\pL\pM]{3,})[⁰¹²³⁴⁵⁶⁷⁸⁹]+`,             // lead²
	}
	return regexp.MustCompile(`^(?:` + strings.Join(patterns, "|") + `)$`)
})

// mayEndInNumber is a quick test that nearly every word fails.
func mayEndInNumber(text string) bool {
	if text == "" {
		return false
	}
	if last := text[len(text)-1]; last < utf8.RuneSelf {
		return isDigit(last) || last == ')' || last == ']'
	}
	last, _ := utf8.DecodeLastRuneInString(text)
	isSuperscript := last == '¹' || last == '²' || last == '³' || (last >= '⁰' && last <= '⁹')
	return isSuperscript || last == '）'
}

func isDigit(b byte) bool { return b >= '0' && b <= '9' }

// withoutAttachedNumber returns the word in "lead(2)" or "coat/900". Any other
// text comes back whole, as does text that the rules allow as it stands.
func withoutAttachedNumber(speller *spelling.Speller, text string) string {
	if !mayEndInNumber(text) || isWord(speller, text) {
		return text
	}
	match := numberedWord().FindStringSubmatch(text)
	if match == nil {
		return text
	}
	if word := strings.Join(match[1:], ""); isWord(speller, word) {
		return word
	}
	return text
}

// withoutSpacedCount returns the word in "coat 900" or "900 coat", and any other text
// whole. With a capital it is likelier a name or a heading, such as "Week 1".
func withoutSpacedCount(speller *spelling.Speller, text string) string {
	word, count, found := strings.Cut(text, " ")
	if !found {
		return text
	}
	if number.Is(word) {
		word, count = count, word
	}
	word = trim(word)
	isTally := isOneOf(word, "words", "entries") // as in the footer "500 words"
	if !number.Is(trim(count)) || !isLower(word) || isTally || !isWord(speller, word) {
		return text
	}
	return word
}

func isWord(speller *spelling.Speller, text string) bool {
	_, _, err := speller.Word(text)
	return err == nil
}

// isBracketedNumber reports whether a cell is like "(2)".
func isBracketedNumber(cell string) bool {
	digits := strings.Trim(cell, "()[]")
	return len(digits) == len(cell)-2 && number.Is(digits)
}

// mayHaveNumber is a quick test of whether dropNumber could change an entry.
func (p *pass) mayHaveNumber(text string) bool {
	return text != "" && (mayEndInNumber(text) || (p.layout.hasSpacedCounts && isDigit(text[0])))
}

// dropNumber takes a variant number or a count off an entry's text, so that it does not cost the word.
func (p *pass) dropNumber(entry *Entry) {
	word := withoutAttachedNumber(p.layout.speller, entry.Text)
	if p.layout.hasSpacedCounts {
		word = withoutSpacedCount(p.layout.speller, word)
	}
	if word == entry.Text {
		return
	}
	if p.shortened == 0 {
		p.firstShortened = line{number: entry.Line, text: entry.Text}
	}
	p.shortened++
	entry.Text = word
}

// noteShortened tells of the entries that dropNumber changed.
func (p *pass) noteShortened() {
	if first := p.firstShortened; p.shortened > 0 {
		p.Notes = append(p.Notes, fmt.Sprintf(
			"entries read without the number beside them: %d, the first %s on line %d",
			p.shortened, Quote(first.text), first.number))
	}
}
