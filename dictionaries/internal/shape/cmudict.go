package shape

import (
	"strings"

	"github.com/wordladder/wordladder/dictionaries/internal/number"
)

// isCMUdictLine reports whether a line is a word and its phones, such as "CAT  K AE1 T".
func isCMUdictLine(l line) bool {
	fields := strings.Fields(withoutRemark(l.text))
	if len(fields) < 2 {
		return false
	}
	hasStress := false
	for _, phone := range fields[1:] {
		sound := strings.TrimRight(phone, "012")
		if len(sound) > 2 || !isUpper(sound) {
			return false
		}
		hasStress = hasStress || sound != phone
	}
	return hasStress
}

// cmudictLayout returns the layout that takes the headwords. A second pronunciation, "CAT(1)", is the same word.
func (d *detector) cmudictLayout() (*Layout, error) {
	return d.lineByLineLayout("CMUdict headwords", 0, func(l line) string {
		headword, _, _ := strings.Cut(strings.ReplaceAll(l.text, "\t", " "), " ")
		bracket := strings.LastIndexByte(headword, '(')
		if bracket > 0 && number.Is(strings.TrimSuffix(headword[bracket+1:], ")")) {
			return headword[:bracket]
		}
		return headword
	})
}
