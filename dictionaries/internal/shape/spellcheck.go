package shape

import (
	"strconv"
	"strings"
)

// looksLikeHunspell wants affix flags, or a first line that counts the rest.
func (p *parser) looksLikeHunspell(lines []line) bool {
	flagged := share(lines, func(l line) bool {
		stem, flags, _ := strings.Cut(l.text, "/")
		return flags != "" && p.isWordlike(stem) && !p.allows('/')
	})
	claimed, err := strconv.Atoi(lines[0].text)
	if err != nil || share(lines[1:], func(l line) bool { return isNumber(l.text) }) > 0.5 {
		return flagged > 0.5
	}
	actual := strings.Count(p.text, "\n")
	plain := share(lines, func(l line) bool { return p.isWordlike(l.text) }) > 0.5
	return flagged > 0 || p.extension() == ".dic" || plain && max(claimed-actual, actual-claimed) <= 1+actual/10
}

// readHunspell reads a .dic file: a count, then lines of stem/FLAGS and notes.
func (p *parser) readHunspell() error {
	p.layout.Notes = append(p.layout.Notes, "Hunspell stems only: the forms that its affix rules make, such as plurals, are left out")
	first := true
	stem := one(func(text string) string {
		if end := strings.IndexAny(text, "/\t"); end >= 0 {
			text = text[:end]
		}
		// A note looks like "po:noun".
		if colon := strings.IndexByte(text, ':'); colon > 3 && text[colon-3] == ' ' {
			text = text[:colon-3]
		}
		return trim(text)
	})
	return p.readEntries("Hunspell dictionary", never, func(text string, yield func(string) bool) {
		if isCount := first && isNumber(firstWord(text)); !isCount {
			stem(text, yield)
		}
		first = false
	})
}

// isCMUdictLine recognises a word and its phones, such as "CAT  K AE1 T".
func isCMUdictLine(l line) bool {
	fields := strings.Fields(withoutRemark(l.text))
	if len(fields) < 2 {
		return false
	}
	stressed := false
	for _, phone := range fields[1:] {
		sound := strings.TrimRight(phone, "012")
		if len(sound) > 2 || !isUpper(sound) {
			return false
		}
		stressed = stressed || sound != phone
	}
	return stressed
}

// readCMUdict reads headwords. A second pronunciation, "CAT(1)", is the same word.
func (p *parser) readCMUdict() error {
	return p.readEntries("CMUdict headwords", never, one(func(text string) string {
		head, _, _ := strings.Cut(strings.ReplaceAll(text, "\t", " "), " ")
		if open := strings.LastIndexByte(head, '('); open > 0 && isNumber(strings.TrimSuffix(head[open+1:], ")")) {
			return head[:open]
		}
		return head
	}))
}

func never(line) bool { return false }
