// Package phonetic reads pronunciations as lists write them, in IPA, SAMPA or ARPAbet.
package phonetic

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
)

// IsPronunciation reports whether a cell shows by itself that it is one.
// SAMPA with no spaces or slashes does not, since it could be any text.
func IsPronunciation(cell string) bool {
	const enoughBytes = 256
	if strings.HasPrefix(cell, "/") && strings.Count(cell, "/") > 1 {
		return true
	}
	alternatives := appendAlternatives(nil, cell[:min(len(cell), enoughBytes)])
	if len(alternatives) == 0 {
		return false
	}
	fields := strings.Fields(alternatives[0])
	if len(fields) == 1 {
		return hasPhoneticLetter(cell) || IsARPAbet(fields[0]) && hasDigit(fields[0])
	}
	if StartsEnclosed(cell) || slices.ContainsFunc(fields, isSeveralPhonemes) {
		return hasPhoneticLetter(alternatives[0]) && (StartsEnclosed(cell) || !slices.ContainsFunc(fields, isPlainWord))
	}
	isSurelyPhoneme := func(field string) bool {
		return IsARPAbet(field) || len(field) == 1 && unicode.IsLetter(rune(field[0]))
	}
	return hasPhoneticLetter(cell) || slices.ContainsFunc(fields, isSurelyPhoneme)
}

// IsPhoneme reports whether a field has at most two base letters, as aɪ, tS and AH0 do.
func IsPhoneme(field string) bool {
	const mostBytes = 32
	if len(field) > mostBytes || StartsEnclosed(field) {
		return false
	}
	letters := slices.DeleteFunc(Split(strings.TrimRight(field, digits), false), IsTone)
	return len(letters) <= 2
}

func isSeveralPhonemes(field string) bool { return !IsPhoneme(field) }

func isPlainWord(field string) bool { return len(field) > 3 && !hasPhoneticLetter(field) }

// IsARPAbet reports whether a field is one of its phonemes, such as K or AE1.
func IsARPAbet(field string) bool {
	letters := strings.TrimRight(field, "012")
	return letters != "" && len(letters) <= 2 && strings.Trim(letters, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == ""
}

// StartsEnclosed reports whether text starts as /kæt/ or [kæt] does.
func StartsEnclosed(text string) bool {
	return strings.HasPrefix(text, "/") || strings.HasPrefix(text, "[")
}

const digits = "0123456789"

func hasDigit(text string) bool { return strings.ContainsAny(text, digits) }

// hasPhoneticLetter reports whether text has a letter or a mark that few alphabets but the phonetic one have.
func hasPhoneticLetter(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool {
		return r >= 'ɐ' && r <= '˩' && r != 'ʻ' && r != 'ʼ' || r == 'æ' || r == 'ð' || r == 'ŋ' || r == '\u0361'
	})
}

// appendAlternatives appends the pronunciations of a cell such as "/a/, /b/ (UK)", "/a, b/" or "a; b".
func appendAlternatives(alternatives []string, cell string) []string {
	start := strings.IndexAny(cell, "/[")
	if start < 0 || start > 0 && cell[start-1] != ' ' {
		return appendParts(alternatives, withoutLabels(cell, false))
	}
	for ; start >= 0; start = strings.IndexAny(cell, "/[") {
		cell = cell[start+1:]
		end := strings.IndexAny(cell, "/]")
		if end < 0 {
			return appendParts(alternatives, cell)
		}
		alternatives = appendParts(alternatives, cell[:end])
		cell = cell[end+1:]
	}
	return alternatives
}

func appendParts(alternatives []string, text string) []string {
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == ';' }) {
		if part = strings.TrimSpace(part); part != "" {
			alternatives = append(alternatives, part)
		}
	}
	return alternatives
}

// capitalLabel matches such as [UK]. It is no sound wherever it stands, since IPA has no capitals.
var capitalLabel = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[(\[][A-Z][A-Za-z .-]+[)\]]`) })

// withoutLabels drops such as (UK) and (noun), and both of espeak-ng's in (en)fɒɡ(fr).
// What is in brackets is otherwise a sound that may be left out.
func withoutLabels(text string, followsLabel bool) string {
	before, rest, opens := strings.Cut(text, "(")
	inside, after, closes := strings.Cut(rest, ")")
	if !opens || !closes {
		return text
	}
	standsApart := before == "" || strings.HasSuffix(before, " ") || followsLabel && after == ""
	if standsApart && len(inside) > 1 && !hasPhoneticLetter(inside) && !hasDigit(inside) {
		inside = ""
	}
	return before + inside + withoutLabels(after, inside == "")
}
