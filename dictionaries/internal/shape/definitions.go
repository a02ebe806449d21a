package shape

import (
	"slices"
	"strings"
	"unicode"
)

// looksLikeDefinitions reports whether there is some sign that what follows each first word is prose.
func (d *detector) looksLikeDefinitions(lines []line) bool {
	lines = withoutContinuations(lines)
	if headwordMark(lines) != "" {
		return true
	}
	var headwords, prose []string
	for _, l := range lines {
		headword, rest := cutHeadword(l.text)
		headwords = append(headwords, headword)
		prose = append(prose, strings.Fields(rest)...)
	}
	if !d.areHeadwords(headwords) {
		return false
	}
	isMarked := func(l line) bool {
		afterHeadword := l.text[len(firstWord(l.text)):]
		return hasCapitalHeadword(l) || strings.ContainsAny(afterHeadword, ",.:;()[]/=–—")
	}
	repeatsItsWords := len(prose) > 2*len(lines) && distinctFraction(prose) < 0.95
	return fraction(lines, isMarked) > 0.5 || repeatsItsWords
}

// areHeadwords reports whether the first words of some lines could be those of a dictionary.
func (d *detector) areHeadwords(words []string) bool {
	if fraction(words, d.isWordlike) <= 0.5 {
		return false
	}
	if distinctFraction(words) > 0.5 {
		return true
	}
	// A sorted dictionary repeats a word for each sense, but no word fills much of it.
	middle := words[len(words)/2]
	return slices.IsSorted(words) && fraction(words, func(word string) bool { return word == middle }) < 0.2
}

// withoutContinuations drops the indented lines of a list whose first line is not.
func withoutContinuations(lines []line) []line {
	if len(lines) == 0 || lines[0].indent != 0 {
		return lines
	}
	return slices.DeleteFunc(slices.Clone(lines), func(l line) bool { return l.indent != 0 })
}

func hasCapitalHeadword(l line) bool {
	headword, rest := cutHeadword(l.text)
	return len(headword) > 1 && isUpper(headword) && !isUpper(firstWord(rest))
}

// headwordMark returns the dash or colon that ends the headword on most lines, or "".
func headwordMark(lines []line) string {
	for _, mark := range []string{" - ", " – ", " — ", ": ", " = "} {
		if fraction(lines, func(l line) bool { return hasHeadwordBefore(l, mark) }) > 0.5 {
			return mark
		}
	}
	return ""
}

// hasHeadwordBefore reports whether a mark follows a line's first word, or a short phrase such as "to run".
func hasHeadwordBefore(l line, mark string) bool {
	const longestPhrase = 4
	before, _, found := strings.Cut(l.text, mark)
	if !found {
		return false
	}
	words := len(strings.Fields(before))
	if words == 1 {
		return true
	}
	return words <= longestPhrase && !hasCapitalHeadword(l) && !strings.ContainsAny(before, "([")
}

// definitionsLayout returns the layout that takes the headword of each line.
func (d *detector) definitionsLayout() (*Layout, error) {
	body := d.sampleBody()
	mayWrap := len(body) > 0 && body[0].indent == 0
	body = withoutContinuations(body)
	mark := headwordMark(body)
	lastTitle := d.noteTitles(func(l line) bool { return isTitleOfDefinitions(l, body, mark) })
	return d.lineByLineLayout("a word and its definition", lastTitle, func(l line) Entry {
		if mayWrap && l.indent != 0 {
			return Entry{Text: " " + l.text} // the space keeps even a lone word from being taken as one
		}
		return Entry{Text: headwordOf(l.text, mark)}
	})
}

// headwordOf returns what a line defines. The mark that ends a headword may be "".
func headwordOf(text, mark string) string {
	if mark == "" {
		return firstWord(text)
	}
	before, _, _ := strings.Cut(text, mark)
	if word, aside := cutHeadword(before); strings.HasPrefix(aside, "(") || strings.HasPrefix(aside, "[") {
		return word // as in "cat (n.) - a pet"
	}
	return trim(before)
}

// A letterCase is how a word is written. One such as "Paris" is neither upper nor lower.
type letterCase struct{ isUpper, isLower bool }

func headwordCase(l line) letterCase {
	headword := firstWord(l.text)
	return letterCase{isUpper: isUpper(headword), isLower: isLower(headword)}
}

// isTitleOfDefinitions reports whether a line is set apart, or is the only one with its kind of capitals.
func isTitleOfDefinitions(l line, body []line, mark string) bool {
	if len(body) < 2 {
		return false
	}
	isApart := l.isAbove(body)
	if mark != "" && strings.Contains(l.text, mark) && !isApart {
		return false
	}
	ownCase := headwordCase(l)
	alike := fraction(body, func(other line) bool { return other.number != l.number && headwordCase(other) == ownCase })
	if alike == 0 && !ownCase.isLower {
		return true
	}
	_, rest := cutHeadword(l.text)
	return isApart && (alike < 0.5 || isUpper(rest))
}

func firstWord(text string) string {
	word, _ := cutHeadword(text)
	return word
}

// cutHeadword splits a line at its first space, colon or comma.
func cutHeadword(text string) (headword, rest string) {
	end := strings.IndexFunc(text, func(r rune) bool { return unicode.IsSpace(r) || r == ':' || r == ',' })
	if end < 0 {
		return text, ""
	}
	return text[:end], trim(text[end:])
}
