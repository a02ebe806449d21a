package dictionaries

import (
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"
)

// numberedWord matches text with a variant's number or a count after it. The one group that matches is the text.
// Other digits belong to their entry: mp3 is not mp, km² is not km, and SKU01 is not sku.
var numberedWord = sync.OnceValue(func() *regexp.Regexp {
	patterns := []string{
		`(.+?) ?[(\[（]\d+[)\]）]`,                  // lead(2)
		`(.+?)(?:[#/$:=]|\s*[\t,;|]\s*)\d[\d.,]*`, // lead#2, coat/900
		`([\pL\pM]{3,})[⁰¹²³⁴⁵⁶⁷⁸⁹]+`,             // lead²
		`([\p{Ll}\p{Lo}\pM]+)0[1-9]`,              // 바람02
	}
	return regexp.MustCompile(`^(?:` + strings.Join(patterns, "|") + `)$`)
})

// mayEndInNumber is a quick test that nearly every word fails.
func mayEndInNumber(text string) bool {
	last, _ := utf8.DecodeLastRuneInString(text)
	if last < utf8.RuneSelf {
		return last >= '0' && last <= '9' || last == ')' || last == ']'
	}
	return last == '¹' || last == '²' || last == '³' || last >= '⁰' && last <= '⁹' || last == '）'
}

// withoutVariantNumber returns the word in "lead(2)" or "coat/900". Any other text comes back whole, as does
// text that the rules allow as it stands. In a list of codes, a number must have a sign before it.
func (c *collector) withoutVariantNumber(text string, amongCodes bool) string {
	const mostBytes = 4096
	if !mayEndInNumber(text) || len(text) > mostBytes || c.isWord(text) {
		return text
	}
	match := numberedWord().FindStringSubmatch(text)
	if match == nil || amongCodes && match[len(match)-1] != "" {
		return text
	}
	if word := strings.Join(match[1:], ""); c.isWord(word) {
		return word
	}
	return text
}

func (c *collector) isWord(text string) bool {
	_, _, err := c.speller.Word(text)
	return err == nil
}
