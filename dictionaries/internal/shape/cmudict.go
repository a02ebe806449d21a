package shape

import (
	"strings"

	"github.com/wordladder/wordladder/dictionaries/internal/number"
)

// isCMUdictLine reports whether a line is a word and its phones, such as "CAT  K AE1 T".
func isCMUdictLine(l line) bool {
	fields := strings.Fields(withoutRemark(l.text))
	return len(fields) > 1 && areARPAbet(fields[1:])
}

// isARPAbet reports whether a pronunciation is like "K AE1 T".
func isARPAbet(sound string) bool { return areARPAbet(strings.Fields(sound)) }

func areARPAbet(phones []string) bool {
	hasStress := false
	for _, phone := range phones {
		sound := strings.TrimRight(phone, "012")
		if len(sound) > 2 || !isUpper(sound) {
			return false
		}
		hasStress = hasStress || sound != phone
	}
	return hasStress
}

// cmudictLayout returns the layout that takes the headwords.
func (d *detector) cmudictLayout() (*Layout, error) {
	return d.lineByLineLayout("CMUdict headwords", 0, func(l line) Entry {
		headword, _, _ := strings.Cut(strings.ReplaceAll(l.text, "\t", " "), " ")
		return Entry{Text: withoutVariantNumber(headword)}
	})
}

// withoutVariantNumber returns the word in "CAT(1)", which heads its second pronunciation.
func withoutVariantNumber(headword string) string {
	bracket := strings.LastIndexByte(headword, '(')
	if bracket > 0 && number.Is(strings.TrimSuffix(headword[bracket+1:], ")")) {
		return headword[:bracket]
	}
	return headword
}
