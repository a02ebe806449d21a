package shape

import (
	"slices"
	"strings"
	"unicode"
)

// looksLikeDefinitions wants some sign that what follows the first word is prose.
func (d *detector) looksLikeDefinitions(lines []line) bool {
	lines = withoutContinuations(lines)
	if headwordMark(lines) != "" {
		return true
	}
	var heads, prose []string
	marked := share(lines, func(l line) bool {
		head, rest := cutHeadword(l.text)
		heads = append(heads, head)
		prose = append(prose, strings.Fields(rest)...)
		return hasCapitalHeadword(l) || strings.ContainsAny(l.text[len(head):], ",.:;()[]/=–—")
	})
	// A sorted dictionary repeats a word for each sense, but no word fills much of it.
	middle := heads[len(heads)/2]
	senses := slices.IsSorted(heads) && share(heads, func(head string) bool { return head == middle }) < 0.2
	if share(heads, d.isWordlike) <= 0.5 || distinctShare(heads) <= 0.5 && !senses {
		return false
	}
	return marked > 0.5 || len(prose) > 2*len(lines) && distinctShare(prose) < 0.95
}

// withoutContinuations drops the indented lines of a list whose first line is not.
func withoutContinuations(lines []line) []line {
	if len(lines) == 0 || lines[0].indent != 0 {
		return lines
	}
	return slices.DeleteFunc(slices.Clone(lines), func(l line) bool { return l.indent != 0 })
}

func hasCapitalHeadword(l line) bool {
	head, rest := cutHeadword(l.text)
	return len(head) > 1 && isUpper(head) && !isUpper(firstWord(rest))
}

// headwordMark returns the dash or colon that ends the headword on most lines,
// or "". What comes before it may be a phrase, such as "to run".
func headwordMark(lines []line) string {
	const longestPhrase = 4
	for _, mark := range []string{" - ", " – ", " — ", ": ", " = "} {
		if share(lines, func(l line) bool {
			head, _, found := strings.Cut(l.text, mark)
			words := len(strings.Fields(head))
			return found && (words == 1 || words <= longestPhrase && !hasCapitalHeadword(l) && !strings.ContainsAny(head, "(["))
		}) > 0.5 {
			return mark
		}
	}
	return ""
}

// definitions is the headword of each line.
func (d *detector) definitions() (*Layout, error) {
	body, inBlock := d.sampleBody()
	wrapped := len(body) > 0 && body[0].indent == 0
	body = withoutContinuations(body)
	mark := headwordMark(body)
	style := func(l line) [2]bool {
		head := firstWord(l.text)
		return [2]bool{isUpper(head), head == strings.ToLower(head)}
	}
	// A title is set apart, or is the only line with its kind of capitals.
	isTitle := func(l line) bool {
		if len(body) < 2 || mark != "" && strings.Contains(l.text, mark) && !inBlock(l) {
			return false
		}
		alike := share(body, func(other line) bool { return other.number != l.number && style(other) == style(l) })
		_, rest := cutHeadword(l.text)
		return alike == 0 && !style(l)[1] || inBlock(l) && (alike < 0.5 || isUpper(rest))
	}
	return d.eachLine("a word and its definition", d.skipTitles(isTitle), func(l line) string {
		switch {
		case wrapped && l.indent != 0:
			return " " + l.text // the space keeps even a lone word from being taken as one
		case mark == "":
			return firstWord(l.text)
		}
		head, _, _ := strings.Cut(l.text, mark)
		if word, aside := cutHeadword(head); strings.HasPrefix(aside, "(") || strings.HasPrefix(aside, "[") {
			return word // as in "cat (n.) - a pet"
		}
		return trim(head)
	})
}

func firstWord(text string) string {
	head, _ := cutHeadword(text)
	return head
}

func cutHeadword(text string) (head, rest string) {
	end := strings.IndexFunc(text, func(r rune) bool { return unicode.IsSpace(r) || r == ':' || r == ',' })
	if end < 0 {
		return text, ""
	}
	return text[:end], trim(text[end:])
}

func isUpper(text string) bool {
	return strings.ContainsFunc(text, unicode.IsUpper) && !strings.ContainsFunc(text, unicode.IsLower)
}
